import { z } from 'zod';
import { type ImportedFile as ImportedFileShape, importLore, type LoreFile } from '../../lore/import-lore.ts';
import { LIMITS } from '../../lore/limits.ts';
import type { Job as JobRow } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import { Job } from './job.ts';

const LoreFileInput = builder.inputType('LoreFileInput', {
  description: 'A file to import. Give `content` or `base64`.',
  fields: (t) => ({
    name: t.string({
      required: true,
      description: 'Names the source, such as `people/Mara.md`. Its extension says the format. It is never opened.',
    }),
    content: t.string({ description: "The file's text." }),
    base64: t.string({ description: "The file's bytes, for Word, PDF, Excel, or text in any encoding." }),
  }),
});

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

function fileOf({ name, content, base64 }: typeof LoreFileInput.$inferInput): LoreFile {
  // The byte order mark settles the encoding, which would otherwise be guessed.
  if (content != null && base64 == null) return { name, bytes: Buffer.from(content.replace(/^\ufeff?/, '\ufeff')) };
  const packed = base64?.replace(/\s/g, '');
  if (content == null && packed !== undefined && z.base64().safeParse(packed).success) {
    return { name, bytes: Buffer.from(packed, 'base64') };
  }
  throw new Failure('BAD_INPUT', `Give ${JSON.stringify(name)} either its text in content, or valid base64.`);
}

builder.mutationFields((t) => ({
  importLore: t.field({
    type: LoreImport,
    description: 'Adds or replaces sources. A file that cannot be read is reported, and the rest still import.',
    authScopes: { can: 'write' },
    args: {
      files: t.arg({ type: [LoreFileInput], required: true, description: `At most ${LIMITS.filesPerCall}.` }),
      index: t.arg.boolean({
        required: true,
        defaultValue: true,
        description: 'Whether to start the indexing job. Of several calls, only the last needs to.',
      }),
    },
    resolve: async (_root, { files, index }, { app, by }) => ({
      files: await importLore(app, files.map(fileOf)),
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
