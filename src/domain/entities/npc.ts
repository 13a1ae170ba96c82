import * as z from 'zod';
import { defineKind } from './definition/kind.ts';
import { choice, field, gameSymbol, label, prose, reference, score, symbol, week } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { beatId, changedInWeek, departing, GROUNDED, gameKey, id, mutationLevel, NAME } from './shared-fields.ts';

const call = field(
  z.object({
    name: field(gameSymbol, { about: 'Its name.' }),
    args: field(z.array(reference('npc', 'location')), { about: 'The NPC or location that it takes, if any.' }),
  }),
  { typeName: 'Call', about: 'A condition or action of the game profile.' },
);

const routine = field(
  z.object({
    when: field(z.array(call).max(4), { about: 'All of these must hold.' }),
    perform: field(z.array(call).min(1).max(6), { about: 'Done in order.' }),
  }),
  { typeName: 'Routine', about: 'One branch of a behaviour tree.' },
);

export const behaviorProfileSchema = field(
  z.object({
    aggression: field(score, { about: 'How readily they fight.' }),
    sociability: field(score, { about: 'How readily they seek company.' }),
    caution: field(score, { about: 'How readily they back away.' }),
  }),
  { typeName: 'BehaviorProfile' },
);
export type BehaviorProfile = z.infer<typeof behaviorProfileSchema>;

const hidden = field(
  z.object({
    truthKey: field(symbol, { about: 'The secret.' }),
    goal: field(prose.nullable(), { about: 'Their true goal.' }),
    faction: field(label.nullable(), { about: 'Their true faction.' }),
  }),
  { typeName: 'HiddenNpc', about: 'What replaces the public goal and faction when a secret is revealed.' },
);

export const NPC = defineKind({
  type: 'npc',
  fields: {
    id: field(id, { about: 'The same in every week, and in every season that they are carried into.' }),
    name: field(label, { ...NAME, properName: true, about: 'If you change it, all text that uses it is changed too.' }),
    role: field(label, { shipped: true, editable: true, mutation: 'rewrite', about: 'What they are in the story.' }),
    culture: field(label, { editable: true, mutation: 'rewrite', about: 'Their people.' }),
    faction: field(label.nullable(), {
      shipped: true,
      editable: true,
      mutation: 'major',
      about: 'Whom they are known to serve. Null for nobody.',
    }),
    archetype: field(choice('archetypes'), {
      shipped: true,
      editable: true,
      lockable: true,
      mutation: 'rewrite',
      about: "One of the game profile's archetypes.",
    }),
    personality: field(prose, { editable: true, mutation: 'rewrite', about: 'What they are like.' }),
    voice: field(prose, { editable: true, mutation: 'rewrite', about: 'How they speak.' }),
    aim: field(prose, { editable: true, mutation: 'major', about: 'What they are after in the long run.' }),
    goal: field(prose, {
      shipped: true,
      editable: true,
      about: 'Their present step towards their aim, as an order to themselves: "Win back the ferry licence".',
    }),
    mood: field(choice('moods'), {
      shipped: true,
      editable: true,
      lockable: true,
      about: "One of the game profile's moods.",
    }),
    behavior: field(behaviorProfileSchema, {
      editable: true,
      lockable: true,
      about: 'Their leanings, each from 0 to 100.',
    }),
    routines: field(z.array(routine).min(1).max(8), {
      editable: true,
      lockable: true,
      about: 'Their behaviour tree, most urgent branch first.',
    }),
    locationId: field(reference('location'), {
      shipped: true,
      editable: true,
      lockable: true,
      about: 'Where they are.',
    }),
    mutationLevel: field(mutationLevel, { about: 'The deepest change that a week may make.' }),
    fromLore: field(z.boolean(), { mutation: 'never', about: 'Whether the lore names them.' }),
    hidden: field(hidden.nullable(), {
      secret: true,
      editable: true,
      mutation: 'never',
      about: 'What they hide. Null for nothing.',
    }),
    departing: field(departing, {
      about: 'Whether they are of the last season, and stay only until its quests retire.',
    }),
    leftInWeek: field(week.nullable().default(null), {
      calendar: true,
      about: 'The week that the story took them out. They are in no package from then on.',
    }),
    changedInWeek,
    beatId: field(beatId, { shipped: true, bookkeeping: 'filed' }),
    gameKey,
    ...GROUNDED,
    provenance,
  },
  upgrades: [(npc) => npc],
});
