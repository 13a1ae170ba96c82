import { isVisibleIn } from '../../domain/world/visible.ts';
import { overrule, withdrawOverruling } from '../../features/players/overrule.ts';
import {
  type Poll,
  pollsOfPlayers,
  type Tally as TallyShape,
  talliesOf,
  watchOpenTallies,
} from '../../features/players/tally.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { Decision } from './entity.ts';

const Overruling = builder.objectRef<TallyShape['overrulings'][number]>('Overruling').implement({
  description: "An admin's choice of winner, which overrules the votes.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the record.' }),
    optionId: t.exposeID('optionId', { description: 'The option that is to win.' }),
    reason: t.exposeString('reason', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why. Null for an access role that sees no secrets.',
    }),
    createdBy: t.exposeString('createdBy', { description: 'Who chose.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When.' }),
    withdrawnBy: t.exposeString('withdrawnBy', { nullable: true, description: 'Who took it back or replaced it.' }),
    withdrawnAt: t.expose('withdrawnAt', { type: 'DateTime', nullable: true, description: 'When they did.' }),
  }),
});

const OptionTally = builder.objectRef<TallyShape['options'][number]>('OptionTally').implement({
  description: 'The votes for one option.',
  fields: (t) => ({
    optionId: t.exposeID('id', { description: 'What a CHOOSE event names.' }),
    text: t.exposeString('text', { description: 'What the player chooses.' }),
    players: t.exposeInt('players', { description: 'Those whose last vote is for it.' }),
  }),
});

export const Tally = builder.objectRef<TallyShape>('Tally').implement({
  description: "A decision's votes as they stand. They are counted even while it is overruled.",
  fields: (t) => ({
    decisionId: t.exposeID('decisionId', { description: 'The decision.' }),
    question: t.exposeString('question', { description: 'What players are asked.' }),
    settled: t.exposeBoolean('settled', { description: 'Whether it has its winner.' }),
    settlesInWeek: t.exposeInt('settlesInWeek', { description: 'Votes count until this week is published.' }),
    options: t.field({ type: [OptionTally], description: 'Those on offer.', resolve: ({ options }) => options }),
    players: t.int({
      description: 'All who have voted.',
      resolve: ({ options }) => options.reduce((sum, { players }) => sum + players, 0),
    }),
    leaderId: t.exposeID('leaderId', {
      nullable: true,
      description: 'The option that has won, or that would win now, by votes or by overruling.',
    }),
    overruling: t.field({
      type: Overruling,
      nullable: true,
      description: 'The one in force. With it, the package has no tally.',
      resolve: ({ overrulings }) => overrulings.find(({ withdrawnAt }) => withdrawnAt === null),
    }),
    overrulings: t.field({
      type: [Overruling],
      description: 'All that there have been, oldest first.',
      resolve: ({ overrulings }) => overrulings,
    }),
  }),
});

const counted = batched(({ app }, polls: readonly Poll[]) => talliesOf(app.db, polls));
export const tallyOf = (context: Context, poll: Poll): Promise<TallyShape> => counted(context, poll, poll.seasonId);

builder.objectFields(Decision, (t) => ({
  tally: t.field({
    type: Tally,
    nullable: true,
    description:
      "Its votes now. Null until its chapter opens, and for one of the last season's. `openTallies` keeps it live.",
    resolve: ({ view: { seasonId, world }, entity: decision }, _args, context) =>
      decision.chapterId !== null && isVisibleIn(world, decision.id)
        ? tallyOf(context, { seasonId, world, decision })
        : null,
  }),
}));

builder.queryField('tallies', (t) =>
  t.field({
    type: [Tally],
    description: "The live season's decisions so far, as players have them, oldest first.",
    authScopes: { can: 'read' },
    resolve: async (_root, _args, { app }) => talliesOf(app.db, await pollsOfPlayers(app.db)),
  }),
);

builder.subscriptionField('openTallies', (t) =>
  t.field({
    type: [Tally],
    description: 'The decisions that players can vote on: at once, and after each change, at most once a second.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app }) => watchOpenTallies(app),
    resolve: (tallies) => tallies,
  }),
);

builder.mutationFields((t) => ({
  overruleDecision: t.field({
    type: Tally,
    description: 'Makes an option of an open decision win, whatever the votes. The package then has no tally.',
    authScopes: { can: 'operate' },
    args: {
      optionId: t.arg.id({ required: true, description: 'The option that is to win.' }),
      reason: t.arg.string({ required: true, description: 'For the record. At most 1,000 characters.' }),
    },
    resolve: async (_root, { optionId, reason }, context) =>
      tallyOf(context, await overrule(context.app, optionId, reason, context.by)),
  }),
  withdrawOverruling: t.field({
    type: Tally,
    description: 'Gives an open decision back to the votes.',
    authScopes: { can: 'operate' },
    args: { decisionId: t.arg.id({ required: true, description: 'The decision.' }) },
    resolve: async (_root, { decisionId }, context) =>
      tallyOf(context, await withdrawOverruling(context.app, decisionId, context.by)),
  }),
}));
