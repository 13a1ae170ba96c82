import { find } from '../../domain/world/world.ts';
import { startWeeks } from '../../features/weekly/weeks-job.ts';
import type { Week as WeekRow } from '../../platform/database/database.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { seeAll, viewOf } from '../view.ts';
import { weeksVisibleTo } from '../visible-weeks.ts';
import { basisArgs } from './basis.ts';
import { Npc } from './entity.ts';
import { Job } from './job.ts';
import { Package } from './package.ts';
import { World } from './world.ts';

const WeekStatus = builder.enumType('WeekStatus', {
  description: 'Whether players have had a week.',
  values: {
    HELD: { description: 'Built and on the staging channel, waiting for its release.' },
    PUBLISHED: { description: 'Released.' },
    DISCARDED: { description: 'Thrown away while it was held.' },
  },
});

const packagesOf = batched(async ({ app }, weeks: readonly { seasonId: string; number: number }[]) => {
  const OR = weeks.map(({ seasonId, number }) => ({ seasonId, week: number }));
  const all = await app.db.package.findMany({ where: { OR }, orderBy: { version: 'asc' } });
  return OR.map(({ seasonId, week }) => all.filter((one) => one.seasonId === seasonId && one.week === week));
});

/** The last package of a published week. */
const latestPackageOf = async (context: Context, week: WeekRow) =>
  week.status === 'PUBLISHED' ? (await packagesOf(context, week)).at(-1) : null;

export const Week = builder.prismaObject('Week', {
  description: 'One turn of the weekly cycle, and the snapshot that it ended with. Week 0 is the approved season.',
  interfaces: [World],
  authScopes: ({ status }) => ({ can: status === 'PUBLISHED' ? 'read' : 'secrets' }),
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the week.' }),
    season: t.relation('season', { description: 'The season that it belongs to.' }),
    number: t.exposeInt('number', { description: 'From 0.' }),
    status: t.expose('status', { type: WeekStatus, description: 'Whether players have had it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was built.' }),
    publishedAt: t.expose('publishedAt', {
      type: 'DateTime',
      nullable: true,
      description:
        "When it was published. Player events change week at its first package's `releasedAt`, which can differ by a moment.",
    }),
    packages: t.field({
      type: [Package],
      description: 'Its package, then any corrections and rollbacks made during it.',
      resolve: (week, _args, context) => (week.status === 'PUBLISHED' ? packagesOf(context, week) : []),
    }),
    latestPackage: t.field({
      type: Package,
      nullable: true,
      description:
        "The week as players last had it, with its corrections and rollbacks. The week's own snapshot is as it was first released. Null until then.",
      resolve: (week, _args, context) => latestPackageOf(context, week),
    }),
    newGoals: t.field({
      type: [Npc],
      description:
        'Those who have a new goal from it, as players last had them. A change that was refused, dropped, locked out or rolled back within the week is not one.',
      async resolve(week, _args, context) {
        const view = await viewOf(context, (await latestPackageOf(context, week)) ?? week);
        const { world: base } = await viewOf(context, { seasonId: week.seasonId, snapshotId: week.baseId });
        return seeAll(
          view,
          view.world.npcs,
          ({ id, goal, changedInWeek }) =>
            week.number > 0 && changedInWeek === week.number && goal !== find(base, 'npc', id)?.goal,
        );
      },
    }),
  }),
});

builder.prismaObjectFields('Season', (t) => ({
  weeks: t.relatedConnection(
    'weeks',
    {
      cursor: 'id',
      totalCount: true,
      description: 'Its weeks, newest first. An access role that sees no secrets gets only the published ones.',
      query: (_args, context) => ({ where: weeksVisibleTo(context), orderBy: { number: 'desc' } }),
    },
    { name: 'WeekConnection' },
    { name: 'WeekEdge' },
  ),
  week: t.prismaField({
    type: Week,
    nullable: true,
    description: 'One of its weeks, with the snapshot of that week.',
    args: { number: t.arg.int({ description: 'Default: the last one published.' }) },
    resolve: (query, { id }, { number }, context) =>
      context.app.db.week.findFirst({
        ...query,
        where: {
          seasonId: id,
          ...(typeof number === 'number' ? { number, ...weeksVisibleTo(context) } : { status: 'PUBLISHED' }),
        },
        orderBy: { number: 'desc' },
      }),
  }),
}));

builder.mutationField('runWeek', (t) =>
  t.field({
    type: Job,
    description:
      "Runs the live season's next week now. The schedule stays as it is. The job's outcome is a `WeeksMade`.",
    authScopes: { can: 'operate' },
    args: {
      count: t.arg.int({ required: true, defaultValue: 1, description: 'How many weeks, at most 1,000.' }),
      ...basisArgs,
    },
    resolve: (_root, { count, basis }, { app, by }) => startWeeks(app, { count, stage: false, basis }, by),
  }),
);
