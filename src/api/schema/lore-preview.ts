import { type LorePreview as Preview, type SecretLoreUse as Use, usesIn } from '../../features/live/lore-changes.ts';
import type { Imported } from '../../features/lore/import-lore.ts';
import type { Excerpt, Reclassified } from '../../features/lore/secrecy-diff.ts';
import { loadSeason } from '../../features/snapshots/season.ts';
import { builder } from '../builder.ts';
import { can } from '../permissions.ts';
import { ImportedFile } from './lore-file.ts';

const SECRETS = { can: 'secrets' } as const;

export const PREVIEW_ID = {
  description: "A lore preview's `previewId`. If anything has changed since that lore preview, you get STALE_PREVIEW.",
};

const ReclassifiedLore = builder.objectRef<Reclassified>('ReclassifiedLore').implement({
  description: 'A lore source, or a passage of one, that changes between secret and public.',
  authScopes: SECRETS,
  fields: (t) => ({
    sourceName: t.exposeString('sourceName', { description: 'The lore source.' }),
    heading: t.exposeString('heading', {
      nullable: true,
      description: "The passage's heading. Null for the whole lore source.",
    }),
    because: t.exposeString('because', { description: 'Why it will be secret, or has been until now.' }),
  }),
});

const LoreExcerpt = builder.objectRef<Excerpt>('LoreExcerpt').implement({
  description: 'Lines of a public passage that point at a secret.',
  authScopes: SECRETS,
  fields: (t) => ({
    sourceName: t.exposeString('sourceName', { description: 'The lore source.' }),
    heading: t.exposeString('heading', { description: "The passage's." }),
    text: t.exposeString('text', { description: 'The sentences and fields that writers gain or lose, one a line.' }),
  }),
});

const SecretLoreUse = builder.objectRef<Use>('SecretLoreUse').implement({
  description: 'A text of a season that uses secret lore.',
  authScopes: SECRETS,
  fields: (t) => ({
    seasonId: t.exposeID('seasonId', { description: 'The season.' }),
    live: t.exposeBoolean('live', {
      description: 'Whether the season is live. If so, the text is withdrawn. In a draft, it blocks approval.',
    }),
    identity: t.exposeID('identity', { description: 'The id or key of the entity that holds it.' }),
    label: t.exposeString('label', { description: 'What a person would call that entity.' }),
    field: t.exposeString('field', {
      description: 'The field. If it is `name`, something invented replaces the entity.',
    }),
    text: t.exposeString('text', { description: 'What it says.' }),
    reason: t.exposeString('reason', { description: 'How it uses the lore.' }),
  }),
});

export const LorePreview = builder.objectRef<Preview<Partial<Imported>>>('LorePreview').implement({
  description: 'What an import, a removal or a change of secrecy would do.',
  authScopes: SECRETS,
  fields: (t) => ({
    previewId: t.exposeID('id', { description: 'Send it back, to make exactly this change.' }),
    id: t.exposeID('id', {
      description: 'The same as `previewId`.',
      deprecationReason: 'Read `previewId`. A cache takes two lore previews of one change for one object.',
    }),
    files: t.field({
      type: [ImportedFile],
      description: 'What would become of each file of an import.',
      resolve: ({ result }) => result.files ?? [],
    }),
    removed: t.stringList({
      description: 'The lore sources that would go.',
      resolve: ({ result }) => result.removed ?? [],
    }),
    kept: t.stringList({
      description: 'Those that would stay although their files are gone, being half or more of their folder.',
      resolve: ({ result }) => result.kept ?? [],
    }),
    madeSecret: t.expose('madeSecret', {
      type: [ReclassifiedLore],
      description: 'What would be secret, and is not yet.',
    }),
    madePublic: t.expose('madePublic', { type: [ReclassifiedLore], description: 'What would be secret no longer.' }),
    hiddenNames: t.exposeStringList('hiddenNames', { description: 'The names that only secret lore would know.' }),
    namesStillTold: t.exposeStringList('namesStillTold', {
      description:
        "Those of them that a season's theme or an author's public truth holds. Nothing is withdrawn for these.",
    }),
    uncoveredNames: t.exposeStringList('uncoveredNames', { description: 'The names that would be hidden no longer.' }),
    hiddenPassages: t.expose('hiddenPassages', {
      type: [LoreExcerpt],
      description: 'What writers would lose of other, public passages.',
    }),
    uncoveredPassages: t.expose('uncoveredPassages', {
      type: [LoreExcerpt],
      description: 'What writers would gain of other, public passages.',
    }),
    uses: t.expose('uses', {
      type: [SecretLoreUse],
      description: 'The texts of the live season and of drafts that would then use secret lore.',
    }),
    truthsSetAside: t.exposeStringList('truthsSetAside', {
      description: 'What chapters have established from it. That stays on record, and is told no more.',
    }),
  }),
});

builder.prismaObjectField('Approval', 'secretLoreUses', (t) =>
  t.field({
    type: [SecretLoreUse],
    description:
      'Its texts that use lore which is secret now. Anything here blocks approval, and `completeDraft` writes it again. Empty for an access role that sees no secrets.',
    resolve: async ({ seasonId, snapshotId }, _args, { app, caller }) =>
      can(caller, 'secrets') ? usesIn(app.db, await loadSeason(app.db, seasonId), snapshotId) : [],
  }),
);
