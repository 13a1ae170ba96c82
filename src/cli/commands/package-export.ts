import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Argument, type Command } from 'commander';
import { type ContentPackage, readPackage } from '../../client/content-package.ts';
import { objectivesOf } from '../../client/play/objectives.ts';
import { inWords } from '../../client/play/words.ts';
import { newProgress } from '../../client/progress.ts';
import { tagOf } from '../../domain/canon/languages.ts';
import { compileScript } from '../../domain/engines/compile.ts';
import { inkFiles } from '../../domain/engines/ink.ts';
import { yarnFiles } from '../../domain/engines/yarn.ts';
import { type Bundle, downloadBundle, readBundle } from '../../features/publishing/bundle.ts';
import { Failure } from '../../platform/failure.ts';
import { action, type Session } from '../session.ts';
import { writeFiles } from '../write-files.ts';

const LANGUAGES = { ink: inkFiles, yarn: yarnFiles };
const NOTICE = 'Written by World Forge, and replaced by its next export.';
const YARN_PROJECT = 'worldforge.yarnproject';

interface Options {
  from?: string;
  locale?: string;
}

function bundleAt(place: string): Promise<Bundle> {
  if (/^https?:/i.test(place)) return downloadBundle(place);
  if (!existsSync(join(place, 'manifest.json')))
    throw new Failure('BAD_INPUT', `${place} has no manifest.json: name one package's folder, or a web address.`);
  return readBundle((name) => readFile(join(place, name)).catch(() => undefined));
}

function translated(content: ContentPackage, locale: string | undefined): ContentPackage {
  if (locale === undefined) return content;
  const language = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  if (content.locales.some((known) => language(known) === language(locale))) return content.in(locale);
  const others = content.locales.length > 0 ? `use one of ${content.locales.join(', ')}` : 'leave --locale out';
  throw new Failure('BAD_INPUT', `The package has no translation into ${locale}: ${others}.`);
}

/** A folder of ink may well have a `main.ink` of the team's own. */
async function refuseToReplace(folder: string, names: Iterable<string>): Promise<void> {
  for (const name of names) {
    const there = await readFile(join(folder, name), 'utf8').catch(() => NOTICE);
    if (!there.includes(NOTICE))
      throw new Failure('FILE_EXISTS', `${join(folder, name)} is not from an export: name a folder of its own.`);
  }
}

async function exportScript(bundle: Bundle, language: keyof typeof LANGUAGES, folder: string, locale?: string) {
  const content = translated(await readPackage(async (name) => bundle.files.get(name) ?? new Uint8Array()), locale);
  const { worldId, version, season, week } = bundle.manifest;
  const script = compileScript(content);
  const files = new Map([...LANGUAGES[language](script)].map(([name, text]) => [name, `// ${NOTICE}\n\n${text}`]));
  const quests = script.index.quests.map((quest) => {
    const journal = objectivesOf(content, newProgress(), quest.key).map(({ phrase, locationId }) => ({
      text: inWords(content, phrase),
      placeId: locationId,
    }));
    return { ...quest, objectives: quest.objectives.map((objective, at) => ({ ...objective, ...journal[at] })) };
  });
  const tag = tagOf(locale ?? content.language) ?? 'und';
  const index = { notice: NOTICE, worldId, version, season, week, locale: tag, ...script.index, quests };
  files.set('worldforge.json', `${JSON.stringify(index, null, 2)}\n`);
  await refuseToReplace(folder, files.keys());
  // Yarn's editors keep a team's own settings in this file.
  if (language === 'yarn' && !existsSync(join(folder, YARN_PROJECT))) {
    files.set(
      YARN_PROJECT,
      `${JSON.stringify({ projectFileVersion: 2, sourceFiles: ['**/*.yarn'], baseLanguage: tag }, null, 2)}\n`,
    );
  }
  await writeFiles(folder, files);
  return {
    folder,
    version,
    season,
    week,
    conversations: content.conversations.length,
    lines: content.lines.length,
    files: [...files.keys()],
  };
}

export function addExportCommand(group: Command, newest: (session: Session) => Promise<Bundle>): void {
  group
    .command('export')
    .description("write the newest package's conversations and lines as ink or Yarn, for any engine")
    .addArgument(new Argument('<language>').choices(Object.keys(LANGUAGES)))
    .argument('<folder>')
    .option('--from <url-or-folder>', "take the package from a server, a CDN or one package's folder")
    .option('--locale <tag>', 'in one of its translations')
    .action(
      action(async (session, language: keyof typeof LANGUAGES, folder: string, { from, locale }: Options) => {
        const result = await exportScript(
          await (from === undefined ? newest(session) : bundleAt(from)),
          language,
          folder,
          locale,
        );
        const { version, season, week, conversations, lines } = result;
        const source = version === 0 ? 'the sample package' : `season ${season}, week ${week} (version ${version})`;
        session.print(result, `${folder} now holds ${conversations} conversations and ${lines} lines of ${source}.`);
      }),
    );
}
