import {
  refusalReport,
  selectionReport,
  type RuleTally as Tally,
  tensionReport,
  worldAsOf,
} from '../../features/analytics/reports.ts';
import { refusalsCsv, selectionsCsv, tensionCsv, WORLD_TABLES } from '../../features/analytics/tables.ts';
import type { PublishedPoint as Point } from '../../features/analytics/tension-history.ts';
import { beatIdsOf } from '../../features/analytics/tension-history.ts';
import { builder } from '../builder.ts';
import { beatsIn } from '../past.ts';
import type { View } from '../view.ts';
import { weeksVisibleTo } from '../visible-weeks.ts';
import { Diff, diffOf } from './diff.ts';
import { TensionPoint, weekRangeArgs } from './history.ts';
import { viewIn, World } from './world.ts';

const TensionReport = builder.objectRef<{ points: (Point & { view: View })[] }>('TensionReport').implement({
  description: 'How some relationships moved.',
  fields: (t) => ({
    points: t.expose('points', { type: [TensionPoint], description: 'One a published week.' }),
    csv: t.string({
      description: 'The same, as a table.',
      async resolve({ points }, _args, context) {
        const withBeats = points.map(async (point) => ({
          ...point,
          beats: await beatsIn(context, point.view, beatIdsOf(point.moves)),
        }));
        return tensionCsv(await Promise.all(withBeats));
      },
    }),
  }),
});

const RuleTally = builder.objectRef<Tally>('RuleTally').implement({
  description: "The writer's tries that one rule sent back.",
  fields: (t) => ({
    code: t.exposeString('code', { description: 'The rule.' }),
    refused: t.exposeInt('refused', { description: 'Tries at changes that were never made.' }),
    repaired: t.exposeInt('repaired', { description: 'Tries that a later one put right.' }),
  }),
});

const RefusalReport = builder.objectRef<{ rules: Tally[] }>('RefusalReport').implement({
  description: 'Refused mutations by rule.',
  fields: (t) => ({
    rules: t.expose('rules', { type: [RuleTally], description: 'The busiest rule first.' }),
    csv: t.string({ description: 'The same, as a table.', resolve: ({ rules }) => refusalsCsv(rules) }),
  }),
});

builder.prismaObjectFields('Season', (t) => {
  const npc = t.arg.string({ description: 'An NPC, by name or id.' });
  return {
    tensionReport: t.field({
      type: TensionReport,
      description:
        'The relationships of an NPC, a pair or a faction over the weeks. With none of them, all relationships.',
      args: {
        npc,
        otherNpc: t.arg.string({ description: 'With `npc`, only what lies between these two.' }),
        faction: t.arg.string({ description: 'Only relationships of those now known to serve it. By name or id.' }),
        ...weekRangeArgs,
      },
      async resolve(season, ask, context) {
        const view = await viewIn(context, season);
        const points = await tensionReport(context.app.db, season.id, view.world, ask);
        return { points: points.map((point) => ({ ...point, view })) };
      },
    }),
    refusalReport: t.field({
      type: RefusalReport,
      description: 'What the gate sent back in its weeks.',
      args: weekRangeArgs,
      resolve: async ({ id }, range, context) => ({
        rules: await refusalReport(context.app.db, { seasonId: id, ...weeksVisibleTo(context) }, range),
      }),
    }),
    selectionCsv: t.string({
      description:
        'Every score with its factors, as a table. `Npc.selections` and `Week.selections` give them as objects.',
      args: { npc, ...weekRangeArgs },
      async resolve(season, ask, context) {
        const { world } = await viewIn(context, season);
        const weeks = { seasonId: season.id, ...weeksVisibleTo(context) };
        return selectionsCsv(world, await selectionReport(context.app.db, weeks, world, ask));
      },
    }),
    diffWeeks: t.field({
      type: Diff,
      description: 'What differs between the ends of two weeks.',
      args: {
        from: t.arg.int({ required: true, description: 'One week.' }),
        to: t.arg.int({ required: true, description: 'The other.' }),
      },
      async resolve({ id }, { from, to }, context) {
        const asOf = (week: number) => worldAsOf(context.app.db, { seasonId: id, ...weeksVisibleTo(context) }, week);
        return diffOf(context, await asOf(from), await asOf(to));
      },
    }),
  };
});

const WorldTable = builder.enumType('WorldTable', {
  description: 'A part of a snapshot that can be had as a table.',
  values: {
    NPCS: { value: 'npcs', description: 'The cast, with goals and locations.' },
    RELATIONSHIPS: { value: 'relationships', description: 'Scores and reasons.' },
    BEATS: { value: 'beats', description: 'The beats that it holds, with their effects.' },
    LINES: { value: 'lines', description: 'Dialogue.' },
  },
});

builder.interfaceField(World, 'csv', (t) =>
  t.string({
    description: 'A part of this snapshot as a table, in which text stays text in a spreadsheet.',
    args: { of: t.arg({ type: WorldTable, required: true, description: 'Which part.' }) },
    resolve: async (holder, { of }, context) => WORLD_TABLES[of]((await viewIn(context, holder)).world),
  }),
);
