import type { Transaction } from '../../platform/database/database.ts';
import type { Counter, Measure } from '../players/counters.ts';
import { loadShipped, NOTHING_SHIPPED, type Shipped, type Span } from '../players/shipped.ts';
import type { WeekRange } from '../snapshots/history.ts';

export type Count = Counter & { readonly players: number };

/** A season's running sums of some measures, and all that it has shipped, which includes what nobody was counted for. */
export async function loadSeasonCounts(
  db: Transaction,
  seasonId: string,
  measures: readonly Measure[],
): Promise<{ shipped: Shipped; counts: Count[] }> {
  const newest = await db.package.findFirst({ where: { seasonId }, orderBy: { version: 'desc' } });
  const counts = await db.$queryRaw<Count[]>`
    SELECT measure, subject, week, state, met, players FROM "PlayerCount"
    WHERE "seasonId" = ${seasonId} AND measure = ANY(${measures}) AND players > 0`;
  return { shipped: newest ? await loadShipped(db, newest) : NOTHING_SHIPPED, counts };
}

/** Looks a count up by measure, subject and week. With no week, it is the whole season's. */
export function playersIn(counts: readonly Count[]): (measure: Measure, subject: string, week?: number) => number {
  const byKey = new Map(
    counts.map(({ measure, subject, week, players }) => [`${measure} ${subject} ${week ?? ''}`, players]),
  );
  return (measure, subject, week) => byKey.get(`${measure} ${subject} ${week ?? ''}`) ?? 0;
}

export const overlaps = ({ firstWeek, lastWeek }: Span, { fromWeek, toWeek }: WeekRange): boolean =>
  lastWeek >= (fromWeek ?? 0) && firstWeek <= (toWeek ?? lastWeek);

export const isWithin = (week: number, range: WeekRange): boolean =>
  overlaps({ firstWeek: week, lastWeek: week }, range);

/** From 0 to 1, in four places. */
export const shareOf = (part: number, whole: number): number =>
  whole > 0 ? Math.round((10_000 * part) / whole) / 10_000 : 0;
