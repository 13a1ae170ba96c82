import { acceptMutation, dropMutation } from '../../features/live/drop-mutation.ts';
import { stageDraft } from '../../features/review/approve.ts';
import { refuseMoved } from '../../features/snapshots/basis.ts';
import { loadHeldWeek, WEEK_CHANGED } from '../../features/snapshots/held-week.ts';
import { findRebuild } from '../../features/weekly/overturn-week.ts';
import { startRefresh } from '../../features/weekly/refresh-week.ts';
import { clearWeek, discardWeek, releaseWeek } from '../../features/weekly/release-week.ts';
import { startWeeks } from '../../features/weekly/weeks-job.ts';
import type { Week as WeekRow } from '../../platform/database/database.ts';
import { REREAD } from '../../platform/events.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';
import { visibleHeldWeek } from '../visible-weeks.ts';
import { Approval } from './approval.ts';
import { basisArgs } from './basis.ts';
import { Job } from './job.ts';
import { WeekMutation } from './mutation.ts';
import { Week } from './week.ts';

builder.prismaObjectField('Season', 'heldWeek', (t) =>
  t.field({
    type: Week,
    nullable: true,
    description: 'The week that is built and not released. Null for an access role that sees no secrets.',
    resolve: ({ id }, _args, context) => visibleHeldWeek(context, id),
  }),
);

builder.prismaObjectFields('Week', (t) => ({
  version: t.exposeID('snapshotId', {
    description: 'Names this exact content. It changes with every edit to a held week.',
  }),
  clearedBy: t.exposeString('clearedBy', {
    nullable: true,
    description: 'For a week that was held, who released it or scheduled its release.',
  }),
  overturned: t.exposeBoolean('overturned', {
    description: 'Whether it was discarded at its release, because a decision had another winner by then.',
  }),
  rebuild: t.field({
    type: Job,
    nullable: true,
    description: 'For a week that was overturned when a person released it, the job that writes it again.',
    resolve: (week, _args, { app }) => (week.overturned ? findRebuild(app.db, week) : null),
  }),
}));

const heldArgs = builder.args((t) => ({
  weekId: t.id({ description: 'Default: the week that is held.' }),
  version: t.id({ description: 'Its `version` as you reviewed it. If it has changed since, you get STALE_VERSION.' }),
}));

async function onHeldWeek(
  { app }: Context,
  { weekId, version, basis }: { weekId?: string | null; version?: string | null; basis?: string | null },
  act: (week: WeekRow) => Promise<void>,
): Promise<WeekRow> {
  await refuseMoved(app.db, 'release', basis);
  const week = await loadHeldWeek(app.db, weekId);
  if (version && version !== week.snapshotId) {
    throw new Failure('STALE_VERSION', `Week ${week.number} has changed since you read it: read it again.`);
  }
  await act(week);
  return app.db.week.findUniqueOrThrow({ where: { id: week.id } });
}

builder.mutationFields((t) => {
  const mutationId = t.arg.id({ required: true, description: 'A mutation of the held week.' });
  return {
    stageWeek: t.field({
      type: Job,
      description:
        'Builds the next week now, and holds it on the staging channel. The schedule releases it, unless the season holds its weeks for review.',
      authScopes: { can: 'operate' },
      args: basisArgs,
      resolve: (_root, { basis }, { app, by }) => startWeeks(app, { count: 1, stage: true, basis }, by),
    }),
    stageDraft: t.field({
      type: Approval,
      description: 'Puts on the staging channel what approving this revision now would publish.',
      authScopes: { can: 'advise' },
      args: { approvalId: t.arg.id({ required: true, description: 'The revision.' }) },
      resolve: (_root, { approvalId }, { app }) => stageDraft(app, approvalId),
    }),
    releaseWeek: t.field({
      type: Week,
      description:
        'Publishes the held week, with the bytes that testers had and the final count of any votes. If a decision now has another winner, the week comes back `overturned`, and is written again.',
      authScopes: { can: 'review' },
      args: {
        ...heldArgs,
        ...basisArgs,
        onSchedule: t.arg.boolean({ description: 'Release it at the scheduled time, and not now.' }),
      },
      resolve: (_root, args, context) =>
        onHeldWeek(context, args, (week) =>
          (args.onSchedule ? clearWeek : releaseWeek)(context.app, week, context.by, args.basis),
        ),
    }),
    discardWeek: t.field({
      type: Week,
      description:
        'Throws the held week away, and takes it off the staging channel. The next run writes that week afresh.',
      authScopes: { can: 'review' },
      args: heldArgs,
      resolve: (_root, args, context) => onHeldWeek(context, args, (week) => discardWeek(context.app, week)),
    }),
    acceptMutation: t.prismaField({
      type: WeekMutation,
      description:
        'Records that you have read one mutation and want to keep it. A mutation that nobody has read still ships.',
      authScopes: { can: 'review' },
      args: { mutationId },
      async resolve(query, _root, args, { app, by }) {
        await acceptMutation(app, args.mutationId, by);
        return app.db.mutation.findUniqueOrThrow({ ...query, where: { id: args.mutationId } });
      },
    }),
    dropMutation: t.field({
      type: Job,
      description:
        'Takes one mutation out of the held week, with its beat. The news, and what spoke of it or is stale, is written again.',
      authScopes: { can: 'review' },
      args: { mutationId },
      resolve: (_root, args, { app, by }) => dropMutation(app, args.mutationId, by),
    }),
    refreshWeek: t.field({
      type: Job,
      description:
        "Has the writer redo the held week's stale lines, reasons, journals and news, except those that a person wrote or locked.",
      authScopes: { can: 'review' },
      args: { weekId: t.arg.id({ description: 'Default: the week that is held.' }) },
      resolve: async (_root, { weekId }, { app, by }) => startRefresh(app, await loadHeldWeek(app.db, weekId), by),
    }),
  };
});

builder.subscriptionField('weekChanged', (t) =>
  t.prismaField({
    type: Week,
    nullable: true,
    description:
      'Each week as it is built, edited, released or discarded. Null means that some were missed, or that your access role may not see this one: read the weeks again.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app }) => app.events.subscribe(WEEK_CHANGED),
    resolve(query, id, _args, { app, caller }) {
      const status = can(caller, 'secrets') ? undefined : 'PUBLISHED';
      return id === REREAD ? null : app.db.week.findUnique({ ...query, where: { id: String(id), status } });
    },
  }),
);
