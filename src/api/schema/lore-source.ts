import { applyLoreChange, previewLoreChange } from '../../features/live/lore-changes.ts';
import { isNamed } from '../../features/lore/library.ts';
import { findPassages } from '../../features/lore/passages.ts';
import { pruning } from '../../features/lore/prune.ts';
import { sourceSecrecy } from '../../features/lore/secrecy.ts';
import { choosingSecrecy, removing } from '../../features/lore/sources.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { LorePassage } from './lore-passage.ts';
import { LorePreview, PREVIEW_ID } from './lore-preview.ts';

const CURRENT = { current: true };

const SECRET_ITSELF = {
  OR: [{ chosenSecret: { not: null, equals: true } }, { chosenSecret: null, markedSecret: { not: null } }],
};
const HOLDS_SECRETS = { OR: [SECRET_ITSELF, { passages: { some: { ...CURRENT, ...SECRET_ITSELF } } }] };

const secretPartsOf = batched(async ({ app }, names: readonly string[]) => {
  const parts = await app.db.lorePassage.findMany({
    where: { sourceName: { in: [...names] }, ...CURRENT, ...SECRET_ITSELF },
    distinct: ['sourceName', 'heldBecause'],
    select: { sourceName: true, heldBecause: true },
  });
  return names.map((name) => parts.filter(({ sourceName }) => sourceName === name));
});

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
    hasSecretParts: t.boolean({
      description: 'Whether any of its passages is secret in its own right.',
      resolve: async ({ name }, _args, context) => (await secretPartsOf(context, name)).length > 0,
    }),
    held: t.boolean({
      description: 'Whether an import has kept it, or part of it, secret until a person decides.',
      resolve: async (source, _args, context) =>
        [source, ...(await secretPartsOf(context, source.name))].some(({ heldBecause }) => heldBecause !== null),
    }),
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
  description: "What became of a folder's lore sources whose files are gone.",
  fields: (t) => ({
    removed: t.exposeStringList('removed', { description: 'The lore sources that were removed.' }),
    kept: t.exposeStringList('kept', { description: 'Those that were kept, because half or more would have gone.' }),
  }),
});

async function sourcesOf(
  { app }: Context,
  { name: wanted, secrets }: { name?: string | null; secrets?: boolean | null },
) {
  const all = wanted ? await app.db.loreSource.findMany({ select: { name: true } }) : undefined;
  const names = all?.map(({ name }) => name).filter((name) => isNamed(name, wanted ?? ''));
  const secrecy = secrets == null ? {} : secrets ? HOLDS_SECRETS : { NOT: HOLDS_SECRETS };
  return { removed: false, name: names && { in: names }, ...secrecy };
}

builder.queryField('loreSources', (t) =>
  t.prismaConnection(
    {
      type: LoreSource,
      cursor: 'name',
      description: 'The lore sources, by name.',
      authScopes: { can: 'secrets' },
      args: {
        name: t.arg.string({ description: 'Only the lore source, or the folder of them, of this name.' }),
        secrets: t.arg.boolean({
          description: 'Only those that hold something secret, or with false those that do not.',
        }),
      },
      totalCount: async (_root, args, context) =>
        context.app.db.loreSource.count({ where: await sourcesOf(context, args) }),
      resolve: async (query, _root, args, context) =>
        context.app.db.loreSource.findMany({
          ...query,
          where: await sourcesOf(context, args),
          orderBy: { name: 'asc' },
        }),
    },
    { name: 'LoreSourceConnection' },
    { name: 'LoreSourceEdge' },
  ),
);

const SOURCES = 'Lore sources, or folders of them.';

const removalArgs = builder.args((arg) => ({ sourceNames: arg.stringList({ required: true, description: SOURCES }) }));
const secrecyArgs = builder.args((arg) => ({
  sourceNames: arg.stringList({ required: true, defaultValue: [], description: SOURCES }),
  passageIds: arg.idList({ required: true, defaultValue: [], description: 'Passages.' }),
  secret: arg.boolean({ description: 'Null goes back to what the import marked.' }),
}));

builder.queryFields((t) => ({
  previewLoreRemoval: t.field({
    type: LorePreview,
    description: 'What `removeLore` would do. Without its note, a secret name is hidden no longer.',
    authScopes: { can: 'write' },
    args: removalArgs,
    async resolve(_root, { sourceNames }, { app }) {
      const preview = await previewLoreChange(app, removing(sourceNames));
      return { ...preview, result: { removed: preview.result } };
    },
  }),
  previewLoreSecrecy: t.field({
    type: LorePreview,
    description: 'What `setLoreSecrecy` would do with the same arguments. It changes nothing.',
    authScopes: { can: 'write' },
    args: secrecyArgs,
    resolve: async (_root, choice, { app }) => ({
      ...(await previewLoreChange(app, choosingSecrecy(choice))),
      result: {},
    }),
  }),
}));

builder.mutationFields((t) => ({
  removeLore: t.stringList({
    description: 'Takes lore sources out of search and the glossary, and returns their names. Citations still resolve.',
    authScopes: { can: 'write' },
    args: { ...removalArgs, previewId: t.arg.id(PREVIEW_ID) },
    resolve: (_root, { sourceNames, previewId }, { app, by }) =>
      applyLoreChange(app, removing(sourceNames), previewId, by),
  }),
  pruneLore: t.field({
    type: Pruned,
    description:
      "Removes a folder's lore sources whose files are gone, after an import of it. `importLore` with `folders` does both at once, and has a lore preview.",
    authScopes: { can: 'write' },
    args: {
      folder: t.arg.string({ required: true, description: 'What the names of its lore sources start with.' }),
      present: t.arg.stringList({ required: true, description: 'The names of all the files that it now holds.' }),
    },
    resolve: (_root, { folder, present }, { app, by }) =>
      applyLoreChange(app, pruning(folder, present, app.now()), null, by),
  }),
  setLoreSecrecy: t.stringList({
    description:
      'Makes lore sources or passages secret or public, and returns their names. The choice outlasts imports. What uses a new secret is withdrawn from the live season.',
    authScopes: { can: 'write' },
    args: { ...secrecyArgs, previewId: t.arg.id(PREVIEW_ID) },
    resolve: (_root, { previewId, ...choice }, { app, by }) =>
      applyLoreChange(app, choosingSecrecy(choice), previewId, by),
  }),
}));
