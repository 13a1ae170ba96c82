import { ends } from '../../domain/story/subplots.ts';
import { whyKept } from '../../domain/story/undo.ts';
import { readViolations } from '../../features/gate/verdicts.ts';
import { builtSnapshotId } from '../../features/snapshots/held-week.ts';
import { turnsOf } from '../../features/weekly/stored-week.ts';
import type { Week as WeekRow } from '../../platform/database/database.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { viewOf } from '../view.ts';
import { weekOf } from '../week-of.ts';
import { Entity } from './entity.ts';
import { Violation } from './verdict.ts';
import { Week } from './week.ts';
import { entityIn } from './world.ts';

export const MutationStatus = builder.enumType('MutationStatus', {
  description: 'What became of a proposed change.',
  values: {
    ACCEPTED: { description: 'It is part of the week.' },
    REPAIRED: { description: 'It was refused, and a later try was accepted.' },
    REFUSED: { description: 'It was refused, and changed nothing.' },
    DROPPED: { description: 'A person took it out of the held week.' },
  },
});

const builtSnapshotOf = batched(async ({ app }, weeks: readonly WeekRow[]) => {
  const built = weeks[0] ? await builtSnapshotId(app.db, weeks[0]) : '';
  return weeks.map(() => built);
});

export const WeekMutation = builder.prismaObject('Mutation', {
  name: 'WeekMutation',
  description: 'A change that the writer proposed in a week. Accepted lines are not listed here: see `lines`.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the mutation.' }),
    week: t.field({ type: Week, description: 'The week.', resolve: (row, _args, context) => weekOf(context, row) }),
    pass: t.exposeString('pass', {
      description:
        'What was being written: `plan` (a beat), `subplot`, `relationship`, `quest`, `journal`, `line` or `narration`. In a week from before beats, `mutation` is an NPC.',
    }),
    attempt: t.exposeInt('attempt', { description: 'Which try it was, from 1.' }),
    status: t.expose('status', { type: MutationStatus, description: 'What became of it.' }),
    reviewedBy: t.exposeString('reviewedBy', { nullable: true, description: 'Who accepted or dropped it by hand.' }),
    before: t.field({
      type: Entity,
      nullable: true,
      description: 'Its target before the week. Null if that is new.',
      async resolve(row, _args, context) {
        const { seasonId, baseId } = await weekOf(context, row);
        return entityIn(await viewOf(context, { seasonId, snapshotId: baseId }), row.targetId);
      },
    }),
    after: t.field({
      type: Entity,
      nullable: true,
      description: 'Its target after the week. Null if that ended, or never came to be.',
      resolve: async (row, _args, context) => entityIn(await viewOf(context, await weekOf(context, row)), row.targetId),
    }),
    built: t.field({
      type: Entity,
      nullable: true,
      description: 'Its target as the week was built, before anyone edited it or dropped anything.',
      async resolve({ weekId, targetId }, _args, context) {
        const week = await weekOf(context, { weekId });
        const snapshotId = await builtSnapshotOf(context, week, week.id);
        return entityIn(await viewOf(context, { seasonId: week.seasonId, snapshotId }), targetId);
      },
    }),
    ending: t.string({
      nullable: true,
      description: 'How its subplot ends, if it ends one.',
      resolve: async ({ weekId, targetId, status }, _args, context) =>
        status === 'ACCEPTED'
          ? turnsOf(await weekOf(context, { weekId })).find(
              ({ subplot, turn }) => subplot.id === targetId && ends(turn),
            )?.subplot.summary
          : null,
    }),
    keptBecause: t.string({
      nullable: true,
      description:
        'For an accepted mutation of a held week, why it cannot be dropped as the week stands. Null if it can.',
      async resolve({ weekId, targetId, status }, _args, context) {
        const week = await weekOf(context, { weekId });
        if (week.status !== 'HELD' || status !== 'ACCEPTED') return null;
        const base = await viewOf(context, { seasonId: week.seasonId, snapshotId: week.baseId });
        return whyKept(base.world, (await viewOf(context, week)).world, targetId);
      },
    }),
    proposal: t.expose('proposal', {
      type: 'JSON',
      nullable: true,
      ...nullWithoutSecrets,
      description:
        "The writer's answer, if it was refused. It may hold a secret, so an access role that sees no secrets gets null.",
    }),
    violations: t.field({
      type: [Violation],
      description: 'Why it was refused.',
      resolve: ({ violations }) => readViolations(violations),
    }),
  }),
});

builder.prismaObjectField('Week', 'mutations', (t) =>
  t.relatedConnection(
    'mutations',
    {
      cursor: 'id',
      totalCount: true,
      description: 'What the writer proposed, in the order that it was judged.',
      args: { status: t.arg({ type: MutationStatus, description: 'Only those with this outcome.' }) },
      query: ({ status }) => ({ where: { status: status ?? undefined }, orderBy: { position: 'asc' } }),
    },
    { name: 'WeekMutationConnection' },
    { name: 'WeekMutationEdge' },
  ),
);
