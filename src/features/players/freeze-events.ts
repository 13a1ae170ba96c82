import { z } from 'zod';
import type { QuestResult, QuestSince } from '../../domain/director/quest-results.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import { readStored } from '../../platform/database/stored-json.ts';
import { lockEvents, OPEN_PERIOD, type Periods } from './periods.ts';

export interface SeasonWeek {
  readonly seasonId: string;
  readonly week: number;
}

const sumsSchema = z.object({
  players: z.int(),
  /** Players by NPC. */
  dealt: z.record(z.string(), z.int()),
  /** Players by their last ending of a quest, and the week of the season that took it in. */
  ended: z.array(z.object({ key: z.string(), week: z.int(), finished: z.boolean(), players: z.int() })),
});
export type WeekSums = z.infer<typeof sumsSchema>;

export interface FrozenEvents extends Periods {
  readonly sums: WeekSums;
}

async function readSums(
  tx: Transaction,
  seasonId: string,
  from: number,
  questKeys: readonly string[],
): Promise<WeekSums> {
  const recent = await tx.$queryRaw<{ subject: string; players: number }[]>`
    SELECT subject, sum(players)::int AS players FROM "PlayerCount"
    WHERE measure IN ('active', 'dealt') AND period >= ${from} AND players > 0 GROUP BY subject`;
  const { '': players = 0, ...dealt } = Object.fromEntries(recent.map((row) => [row.subject, row.players]));
  const ended = await tx.$queryRaw<WeekSums['ended']>`
    SELECT subject AS key, f.week, state = 'finished' AS finished, players
    FROM "EventFreeze" f JOIN "PlayerCount" c ON c.period BETWEEN f."firstPeriod" AND f."lastPeriod"
    WHERE f."seasonId" = ${seasonId} AND measure = 'ended' AND subject = ANY(${questKeys}) AND players > 0`;
  return { players, dealt, ended };
}

/**
 * Gives this week every event that no week has counted, however late it came. Later ones go to the next week, even if
 * this one is frozen again: runs that race then read the same sums, whichever of them is published.
 */
export function freezeEvents(db: Database, when: SeasonWeek, questKeys: readonly string[]): Promise<FrozenEvents> {
  const where = { seasonId_week: when };
  return db.$transaction(async (tx) => {
    await lockEvents(tx);
    const [{ lastPeriod }] = await tx.$queryRaw<[{ lastPeriod: number }]>`SELECT (${OPEN_PERIOD}) AS "lastPeriod"`;
    const known = await tx.eventFreeze.findUnique({ where });
    if (known?.sums) return { ...known, sums: readStored(sumsSchema, known.sums, 'sums of player events') };
    const periods = { firstPeriod: known?.firstPeriod ?? lastPeriod, lastPeriod };
    await tx.eventFreeze.upsert({ where, create: { ...when, ...periods }, update: periods });
    const sums = await readSums(tx, when.seasonId, periods.firstPeriod, questKeys);
    await tx.eventFreeze.update({ where, data: { sums } });
    return { ...periods, sums };
  });
}

/** From 0 to 1: each NPC's players, over those of the most visited. Players are counted, so one cannot flood it. */
export function usageIn({ dealt }: WeekSums, npcIds: readonly string[]): Map<string, number> {
  const visited = npcIds.flatMap((id) => (dealt[id] ? [[id, dealt[id]] as const] : []));
  const most = Math.max(...visited.map(([, players]) => players));
  return new Map(visited.map(([id, players]) => [id, players / most]));
}

/** How players ended each quest, by their last word on it among the events of the weeks after its `sinceWeek`. */
export function questResultsIn({ ended }: WeekSums, quests: readonly QuestSince[]): Map<string, QuestResult> {
  return new Map(
    quests.map(({ key, sinceWeek }) => {
      const result = { completed: 0, abandoned: 0 };
      for (const ending of ended)
        if (ending.key === key && ending.week > sinceWeek)
          result[ending.finished ? 'completed' : 'abandoned'] += ending.players;
      return [key, result];
    }),
  );
}
