import { type ImportedFile as ImportedFileShape, importLore } from '../../features/lore/import-lore.ts';
import { LIMITS } from '../../features/lore/limits.ts';
import type { Job as JobRow } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';
import { FileInput, fileOf } from './file.ts';
import { Job } from './job.ts';

const Outcome = builder.enumType('LoreImportOutcome', {
  description: 'What an import did with one file.',
  values: {
    ADDED: { description: 'It is a new source.' },
    REPLACED: { description: 'It took the place of the source of that name.' },
    UNCHANGED: { description: 'The source of that name is the same file.' },
    EMPTY: { description: 'It holds no lore. A source of that name is removed.' },
    FAILED: { description: 'It could not be read, and changed nothing.' },
  },
});

const ImportedFile = builder.objectRef<ImportedFileShape>('ImportedLoreFile').implement({
  description: 'What became of one file.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "The source's name." }),
    outcome: t.expose('outcome', { type: Outcome, description: 'What was done.' }),
    problem: t.exposeString('problem', { nullable: true, description: 'The cause and the fix, when it failed.' }),
    passages: t.exposeInt('passages', { description: 'How many passages the source now has.' }),
    secretBecause: t.exposeString('secretBecause', { nullable: true, description: 'Why all of it is secret.' }),
    secretParts: t.exposeStringList('secretParts', { description: 'Why parts of a public source are secret.' }),
  }),
});

const LoreImport = builder.objectRef<{ files: ImportedFileShape[]; job: JobRow | null }>('LoreImport').implement({
  description: 'What an import did. The lore is stored by now, whatever becomes of the job.',
  fields: (t) => ({
    files: t.field({ type: [ImportedFile], description: 'In the order given.', resolve: ({ files }) => files }),
    job: t.field({
      type: Job,
      nullable: true,
      description: 'Embeds and indexes what is new. A search need not wait for it.',
      resolve: ({ job }) => job,
    }),
  }),
});

builder.mutationFields((t) => ({
  importLore: t.field({
    type: LoreImport,
    description: 'Adds or replaces sources. A file that cannot be read is reported, and the rest still import.',
    authScopes: { can: 'write' },
    args: {
      files: t.arg({ type: [FileInput], required: true, description: `At most ${LIMITS.filesPerCall}.` }),
      index: t.arg.boolean({
        required: true,
        defaultValue: true,
        description: 'Whether to start the indexing job. Of several calls, only the last needs to.',
      }),
    },
    resolve: async (_root, { files, index }, { app, by }) => ({
      files: await importLore(
        app,
        files.map((file) => ({ ...fileOf(file), origin: file.origin })),
      ),
      job: index ? await app.lore.index(by, false) : null,
    }),
  }),
  reindexLore: t.field({
    type: Job,
    description: 'Builds the search index again from the database. Stored vectors are used again.',
    authScopes: { can: 'write' },
    resolve: (_root, _args, { app, by }) => app.lore.index(by, true),
  }),
}));
