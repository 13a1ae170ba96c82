import { screenplayOf } from '../../domain/conversations/screenplay.ts';
import {
  inOrderOfUrgency,
  type ConversationNode as NodeShape,
  nodesIn,
  remarksOf,
  repliesIn,
} from '../../domain/conversations/script.ts';
import { describeOptionEffect, describeRequirement } from '../../domain/conversations/wording.ts';
import type {
  OptionEffect as EffectShape,
  ConversationRequirement as RequirementShape,
} from '../../domain/entities/conversation.ts';
import type { EntityOf } from '../../domain/entities/entity.ts';
import { impliedBy } from '../../domain/plot/branches.ts';
import { decisionWith } from '../../domain/plot/decisions.ts';
import { dueWeekOf } from '../../domain/plot/due-week.ts';
import { find } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import { beatIn, beatsIn } from '../past.ts';
import { follow, lookUp, seeAll, type View } from '../view.ts';
import { DecisionOption, optionIn, optionsIn } from './decision.ts';
import { Beat, Conversation, Decision, Entity, Fact, Npc, Quest, Remark, verdictOn } from './entity.ts';
import { ConversationKind } from './entity-enums.ts';
import { exposeRequirement } from './requirement.ts';
import { Verdict } from './verdict.ts';
import { viewIn, World } from './world.ts';

type InView<Part> = Part & { readonly view: View };

const inView = <Part>(view: View, parts: readonly Part[]): InView<Part>[] => parts.map((part) => ({ ...part, view }));

const ConversationRequirement = builder.objectRef<InView<RequirementShape>>('ConversationRequirement').implement({
  description: 'One thing that must hold of the player: progress in a quest, a fact, a choice or a memory.',
  fields: (t) => ({
    summary: t.string({
      description: 'In words that follow "the player".',
      resolve: (requirement) => describeRequirement(requirement.view.world, requirement),
    }),
    option: t.field({
      type: DecisionOption,
      nullable: true,
      description: 'What this player must have chosen, whether or not it won.',
      resolve: ({ view, optionId }) => optionIn(view, optionId),
    }),
    memoryId: t.exposeString('memoryId', { nullable: true, description: 'What the player must remember.' }),
  }),
});

exposeRequirement(ConversationRequirement);

const OptionEffectType = builder.enumType('OptionEffectType', {
  description: "What an option changes of the player's progress.",
  values: {
    ACCEPT: { value: 'accept', description: 'Takes a quest.' },
    TURN_IN: { value: 'turnIn', description: 'Turns a quest in.' },
    LEARN: { value: 'learn', description: 'Learns a fact.' },
    CHOOSE: { value: 'choose', description: "Votes for a decision's option." },
    REMEMBER: { value: 'remember', description: 'Sets a memory, which later options may require.' },
  },
});

const OptionEffect = builder.objectRef<InView<EffectShape>>('OptionEffect').implement({
  description: 'One thing that picking an option does.',
  fields: (t) => ({
    type: t.expose('type', { type: OptionEffectType, description: 'What it changes.' }),
    targetId: t.exposeString('targetId', { description: "A quest's key, a fact, a decision's option or a memory." }),
    summary: t.string({
      description: 'In words that follow "the player".',
      resolve: (effect) => describeOptionEffect(effect.view.world, effect),
    }),
    recalledIn: t.field({
      type: [Conversation],
      description: 'For a memory, the conversations that require it, or have an option that does.',
      resolve: ({ view, type, targetId }) =>
        conversationsIn(
          view,
          (conversation) =>
            type === 'remember' &&
            [conversation, ...repliesIn(conversation)].some(({ requires }) =>
              requires.some(({ memoryId }) => memoryId === targetId),
            ),
        ),
    }),
  }),
});

const NEXT = { nullable: true, description: 'The index of the node that follows, or null at the end.' } as const;

const ConversationOption = builder.objectRef<InView<NodeShape['options'][number]>>('ConversationOption').implement({
  description: 'Something that the player can say.',
  fields: (t) => ({
    remark: t.field({ type: Remark, description: 'Its words.', resolve: ({ view, id }) => follow(view, 'remark', id) }),
    next: t.exposeInt('next', NEXT),
    requires: t.field({
      type: [ConversationRequirement],
      description: 'All that must hold of the player.',
      resolve: ({ view, requires }) => inView(view, requires),
    }),
    effects: t.field({
      type: [OptionEffect],
      description: 'What picking it does.',
      resolve: ({ view, effects }) => inView(view, effects),
    }),
  }),
});

const ConversationNode = builder.objectRef<InView<NodeShape>>('ConversationNode').implement({
  description: 'What one NPC says in a conversation.',
  fields: (t) => ({
    remark: t.field({ type: Remark, description: 'Its words.', resolve: ({ view, id }) => follow(view, 'remark', id) }),
    next: t.exposeInt('next', NEXT),
    options: t.field({
      type: [ConversationOption],
      description: 'If there are any, the conversation goes on only through one of them.',
      resolve: ({ view, options }) => inView(view, options),
    }),
  }),
});

type Shape = EntityOf<'conversation'>;

const decisionIdOf = ({ world }: View, { aboutId }: Shape): string | null =>
  decisionWith(world, aboutId ?? '')?.id ?? aboutId;

Conversation.implement({
  description: 'A short branching talk between the player and one or more NPCs.',
  interfaces: [Entity],
  fields: (t) => ({
    npc: t.field({
      type: Npc,
      description: 'Whom the player talks to, to start it.',
      resolve: ({ view, npcId }) => follow(view, 'npc', npcId),
    }),
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest that it belongs to.',
      resolve: ({ view, questKey }) => lookUp(view, 'quest', questKey),
    }),
    fact: t.field({
      type: Fact,
      nullable: true,
      description: 'What an informer tells in it.',
      resolve: ({ view, aboutId }) => lookUp(view, 'fact', aboutId),
    }),
    decision: t.field({
      type: Decision,
      nullable: true,
      description: 'The decision that it asks, or looks back on.',
      resolve: ({ view, entity }) => lookUp(view, 'decision', decisionIdOf(view, entity)),
    }),
    option: t.field({
      type: DecisionOption,
      nullable: true,
      description: 'For an aftermath, what the player chose.',
      resolve: ({ view, aboutId }) => optionIn(view, aboutId),
    }),
    beat: t.field({
      type: Beat,
      nullable: true,
      description: 'For news, what has happened.',
      resolve: ({ view, kind, aboutId }, _args, context) => (kind === 'news' ? beatIn(context, view, aboutId) : null),
    }),
    requires: t.field({
      type: [ConversationRequirement],
      description: 'All that must hold of a player to start it.',
      resolve: ({ view, requires }) => inView(view, requires),
    }),
    dependsOn: t.field({
      type: [DecisionOption],
      description: 'Options of decisions. It ships only if all of them win.',
      resolve: ({ view, dependsOn }) => optionsIn(view, dependsOn),
    }),
    firstWeek: t.int({
      description: "The first week that ships it, or this snapshot's week if it already ships.",
      resolve: ({ view: { world }, entity }) => Math.max(world.story.week, dueWeekOf(world, entity)),
    }),
    branch: t.idList({
      description: 'All the options that must win for it to ship, as `playableWeek` takes them.',
      resolve: ({ view: { world }, dependsOn, questKey }) =>
        impliedBy(world, [...dependsOn, ...(find(world, 'quest', questKey)?.dependsOn ?? [])]),
    }),
    nodes: t.field({
      type: [ConversationNode],
      description: 'Its graph. The first node is the start.',
      resolve: ({ view, entity }) => inView(view, nodesIn(view.world, entity)),
    }),
    remarks: t.field({
      type: [Remark],
      description: 'The words of its nodes and options, in reading order.',
      resolve: ({ view, entity }) => seeAll(view, remarksOf(view.world, entity)),
    }),
    script: t.string({
      description: 'All of it as plain text, with what its options need and do.',
      resolve: ({ view, entity }) => screenplayOf(view.world, entity),
    }),
  }),
});

Remark.implement({
  description: "The words of one of a conversation's nodes or options.",
  interfaces: [Entity],
  fields: (t) => ({
    conversation: t.field({
      type: Conversation,
      description: 'Where it is said.',
      resolve: ({ view, conversationKey }) => follow(view, 'conversation', conversationKey),
    }),
    speaker: t.field({
      type: Npc,
      nullable: true,
      description: 'Who says it. Null for the player.',
      resolve: ({ view, speakerId }) => lookUp(view, 'npc', speakerId),
    }),
    beats: t.field({
      type: [Beat],
      description: 'The beats that it speaks of.',
      resolve: ({ view, beatIds }, _args, context) => beatsIn(context, view, beatIds),
    }),
    assumes: t.field({
      type: [ConversationRequirement],
      description: 'What its words take for granted of the player.',
      resolve: ({ view, assumes }) => inView(view, assumes),
    }),
    dependsOn: t.field({
      type: [DecisionOption],
      description: 'Options of decisions. It is said only if all of them win.',
      resolve: ({ view, dependsOn }) => optionsIn(view, dependsOn),
    }),
    verdict: t.field({
      type: Verdict,
      nullable: true,
      description: "The firewall's latest verdict on it.",
      resolve: ({ text }, _args, context) => verdictOn(context, text),
    }),
  }),
});

const ordered = new WeakMap<View['world'], Shape[]>();

function conversationsIn(view: View, wanted: (conversation: Shape) => boolean) {
  const all = ordered.get(view.world) ?? inOrderOfUrgency(view.world);
  ordered.set(view.world, all);
  return seeAll(view, all, wanted);
}

builder.interfaceFields(World, (t) => ({
  conversations: t.field({
    type: [Conversation],
    description: 'The conversations, most pressing first.',
    args: { kind: t.arg({ type: ConversationKind, description: 'Only this kind.' }) },
    resolve: async (holder, args, context) =>
      conversationsIn(await viewIn(context, holder), ({ kind }) => kind === (args.kind ?? kind)),
  }),
  remarks: t.field({
    type: [Remark],
    description: "Every conversation's words, each in reading order.",
    async resolve(holder, _args, context) {
      const view = await viewIn(context, holder);
      return view.world.conversations.flatMap((conversation) => seeAll(view, remarksOf(view.world, conversation)));
    },
  }),
}));

builder.objectField(Npc, 'conversations', (t) =>
  t.field({
    type: [Conversation],
    description: 'Those that the player starts by talking to them.',
    resolve: ({ view, id }) => conversationsIn(view, ({ npcId }) => npcId === id),
  }),
);

builder.objectField(Quest, 'conversations', (t) =>
  t.field({
    type: [Conversation],
    description: 'Those in which it is given and turned in, and its facts are told.',
    resolve: ({ view, key }) => conversationsIn(view, ({ questKey }) => questKey === key),
  }),
);

builder.objectField(Decision, 'conversations', (t) =>
  t.field({
    type: [Conversation],
    description: 'The one that asks it, and those that look back on it.',
    resolve: ({ view, id }) => conversationsIn(view, (conversation) => decisionIdOf(view, conversation) === id),
  }),
);

builder.objectField(Beat, 'conversations', (t) =>
  t.field({
    type: [Conversation],
    description: 'Those in which someone brings it up as news.',
    resolve: ({ view, id }) => conversationsIn(view, ({ aboutId }) => aboutId === id),
  }),
);
