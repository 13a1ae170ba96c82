import { appendFile, readFile, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { Document, isSeq, visit } from 'yaml';
import { gameProfileSchema } from '../../domain/world/game-profile.ts';
import { Failure } from '../../platform/failure.ts';
import { keepPrivate } from '../../platform/private-files.ts';
import { action } from '../session.ts';
import { PROFILE_FILE } from './drafts.ts';

const STARTER = new URL('../../../examples/starter/', import.meta.url);
/** These come to hold keys, tokens and secret lore. */
const UNVERSIONED = ['.env', '.worldforge*'];

/** The defaults themselves, so the file cannot drift from them. */
function defaultProfile(): string {
  const document = new Document(gameProfileSchema.parse({}));
  document.commentBefore = [
    ' What your game can show. Writers choose within it. Leave a list out to keep its default.',
    ' `takes` says what a condition or action is given: the id of an npc or of a location.',
  ].join('\n');
  visit(document, {
    Collection(_key, node, path) {
      node.flow = isSeq(node) ? node.items.every((item) => !Object.hasOwn(item as object, 'items')) : path.length > 1;
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

function unwritable(name: string, { code }: NodeJS.ErrnoException): never {
  throw new Failure('UNWRITABLE_FOLDER', `Cannot write ${name} here (${code}): run this in a folder of your own.`);
}

/** Whether the file was written. One that is there already is left as it is. */
function create(name: string, text: string | Buffer): Promise<boolean> {
  return writeFile(name, text, { flag: 'wx', mode: name === '.env' ? 0o600 : undefined }).then(
    () => true,
    (error: NodeJS.ErrnoException) => error.code !== 'EEXIST' && unwritable(name, error),
  );
}

/** Adds the patterns that .gitignore lacks, and gives them. */
async function ignoreSecrets(): Promise<string[]> {
  const text = await readFile('.gitignore', 'utf8').catch(() => '');
  const missing = UNVERSIONED.filter((pattern) => !text.split(/\r?\n/).includes(pattern));
  if (missing.length === 0) return [];
  const addition = `${text === '' || text.endsWith('\n') ? '' : '\n'}${missing.join('\n')}\n`;
  await appendFile('.gitignore', addition).catch((error) => unwritable('.gitignore', error));
  return missing;
}

export function defineInit(command: Command): void {
  command.action(
    action(async (session) => {
      const starters = {
        'brief.yaml': await readFile(new URL('brief.yaml', STARTER)),
        'canon.yaml': await readFile(new URL('canon.yaml', STARTER)),
        [PROFILE_FILE]: defaultProfile(),
        '.env': await readFile(new URL('env', STARTER)),
      };
      const [written, kept]: [string[], string[]] = [[], []];
      for (const [name, text] of Object.entries(starters)) ((await create(name, text)) ? written : kept).push(name);
      if (written.includes('.env')) keepPrivate('.env');
      const ignored = await ignoreSecrets();
      const lines = [
        ...(written.length > 0 ? [`Wrote ${written.join(', ')}.`] : []),
        ...(kept.length > 0 ? [`Kept your ${kept.join(', ')}.`] : []),
        ...(ignored.length > 0 ? [`Added ${ignored.join(' and ')} to .gitignore.`] : []),
        'Make the brief and the canon your own, then:',
        '  worldforge lore import PATH',
        '  worldforge canon import canon.yaml',
        '  worldforge season generate --brief brief.yaml',
      ];
      session.print({ written, kept, ignored }, lines.join('\n'));
    }),
  );
}
