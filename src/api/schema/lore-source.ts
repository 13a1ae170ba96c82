import { isNamed } from '../../features/lore/library.ts';
import { findPassages } from '../../features/lore/passages.ts';
import { sourceSecrecy } from '../../features/lore/secrecy.ts';
import { chooseSecrecy, pruneFolder, removeSources } from '../../features/lore/sources.ts';
import { builder } from '../builder.ts';
import { LorePassage } from './lore-passage.ts';

const CURRENT = { current: true };

const LoreSource = builder.prismaObject('LoreSource', {
  description: 'An imported file.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its path, as it was imported.' }),
    origin: t.exposeString('origin', { nullable: true, description: 'Where the importer keeps the file.' }),
    title: t.exposeString('title', { description: "Its own title, or else the file's name." }),
    format: t.exposeString('format', { description: 'How it was read.' }),
    language: t.exposeString('language', { nullable: true, description: 'ISO 639-3. Null with too little prose.' }),
    secret: t.boolean({ description: 'Whether all of it is secret.', resolve: (row) => sourceSecrecy(row) !== null }),
    secretBecause: t.string({ nullable: true, description: 'What makes it secret.', resolve: sourceSecrecy }),
    importedAt: t.expose('importedAt', { type: 'DateTime', description: 'When it last changed.' }),
    passageCount: t.relationCount('passages', { where: CURRENT, description: 'How many passages it has.' }),
    passages: t.field({
      type: [LorePassage],
      description: 'Its passages, in order.',
      resolve: ({ name }, _args, { app }) =>
        findPassages(app.db, { where: { sourceName: name, ...CURRENT }, orderBy: { position: 'asc' } }),
    }),
  }),
});

const Pruned = builder.objectRef<{ removed: string[]; kept: string[] }>('PrunedLore').implement({
  description: "What became of a folder's sources whose files are gone.",
  fields: (t) => ({
    removed: t.exposeStringList('removed', { description: 'The sources that were removed.' }),
    kept: t.exposeStringList('kept', { description: 'Those that were kept, because half or more would have gone.' }),
  }),
});

builder.queryField('loreSources', (t) =>
  t.prismaConnection(
    {
      type: LoreSource,
      cursor: 'name',
      description: 'The sources, by name.',
      authScopes: { can: 'secrets' },
      args: { name: t.arg.string({ description: 'Only the source, or the folder of sources, of this name.' }) },
      async resolve(query, _root, { name: wanted }, { app }) {
        const all = wanted ? await app.db.loreSource.findMany({ select: { name: true } }) : undefined;
        const names = all?.map(({ name }) => name).filter((name) => isNamed(name, wanted ?? ''));
        const where = { removed: false, name: names && { in: names } };
        return app.db.loreSource.findMany({ ...query, where, orderBy: { name: 'asc' } });
      },
    },
    { name: 'LoreSourceConnection' },
    { name: 'LoreSourceEdge' },
  ),
);

builder.mutationFields((t) => ({
  removeLore: t.stringList({
    description: 'Takes sources out of search and the glossary, and returns their names. Citations still resolve.',
    authScopes: { can: 'write' },
    args: { sourceNames: t.arg.stringList({ required: true, description: 'Sources, or folders of them.' }) },
    resolve: (_root, { sourceNames }, { app }) => removeSources(app.db, sourceNames),
  }),
  pruneLore: t.field({
    type: Pruned,
    description: "Removes a folder's sources whose files are gone. Call it after importing the folder.",
    authScopes: { can: 'write' },
    args: {
      folder: t.arg.string({ required: true, description: 'What the names of its sources start with.' }),
      present: t.arg.stringList({ required: true, description: 'The names of all the files that it now holds.' }),
    },
    resolve: (_root, { folder, present }, { app }) => pruneFolder(app.db, folder, present),
  }),
  setLoreSecrecy: t.stringList({
    description: 'Makes sources or passages secret or public, and returns their names. The choice outlasts imports.',
    authScopes: { can: 'write' },
    args: {
      sourceNames: t.arg.stringList({ required: true, defaultValue: [], description: 'Sources, or folders of them.' }),
      passageIds: t.arg.idList({ required: true, defaultValue: [], description: 'Passages.' }),
      secret: t.arg.boolean({ description: 'Null goes back to what the import marked.' }),
    },
    resolve: (_root, { secret, ...names }, { app }) => chooseSecrecy(app.db, { ...names, secret: secret ?? null }),
  }),
}));
