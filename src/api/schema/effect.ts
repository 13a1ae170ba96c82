import { fieldOf } from '../../domain/entities/entity.ts';
import { GROUNDED_FIELD } from '../../domain/plot/grounds.ts';
import { shippedStale } from '../../domain/story/stale-texts.ts';
import { publishEffect } from '../../features/live/corrections.ts';
import { type RollbackEffect as RollbackShape, rollbackEffect } from '../../features/live/roll-back.ts';
import type { Effect as EffectShape, PackageEffect as PackageShape } from '../../features/publishing/effect.ts';
import type { Fate } from '../../features/snapshots/proposal-fates.ts';
import { type ReleaseEffect as ReleaseShape, releaseEffect } from '../../features/weekly/release-week.ts';
import { type RunEffect as RunShape, runEffect } from '../../features/weekly/run-effect.ts';
import { builder } from '../builder.ts';
import { Diff, diffOf } from './diff.ts';
import { Proposal } from './proposal.ts';
import { Tally, tallyOf } from './vote.ts';
import { Week } from './week.ts';

const OvertakenEdit = builder.objectRef<Fate>('OvertakenEdit').implement({
  description: 'A passed edit that a release would lose, in whole or in part.',
  fields: (t) => ({
    proposal: t.expose('proposal', { type: Proposal, description: 'The edit.' }),
    reason: t.string({ description: 'What is lost, and why.', resolve: ({ overtaken }) => overtaken ?? '' }),
  }),
});

const Effect = builder.interfaceRef<EffectShape>('ReleasePreview').implement({
  description: 'A dry run: what an act would do for players, worked out by the code that performs it.',
  fields: (t) => ({
    basis: t.exposeID('basis', {
      description:
        'Identifies this dry run. Send it with the GraphQL mutation: if anything has changed since, you get STALE_VERSION.',
    }),
    diff: t.field({
      type: Diff,
      description: 'From what players have to what they would get. For a run, only the passed edits are known yet.',
      resolve: ({ from, to }, _args, context) => diffOf(context, from, to),
    }),
    passed: t.field({ type: [Proposal], description: 'The edits that go with it.', resolve: ({ passed }) => passed }),
    overtaken: t.field({
      type: [OvertakenEdit],
      description: 'The passed edits that players would never get, unless they are sent first.',
      resolve: ({ overtaken }) => overtaken,
    }),
    leftOut: t.field({
      type: [Proposal],
      description: 'The edits that nobody has passed, which stay behind.',
      resolve: ({ leftOut }) => leftOut,
    }),
    requiredClientVersion: t.exposeString('requiredClientVersion', {
      description: 'The oldest client version that would load it.',
    }),
  }),
});

const Overturned = builder.objectRef<ReleaseShape['overturned'][number]>('OverturnedDecision').implement({
  description: 'A decision whose winner is no longer the one that the held week was built on.',
  fields: (t) => ({
    question: t.exposeString('question', { description: 'What players are asked.' }),
    winner: t.string({
      description: 'The option that wins now.',
      resolve: ({ options, winnerId }) => options.find(({ id }) => id === winnerId)?.text ?? '',
    }),
  }),
});

const staleTextsOf = ({ to }: EffectShape): string[] =>
  shippedStale(to).map((entity) => String(fieldOf(entity, GROUNDED_FIELD[entity.type])));

const PackageEffect = builder.objectRef<PackageShape & Partial<ReleaseShape>>('PackageEffect').implement({
  description: 'What releasing the held week, or publishing the passed edits, would do.',
  interfaces: [Effect],
  fields: (t) => ({
    week: t.int({ description: "The package's week.", resolve: ({ to }) => to.story.week }),
    overturned: t.field({
      type: [Overturned],
      description: 'For a held week, the decisions that now have another winner. With any, it would be written again.',
      resolve: ({ overturned = [] }) => overturned,
    }),
    staleTexts: t.stringList({
      description: 'The texts that would ship, and that were written before something that they rest on changed.',
      resolve: staleTextsOf,
    }),
    changedFiles: t.stringList({
      description: 'The files that would differ.',
      resolve: (effect) => effect.changedFiles,
    }),
  }),
});

const RollbackEffect = builder.objectRef<RollbackShape>('RollbackEffect').implement({
  description: 'What a rollback would do.',
  interfaces: [Effect],
  fields: (t) => ({
    staleTexts: t.stringList({
      description: 'The texts that would ship, and that were written before something that they rest on changed.',
      resolve: staleTextsOf,
    }),
    changedFiles: t.stringList({
      description: 'The files that would differ.',
      resolve: (effect) => effect.changedFiles,
    }),
    discards: t.expose('discards', { type: Week, nullable: true, description: 'The held week that it throws away.' }),
    retracts: t.stringList({
      description: 'The timeline facts that would be taken back.',
      resolve: ({ retracts }) => retracts,
    }),
  }),
});

const RunEffect = builder.objectRef<RunShape>('RunEffect').implement({
  description: 'What running weeks would do, as far as that is settled before they are written.',
  interfaces: [Effect],
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The first week that it would write.' }),
    holds: t.exposeBoolean('holds', { description: 'Whether the week would be held, and not published.' }),
    opens: t.stringList({ description: 'The titles of the chapters that open.', resolve: ({ opens }) => opens }),
    tells: t.stringList({ description: 'The secrets that players are told.', resolve: ({ tells }) => tells }),
    settles: t.field({
      type: [Tally],
      description: 'The open decisions that it settles. Votes count until the commit, so the leader may still change.',
      resolve: ({ settles }, _args, context) => settles.map((poll) => tallyOf(context, poll)),
    }),
  }),
});

builder.queryFields((t) => ({
  releaseEffect: t.field({
    type: PackageEffect,
    description: 'What `releaseWeek` would do now. If that would be refused, this gives the same error.',
    authScopes: { can: 'review' },
    args: { weekId: t.arg.id({ description: 'Default: the week that is held.' }) },
    resolve: (_root, { weekId }, { app }) => releaseEffect(app, weekId),
  }),
  publishEffect: t.field({
    type: PackageEffect,
    description: 'What `publishEdits` would do now. If that would be refused, this gives the same error.',
    authScopes: { can: 'operate' },
    resolve: (_root, _args, { app }) => publishEffect(app),
  }),
  rollbackEffect: t.field({
    type: RollbackEffect,
    description: 'What `rollBack` would do now. If that would be refused, this gives the same error.',
    authScopes: { can: 'operate' },
    args: { toWeek: t.arg.int({ required: true, description: 'An earlier week of the live season.' }) },
    resolve: (_root, { toWeek }, { app }) => rollbackEffect(app, toWeek),
  }),
  runEffect: t.field({
    type: RunEffect,
    description: 'What `runWeek` or `stageWeek` would do now. If that would be refused, this gives the same error.',
    authScopes: { can: 'operate' },
    args: {
      count: t.arg.int({ required: true, defaultValue: 1, description: 'How many weeks.' }),
      stage: t.arg.boolean({ required: true, defaultValue: false, description: 'For `stageWeek`.' }),
    },
    resolve: (_root, weeks, { app }) => runEffect(app, weeks),
  }),
}));
