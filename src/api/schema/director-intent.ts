import type { Pursuit, Threat } from '../../domain/director/intent/crowd.ts';
import type { Intention } from '../../domain/director/intent/one-player.ts';
import type { Style } from '../../domain/director/pacing/styles.ts';
import type { Scenario } from '../../domain/quests/scenario.ts';
import { type PlayerReading, readPlayer } from '../../features/players/read-player.ts';
import { crowdOf } from '../../features/weekly/stored-week.ts';
import { builder } from '../builder.ts';
import { lookUp, type View, viewOf } from '../view.ts';
import { Npc, Quest } from './entity.ts';
import { PlanStep, READ_OR_REPORT, told } from './plan-step.ts';

type In<T> = T & { readonly view: View };
const within = <T>(view: View, items: readonly T[]): In<T>[] => items.map((item) => ({ ...item, view }));

const PlayStyle = builder.objectRef<Style>('PlayStyle').implement({
  description: 'How someone plays, as shares that sum to 1. With no events they are equal.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    fighter: t.exposeFloat('fighter', { description: 'Seeks fights.' }),
    methodActor: t.exposeFloat('methodActor', { description: 'Talks to people, and cares how they fare.' }),
    storyteller: t.exposeFloat('storyteller', { description: 'Wants to find things out.' }),
    tactician: t.exposeFloat('tactician', { description: 'Opens quest locks and hires help.' }),
    powerGamer: t.exposeFloat('powerGamer', { description: 'Collects things and finishes quests.' }),
  }),
});

const ObjectiveInterest = builder
  .objectRef<Pursuit['objectives'][number] & { index: number }>('ObjectiveInterest')
  .implement({
    description: 'How many players have one objective of a quest still ahead of them.',
    fields: (t) => ({
      index: t.exposeInt('index', { description: "Its place in the quest's objectives, from 0." }),
      verb: t.string({ description: 'What it asks for.', resolve: ({ objective }) => objective.verb }),
      players: t.exposeFloat('players', { description: 'The expected number.' }),
    }),
  });

const LikelyStep = builder.objectRef<Pursuit['nextSteps'][number]>('LikelyStep').implement({
  description: 'Something that players are about to do.',
  fields: (t) => ({
    step: t.expose('step', { type: PlanStep, description: 'What it is.' }),
    players: t.exposeFloat('players', { description: 'The expected number whose next step it is.' }),
  }),
});

const QuestPursuit = builder.objectRef<In<Pursuit>>('QuestPursuit').implement({
  description: 'The players who seem to be on one quest.',
  fields: (t) => ({
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest, as they played it.',
      resolve: ({ view, questKey }) => lookUp(view, 'quest', questKey),
    }),
    players: t.exposeFloat('players', { description: "The sum of each player's probability of being on it." }),
    objectives: t.field({
      type: [ObjectiveInterest],
      description: 'Each of its objectives.',
      resolve: ({ objectives }) => objectives.map((each, index) => ({ ...each, index })),
    }),
    nextSteps: t.field({
      type: [LikelyStep],
      description: 'The three commonest next steps.',
      resolve: ({ nextSteps }) => nextSteps,
    }),
  }),
});

const NpcOnPath = builder.objectRef<In<{ npcId: string; players: number }>>('NpcOnPath').implement({
  description: "An NPC on players' coming paths, who gains story relevance by it.",
  fields: (t) => ({
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'The NPC.',
      resolve: ({ view, npcId }) => lookUp(view, 'npc', npcId),
    }),
    players: t.exposeFloat('players', { description: 'The expected number who will deal with them.' }),
  }),
});

const ChapterThreat = builder.objectRef<In<Threat>>('ChapterThreat').implement({
  description: 'A causal link of a chapter that a good share of players is likely to break.',
  fields: (t) => ({
    warning: t.exposeString('warning', { description: 'The danger, as a sentence.' }),
    condition: t.exposeString('condition', { description: 'What the chapter relies on.' }),
    players: t.exposeFloat('players', { description: 'The expected number who break it.' }),
    chapterQuest: t.field({
      type: Quest,
      nullable: true,
      description: "The chapter's quest.",
      resolve: ({ view, chapterQuestKey }) => lookUp(view, 'quest', chapterQuestKey),
    }),
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest whose plan breaks it. Null for attacks that no quest asks for.',
      resolve: ({ view, questKey }) => lookUp(view, 'quest', questKey),
    }),
    npcs: t.field({
      type: [Npc],
      description: 'Who gained `threat` pressure.',
      resolve: ({ view, npcIds }) => npcIds.flatMap((id) => lookUp(view, 'npc', id) ?? []),
    }),
  }),
});

const Crowd = builder.objectRef<In<ReturnType<typeof crowdOf>>>('Crowd').implement({
  description: 'What players seemed to be up to when a week began, by landmark plan recognition.',
  fields: (t) => ({
    players: t.exposeInt('players', { description: 'Those who reported anything since the week before.' }),
    style: t.expose('style', { type: PlayStyle, description: 'Their mean style.' }),
    pursuits: t.field({
      type: [QuestPursuit],
      description: 'Most pursued first.',
      resolve: ({ view, pursuits }) => within(view, pursuits),
    }),
    paths: t.field({
      type: [NpcOnPath],
      description: 'Most visited first.',
      resolve: ({ view, paths }) => within(view, paths),
    }),
    threats: t.field({
      type: [ChapterThreat],
      description: 'Likeliest first.',
      resolve: ({ view, threats }) => within(view, threats),
    }),
  }),
});

builder.prismaObjectField('Week', 'crowd', (t) =>
  t.field({
    type: Crowd,
    description: "What the director read from players' events. It is empty if there were none.",
    resolve: async (week, _args, context) => ({
      ...crowdOf(week),
      view: await viewOf(context, { seasonId: week.seasonId, snapshotId: week.baseId }),
    }),
  }),
);

const ObjectiveIntent = builder
  .objectRef<Intention['objectives'][number] & { index: number }>('ObjectiveIntent')
  .implement({
    description: 'One objective of a quest, for one player.',
    authScopes: READ_OR_REPORT,
    fields: (t) => ({
      index: t.exposeInt('index', { description: "Its place in the quest's objectives, from 0." }),
      verb: t.string({ description: 'What it asks for.', resolve: ({ objective }) => objective.verb }),
      met: t.exposeBoolean('met', { description: 'Whether their events show it done.' }),
      probability: t.exposeFloat('probability', {
        description: 'The probability that it is still ahead in their present plan.',
      }),
    }),
  });

const QuestIntent = builder.objectRef<Intention & { scenario: Scenario }>('QuestIntent').implement({
  description: 'A quest that one player could be on.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    questKey: t.exposeID('questKey', { description: 'The quest.' }),
    probability: t.exposeFloat('probability', {
      description: 'The probability that it is the one that they are working on.',
    }),
    likely: t.exposeBoolean('likely', { description: 'Whether it is at least half as probable as the best.' }),
    detour: t.exposeFloat('detour', {
      nullable: true,
      description: 'The steps that their latest deeds add to its shortest plan. Null if it is out of their reach.',
    }),
    objectives: t.field({
      type: [ObjectiveIntent],
      description: 'Each of its objectives.',
      resolve: ({ objectives }) => objectives.map((each, index) => ({ ...each, index })),
    }),
    nextSteps: t.field({
      type: [PlanStep],
      description: 'What is left to do, if it is likely.',
      resolve: ({ scenario, nextSteps }) => told(scenario, nextSteps),
    }),
  }),
});

const PlayerIntent = builder.objectRef<PlayerReading>('PlayerIntent').implement({
  description: 'What one player seems to be up to, by cost-difference plan recognition.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    style: t.expose('style', { type: PlayStyle, description: 'How they play.' }),
    quests: t.field({
      type: [QuestIntent],
      description: 'Most probable first.',
      resolve: ({ scenario, intentions }) => intentions.map((each) => ({ ...each, scenario })),
    }),
  }),
});

builder.queryField('playerIntent', (t) =>
  t.field({
    type: PlayerIntent,
    nullable: true,
    description: "Reads one player's plan from their events and the newest package. Null if they have no events.",
    authScopes: READ_OR_REPORT,
    args: { playerId: t.arg.id({ required: true, description: 'As in `recordPlayerEvents`.' }) },
    resolve: (_root, { playerId }, { app }) => readPlayer(app, playerId),
  }),
);
