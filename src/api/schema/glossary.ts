import { entryNamed } from '../../domain/story/casting.ts';
import { loadCanon } from '../../features/gate/canon-store.ts';
import {
  type AuthorsEntry,
  type AuthorsStatement,
  asPublic,
  hiddenJobOf,
} from '../../features/lore/glossary/authors-glossary.ts';
import { unreadPassages } from '../../features/writing/read-lore.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { viewOf } from '../view.ts';
import { citedPassages, LorePassage } from './lore-passage.ts';
import { viewArguments, viewFor } from './lore-search.ts';

export const GlossaryKind = builder.enumType('GlossaryKind', {
  description: 'What a name in the lore stands for.',
  values: {
    PERSON: { value: 'person', description: 'One individual, who can be cast if living.' },
    PLACE: { value: 'place', description: 'Somewhere that one can stand, which can be a location.' },
    FACTION: { value: 'faction', description: 'A group that people belong to.' },
    DEITY: { value: 'deity', description: 'A god, who is mentioned and never cast.' },
    THING: { value: 'thing', description: 'An object with a name.' },
    PEOPLE: { value: 'people', description: 'A race, species or culture.' },
    CREATURE: { value: 'creature', description: 'A kind of animal or monster.' },
    REGION: { value: 'region', description: 'A country, sea or world: too large to be a location.' },
    TOPIC: { value: 'topic', description: 'An event, a language, an idea, or a note that the rules could not place.' },
    ASIDE: { value: 'aside', description: 'Something of the real world, such as an inspiration.' },
  } as const,
});

export const GlossaryTrait = builder.enumType('GlossaryTrait', {
  description: 'What a statement on a sheet is about.',
  values: {
    PEOPLE: { value: 'people', description: "A person's species or culture." },
    JOB: { value: 'job', description: 'The work that they do.' },
    RANK: { value: 'rank', description: 'A title or standing.' },
    SORT: { value: 'sort', description: 'What anything other than a person is called, such as "port town".' },
    HOME: { value: 'home', description: 'Where it lives, sits or lies.' },
    FACTION: { value: 'faction', description: 'A faction that they belong to.' },
    KIN: { value: 'kin', description: 'A relative.' },
    LIFE: { value: 'life', description: '"alive" or "dead".' },
  } as const,
});

const Reader = builder.enumType('GlossaryReader', {
  description: 'Who made a statement.',
  values: {
    RULES: { value: 'rules', description: 'The rules read it in the lore.' },
    MODEL: { value: 'model', description: 'A model read it in the lore.' },
    AUTHOR: { value: 'author', description: 'An author said so.' },
  } as const,
});

const Doubt = builder.enumType('GlossaryDoubt', {
  description: 'What the rules could not settle.',
  values: {
    KIND: { value: 'kind', description: 'Whether it is of this kind.' },
    LIFE: { value: 'life', description: 'Whether they still live.' },
  } as const,
});

const GlossaryStatement = builder.objectRef<AuthorsStatement>('GlossaryStatement').implement({
  description: "One line of an entry's sheet.",
  fields: (t) => ({
    trait: t.expose('trait', { type: GlossaryTrait, description: 'What it is about.' }),
    value: t.exposeString('value', { description: "In the lore's own words." }),
    by: t.expose('by', { type: Reader, description: 'Who made it.' }),
    hidden: t.exposeBoolean('hidden', {
      nullable: true,
      ...nullWithoutSecrets,
      description:
        'Whether writers are denied it, which only `secrets` shows. Null for an access role that sees no secrets.',
    }),
    passage: t.field({
      type: LorePassage,
      nullable: true,
      description: "The passage that says so. Null for an author's own, and for an access role that sees no secrets.",
      resolve: async ({ passageId }, _args, context) => (await citedPassages(context, passageId ? [passageId] : []))[0],
    }),
  }),
});

export const GlossaryEntry = builder.objectRef<AuthorsEntry>('GlossaryEntry').implement({
  description: 'A named thing in the lore. Writers draw their cast and their map from these.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'As the lore spells it.' }),
    kind: t.expose('kind', { type: GlossaryKind, description: 'What it is.' }),
    aliases: t.exposeStringList('aliases', { description: 'Its other names.' }),
    living: t.exposeBoolean('living', { description: 'False for the dead and the historical, who are never cast.' }),
    doubt: t.expose('doubt', {
      type: Doubt,
      nullable: true,
      description: 'Until it is settled, no season takes it unasked.',
    }),
    usable: t.exposeBoolean('usable', { description: 'Whether a season may cast it, or set a location there.' }),
    ownNote: t.exposeBoolean('ownNote', { description: 'Whether a file, heading or row is about it.' }),
    sheet: t.expose('sheet', { type: [GlossaryStatement], description: 'What the lore says of it.' }),
    role: t.exposeString('role', { nullable: true, description: 'An occupation, or a sort of place or faction.' }),
    culture: t.exposeString('culture', { nullable: true, description: "A person's ancestry or people." }),
    faction: t.exposeString('faction', { nullable: true, description: 'A faction that a person belongs to.' }),
    place: t.exposeString('place', { nullable: true, description: 'Where it lives, sits or lies.' }),
    summary: t.exposeString('summary', { description: 'A sentence or two from the lore, or empty.' }),
    mentions: t.exposeInt('mentions', { description: 'How many passages name it.' }),
    secret: t.exposeBoolean('secret', {
      description: 'Whether writers know nothing of it. Only `secrets` shows such a one.',
    }),
    excluded: t.exposeBoolean('excluded', {
      description: 'Whether an author has kept it from writers. Only `secrets` shows such a one.',
    }),
    corrected: t.exposeBoolean('corrected', { description: 'With `secrets`, whether an author has changed it.' }),
  }),
});

builder.queryFields((t) => ({
  glossary: t.field({
    type: [GlossaryEntry],
    description: 'All that the lore names, most mentioned first.',
    authScopes: { can: 'read' },
    args: {
      kind: t.arg({ type: GlossaryKind, description: 'Only this kind.' }),
      name: t.arg.string({ description: 'Only entries whose name or alias holds this, in any case.' }),
      ...viewArguments(t.arg),
    },
    async resolve(_root, { kind, name, ...args }, context) {
      const part = (name ?? '').normalize('NFC').toLowerCase();
      const view = await context.app.lore.view(await viewFor(context, args));
      return (args.secrets ? view.authors() : view.players().offered.map(asPublic)).filter(
        (entry) =>
          entry.kind === (kind ?? entry.kind) &&
          [entry.name, ...entry.aliases].some((form) => form.toLowerCase().includes(part)),
      );
    },
  }),
  unreadLore: t.int({
    nullable: true,
    description: 'How many passages no model has read for the glossary. Null when no model is set.',
    authScopes: { can: 'secrets' },
    resolve: (_root, _args, { app }) => unreadPassages(app),
  }),
}));

const HiddenJob = builder.objectRef<{ name: string; cover: string; job: AuthorsStatement }>('HiddenJob').implement({
  description: 'A member of the cast whose job the lore holds back, so that players see them in another.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    name: t.exposeString('name', { description: "The NPC's name." }),
    cover: t.exposeString('cover', { description: 'The role that players see.' }),
    job: t.expose('job', { type: GlossaryStatement, description: 'What the lore says.' }),
  }),
});

builder.prismaObjectField('Approval', 'hiddenJobs', (t) =>
  t.field({
    type: [HiddenJob],
    nullable: true,
    ...nullWithoutSecrets,
    description: 'The cast whose jobs are secret. Null for an access role that sees no secrets.',
    async resolve(approval, _args, context) {
      const { lore, db } = context.app;
      const { world } = await viewOf(context, approval);
      const entries = (await lore.view({ sourceNames: undefined, canon: await loadCanon(db) })).authors();
      return world.npcs.flatMap(({ name, role: cover, fromLore }) => {
        const entry = fromLore ? entryNamed(entries, name) : undefined;
        const job = entry && hiddenJobOf(entry);
        return job && !` ${cover} `.toLowerCase().includes(` ${job.value.toLowerCase()} `)
          ? [{ name, cover, job }]
          : [];
      });
    },
  }),
);
