import type { NpcScore } from '../../domain/story/selection.ts';
import { groupBy } from '../../domain/world/groups.ts';
import type { WeekRange } from '../../features/snapshots/history.ts';
import { pressureOf } from '../../features/weekly/stored-week.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { lookUp, viewOf } from '../view.ts';
import { weekOf } from '../week-of.ts';
import { Npc } from './entity.ts';
import { rangeKey, weekRangeArgs } from './history.ts';
import { MutationStatus } from './mutation.ts';
import { Week } from './week.ts';

const Pressure = builder.objectRef<NpcScore['pressure'][number]>('Pressure').implement({
  description: 'One reason for an NPC to change.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Such as `dormancy`, which grows until they are chosen.' }),
    value: t.exposeFloat('value', { description: 'What it adds to the pressure.' }),
  }),
});

const outcomeOf = batched(async ({ app }, chosen: readonly { weekId: string; npcId: string }[]) => {
  const weekId = { in: [...new Set(chosen.map((one) => one.weekId))] };
  const tries = await app.db.mutation.findMany({
    where: { weekId, pass: 'mutation', status: { not: 'REPAIRED' } },
    select: { weekId: true, targetId: true, status: true },
  });
  const outcomes = new Map(tries.map((one) => [`${one.weekId} ${one.targetId}`, one.status]));
  return chosen.map((one) => outcomes.get(`${one.weekId} ${one.npcId}`));
});

const Selection = builder.prismaObject('Selection', {
  description:
    'Why an NPC was or was not chosen in a week. Score = (tension − usage + 1) × (pressure + 1) × relevance × instability.',
  fields: (t) => ({
    week: t.field({ type: Week, description: 'The week.', resolve: (row, _args, context) => weekOf(context, row) }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'The NPC, as that week left them.',
      resolve: async (row, _args, context) =>
        lookUp(await viewOf(context, await weekOf(context, row)), 'npc', row.npcId),
    }),
    chosen: t.exposeBoolean('chosen', { description: 'Whether the writer was asked to change them.' }),
    outcome: t.field({
      type: MutationStatus,
      nullable: true,
      description: 'What became of their change: ACCEPTED, REFUSED or DROPPED. Null if they were not chosen.',
      resolve: (selection, _args, context) => (selection.chosen ? outcomeOf(context, selection) : null),
    }),
    reason: t.exposeString('reason', {
      description:
        'Chosen for `score`, for the `story`, or as `stale`, `overdue`, `revealed` or `forced`. Left as `outscored`, `spared` or `locked`.',
    }),
    rank: t.exposeInt('rank', { description: 'Their place by score, from 1.' }),
    score: t.exposeFloat('score', { description: 'The product of the factors.' }),
    tension: t.exposeFloat('tension', { description: 'Their worst relationship, from 0 to 1.' }),
    usage: t.exposeFloat('usage', { description: 'Their players over those of the most visited NPC.' }),
    pressure: t.field({
      type: [Pressure],
      description: 'The parts of the pressure.',
      resolve: pressureOf,
    }),
    relevance: t.exposeFloat('relevance', { description: 'How much the story needs them now.' }),
    instability: t.exposeFloat('instability', { description: 'Rises with their mutation level.' }),
  }),
});

builder.prismaObjectField('Week', 'selections', (t) =>
  t.relation('selections', {
    description: 'The whole cast by score, best first.',
    args: { chosen: t.arg.boolean({ description: 'Only those who were, or were not, chosen.' }) },
    query: ({ chosen }) => ({ where: { chosen: chosen ?? undefined }, orderBy: { rank: 'asc' } }),
  }),
);

const selectionsOf = batched(async ({ app }, asks: readonly (WeekRange & { seasonId: string; npcId: string })[]) => {
  const [{ seasonId, fromWeek, toWeek } = { seasonId: '' }] = asks;
  const number = { gte: fromWeek ?? undefined, lte: toWeek ?? undefined };
  const rows = await app.db.selection.findMany({
    where: { npcId: { in: asks.map(({ npcId }) => npcId) }, week: { seasonId, number, status: 'PUBLISHED' } },
    orderBy: { week: { number: 'asc' } },
  });
  const byNpc = groupBy(rows, ({ npcId }) => npcId);
  return asks.map(({ npcId }) => byNpc.get(npcId) ?? []);
});

builder.objectField(Npc, 'selections', (t) =>
  t.field({
    type: [Selection],
    description: 'Why they were or were not chosen, in each published week.',
    args: weekRangeArgs,
    resolve: ({ id, view: { seasonId } }, range, context) =>
      selectionsOf(context, { ...range, seasonId, npcId: id }, rangeKey(seasonId, range)),
  }),
);
