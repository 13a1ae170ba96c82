import type { QuestImpact, ActionRuling as Ruling } from '../../domain/quests/mediate-action.ts';
import type { Scenario } from '../../domain/quests/scenario.ts';
import { ruleOnAction } from '../../features/players/rule-on-action.ts';
import { builder } from '../builder.ts';
import { PlanStep, QuestFault, READ_OR_REPORT, told } from './plan-step.ts';
import { PlayerEventType } from './player-event.ts';

const ActionKind = builder.enumType('ActionKind', {
  description: "How an action bears on a plan, in the General Mediation Engine's terms.",
  values: {
    CONSTITUENT: { value: 'constituent', description: 'It is a step of the plan.' },
    CONSISTENT: { value: 'consistent', description: 'It leaves the plan alone.' },
    EXCEPTIONAL: { value: 'exceptional', description: 'It undoes something that the plan relies on.' },
  },
});

const PlayerActionInput = builder.inputType('PlayerActionInput', {
  description: 'One thing that a player does, in the terms of a player event.',
  fields: (t) => ({
    type: t.field({ type: PlayerEventType, required: true, description: 'What they do.' }),
    npcId: t.id({ description: 'The NPC concerned.' }),
    questKey: t.id({ description: 'The quest concerned.' }),
    targetId: t.id({ description: 'The location, item, quest lock, fact or vassal concerned.' }),
  }),
});

const QuestBearing = builder.objectRef<QuestImpact & { scenario: Scenario }>('QuestBearing').implement({
  description: "What an action does to one quest's plan.",
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    questKey: t.exposeID('questKey', { description: 'The quest.' }),
    kind: t.expose('kind', { type: ActionKind, description: 'How the action bears on it.' }),
    brokenLinks: t.stringList({
      description: 'What the plan relied on and the action undoes.',
      resolve: ({ broken }) => [...broken],
    }),
    plan: t.field({
      type: [PlanStep],
      nullable: true,
      description: 'What is left to do afterwards. Null if no way is left.',
      resolve: ({ scenario, plan }) => plan && told(scenario, plan),
    }),
    faults: t.field({ type: [QuestFault], description: 'Why no way is left.', resolve: ({ faults }) => faults }),
  }),
});

const ActionRuling = builder.objectRef<Ruling & { scenario: Scenario }>('ActionRuling').implement({
  description: 'Whether a player can do something and still finish their quests.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    allowed: t.exposeBoolean('allowed', { description: 'False if the game should block the action.' }),
    kind: t.expose('kind', {
      type: ActionKind,
      description: 'Exceptional if it is not allowed. Otherwise constituent if it is a step of any of the plans.',
    }),
    quests: t.field({
      type: [QuestBearing],
      description: 'The quests that the player is on, and any other that the action would cost them.',
      resolve: ({ scenario, quests }) => quests.map((quest) => ({ ...quest, scenario })),
    }),
  }),
});

builder.queryField('mediateAction', (t) =>
  t.field({
    type: ActionRuling,
    description:
      'Says whether a player can do something and still finish their quests. It goes by their recorded events and the newest package.',
    authScopes: { can: 'report' },
    args: {
      playerId: t.arg.id({ required: true, description: 'As in `recordPlayerEvents`.' }),
      action: t.arg({ type: PlayerActionInput, required: true, description: 'What they are about to do.' }),
      unrecorded: t.arg({
        type: [PlayerActionInput],
        description: 'What they have done that is not recorded yet, oldest first.',
      }),
    },
    resolve: (_root, { unrecorded, ...question }, { app }) =>
      ruleOnAction(app, { ...question, unrecorded: unrecorded ?? [] }),
  }),
);
