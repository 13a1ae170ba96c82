import { builder } from '../builder.ts';

export const MutationLevel = builder.enumType('MutationLevel', {
  description: 'How deeply a week may change something.',
  values: {
    MINOR: { value: 'minor', description: 'Mood, tactics, and a next step in the same aim.' },
    MAJOR: { value: 'major', description: 'A new aim too.' },
    REWRITE: { value: 'rewrite', description: 'Role and personality too.' },
  },
});

export const VassalClass = builder.enumType('VassalClass', {
  description: 'What a vassal is hired for.',
  values: {
    SAGE: { value: 'sage', description: 'Learning.' },
    SCOUT: { value: 'scout', description: 'Finding the way.' },
    CRAFTSMAN: { value: 'craftsman', description: 'Making and mending.' },
    DEFENDER: { value: 'defender', description: 'Fighting.' },
    TRADER: { value: 'trader', description: 'Buying and selling.' },
  },
});

export const LineKind = builder.enumType('LineKind', {
  description: 'Whether a line is in the words of its speaker, or a rumour.',
  values: {
    LINE: { value: 'line', description: 'Their own words.' },
    RUMOUR: { value: 'rumour', description: 'Hearsay.' },
  },
});

export const Trigger = builder.enumType('Trigger', {
  description: 'When a line is said.',
  values: {
    GREET: { value: 'greet', description: 'On meeting the player.' },
    BARK: { value: 'bark', description: 'In passing.' },
    GOSSIP: { value: 'gossip', description: 'When asked for news.' },
    FAREWELL: { value: 'farewell', description: 'On parting.' },
    OFFER: { value: 'offer', description: 'To offer a quest.' },
    REMINDER: { value: 'reminder', description: 'While the quest is under way.' },
    TURN_IN: { value: 'turnIn', description: 'When its objectives are met.' },
  },
});

export const SubplotScale = builder.enumType('SubplotScale', {
  description: 'How much of the story a subplot carries.',
  values: {
    MINOR: { value: 'minor', description: 'A quarrel of a few weeks.' },
    MAJOR: { value: 'major', description: 'A long thread among the leads.' },
  },
});

export const QuestState = builder.enumType('QuestState', {
  description: 'Where a quest is in its life.',
  values: {
    OPEN: { value: 'open', description: 'Offered to players.' },
    CLOSING: { value: 'closing', description: 'No longer offered, and still finishable.' },
    RETIRED: { value: 'retired', description: 'No longer playable. It is listed only for saves that hold its key.' },
  },
});

const BeatKind = builder.enumType('BeatKind', {
  description: 'What part of the story a beat is. The outline fixes the first three, and a week plans the others.',
  values: {
    CHAPTER: { value: 'chapter', description: 'A step of a chapter.' },
    OUTCOME: { value: 'outcome', description: "What comes of a decision's option." },
    REVEAL: { value: 'reveal', description: 'A secret comes out.' },
    GOAL: { value: 'goal', description: 'Something gives a character a new goal.' },
    SUBPLOT: { value: 'subplot', description: 'A subplot opens, turns or ends.' },
    FEUD: { value: 'feud', description: 'A feud starts or ends.' },
  },
});

const BeatEffectType = builder.enumType('BeatEffectType', {
  description: 'What an effect of a beat changes.',
  values: {
    GOAL: { value: 'goal', description: "A character's goal." },
    MOOD: { value: 'mood', description: "A character's mood." },
    ROLE: { value: 'role', description: "A character's role." },
    FACTION: { value: 'faction', description: "A character's faction." },
    HOME: { value: 'home', description: 'Where a character lives.' },
    FEELING: { value: 'feeling', description: 'How one character feels about another.' },
    THING: { value: 'thing', description: 'Who has a thing of the story.' },
    OPEN_QUEST: { value: 'openQuest', description: 'A quest is offered.' },
    CLOSE_QUEST: { value: 'closeQuest', description: 'A quest is offered no longer.' },
    LEAVE: { value: 'leave', description: 'A character leaves the story for good.' },
  },
});

const DecisionState = builder.enumType('DecisionState', {
  description: 'Whether votes on a decision still count.',
  values: {
    OPEN: { value: 'open', description: 'Votes count, from the week that its chapter opens.' },
    SETTLED: { value: 'settled', description: 'An option has won.' },
  },
});

export const ConversationKind = builder.enumType('ConversationKind', {
  description: 'What a conversation is for.',
  values: {
    TURN_IN: { value: 'turnIn', description: 'A quest is turned in.' },
    INFORM: { value: 'inform', description: 'Someone tells a fact that a quest needs.' },
    AFTERMATH: { value: 'aftermath', description: 'Someone remembers how this player voted.' },
    OFFER: { value: 'offer', description: 'A quest is offered.' },
    DECISION: { value: 'decision', description: 'Each side makes its case, and the player votes.' },
    SCENE: { value: 'scene', description: 'A conversation that an author added.' },
    NEWS: { value: 'news', description: 'Someone speaks of what has just happened to them.' },
  },
});

/** By the `typeName` that a kind gives its field. */
export const ENTITY_ENUMS = {
  MutationLevel,
  VassalClass,
  LineKind,
  Trigger,
  SubplotScale,
  QuestState,
  BeatKind,
  BeatEffectType,
  DecisionState,
  ConversationKind,
};
