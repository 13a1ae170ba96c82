import { builder } from '../builder.ts';
import { MutationLevel } from './entity.ts';
import { LineKind, Trigger } from './line.ts';
import { VassalClass } from './vassal.ts';

const BehaviorProfileInput = builder.inputType('BehaviorProfileInput', {
  description: "An NPC's leanings, each from 0 to 100.",
  fields: (t) => ({
    aggression: t.int({ required: true, description: 'How readily they fight.' }),
    sociability: t.int({ required: true, description: 'How readily they seek company.' }),
    caution: t.int({ required: true, description: 'How readily they back away.' }),
  }),
});

const CallInput = builder.inputType('CallInput', {
  description: 'A condition or action of the game profile.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Its name.' }),
    args: t.idList({ required: true, defaultValue: [], description: 'The NPC or location that it takes, if any.' }),
  }),
});

const RoutineInput = builder.inputType('RoutineInput', {
  description: 'One branch of a behaviour tree.',
  fields: (t) => ({
    when: t.field({ type: [CallInput], required: true, defaultValue: [], description: 'All of these must hold.' }),
    perform: t.field({ type: [CallInput], required: true, description: 'Done in order.' }),
  }),
});

const HiddenNpcInput = builder.inputType('HiddenNpcInput', {
  description: 'What an NPC hides until a secret is revealed.',
  fields: (t) => ({
    truthKey: t.string({ required: true, description: 'The secret.' }),
    goal: t.string({ defaultValue: null, description: 'Their true goal.' }),
    faction: t.string({ defaultValue: null, description: 'Their true faction.' }),
  }),
});

const HiddenRelationshipInput = builder.inputType('HiddenRelationshipInput', {
  description: 'What a relationship really is, until a secret is revealed.',
  fields: (t) => ({
    truthKey: t.string({ required: true, description: 'The secret.' }),
    trust: t.int({ required: true, description: 'From 0 to 100.' }),
    rivalry: t.int({ required: true, description: 'From 0 to 100.' }),
    resentment: t.int({ required: true, description: 'From 0 to 100.' }),
  }),
});

/** The fields that a person can set, for each type. In an edit, one that is left out stays as it is. */
export const EDIT_INPUTS = {
  npc: builder.inputType('NpcInput', {
    description: 'A new NPC needs a name, role, personality, voice, goal and location.',
    fields: (t) => ({
      name: t.string({ description: 'A new one is carried through all text.' }),
      role: t.string({ description: 'What they are in the story.' }),
      culture: t.string({ description: 'Their people.' }),
      faction: t.string({ description: 'Whom they are known to serve. Null for nobody.' }),
      archetype: t.string({ description: "One of the game profile's archetypes." }),
      personality: t.string({ description: 'What they are like.' }),
      voice: t.string({ description: 'How they speak.' }),
      aim: t.string({ description: 'What they are after in the long run.' }),
      goal: t.string({ description: 'Their present step, as an order to themselves: "Win back the ferry licence".' }),
      mood: t.string({ description: "One of the game profile's moods." }),
      behavior: t.field({ type: BehaviorProfileInput, description: 'Their leanings.' }),
      routines: t.field({ type: [RoutineInput], description: 'Their behaviour tree, most urgent branch first.' }),
      locationId: t.id({ description: 'Where they are.' }),
      mutationLevel: t.field({ type: MutationLevel, description: 'The deepest change that a week may make.' }),
      hidden: t.field({ type: HiddenNpcInput, description: 'What they hide. Null for nothing.' }),
      gameKey: t.string({ description: "The game's own name for them." }),
    }),
  }),
  vassal: builder.inputType('VassalInput', {
    description: 'A new vassal needs a name, class, description and location.',
    fields: (t) => ({
      name: t.string({ description: 'A new one is carried through all text.' }),
      class: t.field({ type: VassalClass, description: 'What they are hired for.' }),
      description: t.string({ description: 'What a player reads before hiring them.' }),
      locationId: t.id({ description: 'Where they can be hired.' }),
      gameKey: t.string({ description: "The game's own name for them." }),
    }),
  }),
  location: builder.inputType('LocationInput', {
    description: 'A new location needs a name, kind, description and a connection.',
    fields: (t) => ({
      name: t.string({ description: 'A new one is carried through all text.' }),
      kind: t.string({ description: "One of the game profile's scenes." }),
      description: t.string({ description: 'What it is like.' }),
      connections: t.idList({ description: 'Where its roads lead. The other ends follow.' }),
      gameKey: t.string({ description: "The game's own name for it." }),
    }),
  }),
  chapter: builder.inputType('ChapterInput', {
    description: 'A new chapter needs all of these. `completeDraft`, or the next week, writes its quest.',
    fields: (t) => ({
      title: t.string({ description: 'What players see it called.' }),
      summary: t.string({ description: 'What happens.' }),
      truth: t.string({ description: 'What it establishes. Fixed once it has opened.' }),
      opensInWeek: t.int({ description: 'The first week that ships it. Fixed once it has opened.' }),
      npcIds: t.idList({ description: 'The lead, the opponent, then a witness.' }),
      locationId: t.id({ description: 'Where it is set.' }),
    }),
  }),
  relationship: builder.inputType('RelationshipInput', {
    description: 'A new relationship needs a source, a target and a reason.',
    fields: (t) => ({
      sourceId: t.id({ description: 'Who feels it.' }),
      targetId: t.id({ description: 'About whom.' }),
      trust: t.int({ description: 'From 0 to 100.' }),
      rivalry: t.int({ description: 'From 0 to 100.' }),
      resentment: t.int({ description: 'From 0 to 100.' }),
      reason: t.string({ description: 'Why they feel so.' }),
      hidden: t.field({ type: HiddenRelationshipInput, description: 'What it hides. Null for nothing.' }),
    }),
  }),
  line: builder.inputType('LineInput', {
    description: 'A new line needs a speaker and a text.',
    fields: (t) => ({
      text: t.string({ description: 'The words. The key stays, and the id changes with them.' }),
      npcId: t.id({ description: 'Who says it.' }),
      kind: t.field({ type: LineKind, description: 'Default: their own words.' }),
      trigger: t.field({ type: Trigger, description: 'When it is said. Default: in passing.' }),
      untrue: t.boolean({ description: 'Whether it is a rumour that is false on purpose.' }),
    }),
  }),
  subplot: builder.inputType('SubplotInput', {
    description: 'What can be changed of a subplot.',
    fields: (t) => ({
      title: t.string({ description: 'What players see it called.' }),
      summary: t.string({ description: 'Where it stands.' }),
      mutationLevel: t.field({ type: MutationLevel, description: 'Deeper ones are moved first.' }),
    }),
  }),
  quest: builder.inputType('QuestInput', {
    description: 'What can be changed of a quest.',
    fields: (t) => ({
      title: t.string({ description: 'What players see it called.' }),
      journal: t.string({ description: "What the player's journal says." }),
      reward: t.string({ description: 'What finishing it brings.' }),
    }),
  }),
  item: builder.inputType('ItemInput', {
    description: 'What can be changed of an item. Set to null where it no longer is.',
    fields: (t) => ({
      name: t.string({ description: 'A new one is carried through all text.' }),
      kind: t.string({ description: "One of the game profile's items." }),
      locationId: t.id({ description: 'Where it lies.' }),
      lockId: t.id({ description: 'What it lies behind.' }),
      holderId: t.id({ description: 'Who carries it.' }),
      gameKey: t.string({ description: "The game's own name for it." }),
    }),
  }),
  lock: builder.inputType('LockInput', {
    description: 'What can be changed of a door, chest or gate.',
    fields: (t) => ({
      name: t.string({ description: 'A new one is carried through all text.' }),
      keyItemId: t.id({ description: 'The item that opens it.' }),
      factId: t.id({ description: 'The knowledge that opens it.' }),
    }),
  }),
  fact: builder.inputType('FactInput', {
    description: 'What can be changed of a fact.',
    fields: (t) => ({
      text: t.string({ description: 'What is learnt.' }),
      knownBy: t.idList({ description: 'Who can tell it.' }),
    }),
  }),
  story: builder.inputType('StoryInput', {
    description: "What can be changed of a week's news.",
    fields: (t) => ({
      transitionNarrative: t.string({ description: 'What changed this week.' }),
      recap: t.string({ description: 'The story so far.' }),
    }),
  }),
};
