import { readFile, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { Document, isSeq, visit } from 'yaml';
import { Failure } from '../../platform/failure.ts';
import { gameProfileSchema } from '../../world/game-profile.ts';
import { action } from '../session.ts';
import { PROFILE_FILE } from './drafts.ts';

const STARTER = new URL('../../../examples/starter/', import.meta.url);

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

/** Whether the file was written. One that is there already is left as it is. */
function create(name: string, text: string | Buffer): Promise<boolean> {
  return writeFile(name, text, { flag: 'wx', mode: name === '.env' ? 0o600 : undefined }).then(
    () => true,
    ({ code }: NodeJS.ErrnoException) => {
      if (code === 'EEXIST') return false;
      throw new Failure('UNWRITABLE_FOLDER', `Cannot write ${name} here (${code}): run this in a folder of your own.`);
    },
  );
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter brief, canon file, game profile and .env')
    .action(
      action(async (session) => {
        const starters = {
          'brief.yaml': await readFile(new URL('brief.yaml', STARTER)),
          'canon.yaml': await readFile(new URL('canon.yaml', STARTER)),
          [PROFILE_FILE]: defaultProfile(),
          '.env': await readFile(new URL('env', STARTER)),
          '.gitignore': '.env\n.worldforge*\n',
        };
        const [written, kept]: [string[], string[]] = [[], []];
        for (const [name, text] of Object.entries(starters)) ((await create(name, text)) ? written : kept).push(name);
        const lines = [
          ...(written.length > 0 ? [`Wrote ${written.join(', ')}.`] : []),
          ...(kept.length > 0 ? [`Kept your ${kept.join(', ')}.`] : []),
          'Make the brief and the canon your own, then:',
          '  worldforge lore import PATH',
          '  worldforge canon import canon.yaml',
          '  worldforge season generate --brief brief.yaml',
        ];
        session.print({ written, kept }, lines.join('\n'));
      }),
    );
}
