import type { ImportedFile as ImportedFileShape } from '../../features/lore/import-lore.ts';
import type { LeftOut as LeftOutShape } from '../../features/lore/not-lore/sift.ts';
import { builder } from '../builder.ts';

const Outcome = builder.enumType('LoreImportOutcome', {
  description: 'What an import did with one file.',
  values: {
    ADDED: { description: 'It is a new lore source.' },
    REPLACED: { description: 'It replaced the lore source of that name.' },
    MOVED: { description: 'It replaced the lore source named in `movedFrom`, and may have changed too.' },
    COPY: { description: 'It is in a copy, such as `lore (1)`, of something else in this import, and was left out.' },
    UNCHANGED: { description: 'The lore source of that name is the same file.' },
    EMPTY: { description: 'It holds no lore. A lore source of that name is removed.' },
    SKIPPED: {
      description: "It is a picture or an attachment in a zip, or a zip in a folder that is no tool's export.",
    },
    FAILED: { description: 'It could not be read, and changed nothing.' },
  },
});

const LeftOut = builder.objectRef<LeftOutShape>('LeftOutText').implement({
  description: 'One kind of text in a file that is not lore.',
  fields: (t) => ({
    kind: t.exposeString('kind', { description: 'In words, such as "struck-out text".' }),
    count: t.exposeInt('count', { description: 'How many lines or phrases of that kind there were.' }),
    example: t.exposeString('example', { description: 'How the first of them begins.' }),
  }),
});

export const ImportedFile = builder.objectRef<ImportedFileShape>('ImportedLoreFile').implement({
  description: 'What became of one file.',
  fields: (t) => ({
    name: t.exposeString('name', {
      description: "The lore source's name. That is the one that it had, if it came without its folders or as a copy.",
    }),
    outcome: t.expose('outcome', { type: Outcome, description: 'What was done.' }),
    movedFrom: t.exposeString('movedFrom', { nullable: true, description: "The lore source's name until now." }),
    problem: t.exposeString('problem', { nullable: true, description: 'The cause and the fix, when it failed.' }),
    doubt: t.exposeString('doubt', {
      nullable: true,
      description: 'What to check, if its code page had to be guessed or a word in it looks garbled.',
    }),
    passages: t.exposeInt('passages', { description: 'How many passages the lore source now has.' }),
    secretBecause: t.exposeString('secretBecause', { nullable: true, description: 'Why all of it is secret.' }),
    secretParts: t.exposeStringList('secretParts', { description: 'Why parts of a public lore source are secret.' }),
    leftOut: t.field({
      type: [LeftOut],
      description: 'What it holds that is not lore. Empty for an unchanged file.',
      resolve: ({ leftOut }) => leftOut,
    }),
  }),
});
