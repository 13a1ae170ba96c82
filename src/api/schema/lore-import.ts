import { applyLoreChange, previewLoreChange } from '../../features/live/lore-changes.ts';
import { type Imported, importing } from '../../features/lore/import-lore.ts';
import { LIMITS } from '../../features/lore/limits.ts';
import type { LoreFile } from '../../features/lore/read-files.ts';
import { uploadLore } from '../../features/lore/uploads.ts';
import type { Job as JobRow } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';
import { FileInput, fileOf } from './file.ts';
import { Job } from './job.ts';
import { ImportedFile } from './lore-file.ts';
import { LorePreview, PREVIEW_ID } from './lore-preview.ts';

const LoreImport = builder.objectRef<Imported & { job: JobRow | null }>('LoreImport').implement({
  description: 'What an import did. The lore is stored by now, whatever becomes of the job.',
  fields: (t) => ({
    files: t.field({
      type: [ImportedFile],
      description: 'In the order given, with the files of a zip in its place.',
      resolve: ({ files }) => files,
    }),
    removed: t.exposeStringList('removed', {
      description: 'The lore sources whose files are empty, or gone from `folders`.',
    }),
    kept: t.exposeStringList('kept', { description: 'Those that were kept, because half or more would have gone.' }),
    job: t.field({
      type: Job,
      nullable: true,
      description: 'Embeds and indexes what is new. A search need not wait for it.',
      resolve: ({ job }) => job,
    }),
  }),
});

const LoreUpload = builder.objectRef<{ id: string }>('LoreUpload').implement({
  description: 'Files that have been read, and wait a day at most for their import.',
  fields: (t) => ({ id: t.exposeID('id', { description: 'Send it as `uploadId`.' }) }),
});

const loreFiles = (files: readonly (typeof FileInput.$inferInput)[]): LoreFile[] =>
  files.map((file) => ({ ...fileOf(file), origin: file.origin }));

const movesIn = ({ files }: Imported): Map<string, string> =>
  new Map(files.flatMap(({ name, movedFrom }) => (movedFrom ? [[movedFrom, name]] : [])));

const AT_MOST = `At most ${LIMITS.filesPerCall}.`;

const importArgs = builder.args((arg) => ({
  files: arg.field({ type: [FileInput], required: true, defaultValue: [], description: AT_MOST }),
  uploadId: arg.id({ description: 'Files sent earlier, with `uploadLore`.' }),
  folders: arg.stringList({
    required: true,
    defaultValue: [],
    description:
      'The folders that are given whole. A lore source in one whose file is missing has moved, or is removed.',
  }),
  unsent: arg.stringList({
    required: true,
    defaultValue: [],
    description: 'The names of files in those folders that could not be sent. Their lore sources stay as they are.',
  }),
}));

builder.queryField('previewLoreImport', (t) =>
  t.field({
    type: LorePreview,
    description: 'What `importLore` would do with the same arguments. It changes nothing.',
    authScopes: { can: 'write' },
    args: importArgs,
    resolve: async (_root, args, { app }) =>
      previewLoreChange(app, await importing(app, { ...args, files: loreFiles(args.files) }), movesIn),
  }),
);

builder.mutationFields((t) => ({
  uploadLore: t.field({
    type: LoreUpload,
    description: 'Gathers more files than one request holds, for one lore preview and import. It changes no lore.',
    authScopes: { can: 'write' },
    args: {
      files: t.arg({ type: [FileInput], required: true, description: AT_MOST }),
      uploadId: t.arg.id({ description: 'The upload to add them to. Default: a new one.' }),
    },
    resolve: async (_root, { files, uploadId }, { app }) => ({ id: await uploadLore(app, loreFiles(files), uploadId) }),
  }),
  importLore: t.field({
    type: LoreImport,
    description:
      'Adds, replaces and moves lore sources, and withdraws from the live season what becomes secret. A file that cannot be read is reported, and the rest still import.',
    authScopes: { can: 'write' },
    args: {
      ...importArgs,
      previewId: t.arg.id(PREVIEW_ID),
      index: t.arg.boolean({
        required: true,
        defaultValue: true,
        description: 'Whether to start the indexing job. Of several calls, only the last needs to.',
      }),
    },
    async resolve(_root, { index, previewId, ...args }, { app, by }) {
      const change = await importing(app, { ...args, files: loreFiles(args.files) });
      const imported = await applyLoreChange(app, change, previewId, by);
      return { ...imported, job: index ? await app.lore.index(by, false) : null };
    },
  }),
  reindexLore: t.field({
    type: Job,
    description: 'Builds the search index again from the database. Stored vectors are used again.',
    authScopes: { can: 'write' },
    resolve: (_root, _args, { app, by }) => app.lore.index(by, true),
  }),
}));
