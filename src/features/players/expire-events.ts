import type { Platform } from '../../platform/platform.ts';

const DAY_MS = 86_400_000;
/** A fraction of a second of the embedded database, whose one connection every request has to wait for. */
const PLAYERS_A_STATEMENT = 1000;

/**
 * If the operator has set a retention, deletes the events that a week published before then was made from. The sums and
 * the votes stay, and so does what an erasure needs to take a player out of them.
 */
export async function expireEvents(
  { db, settings: { keepEventsDays }, now }: Platform,
  signal: AbortSignal,
): Promise<void> {
  if (keepEventsDays === undefined) return;
  const before = new Date(now().getTime() - keepEventsDays * DAY_MS);
  await db.unmatchedEvent.deleteMany({ where: { receivedAt: { lte: before } } });
  const [read] = await db.$queryRaw<{ period: number | null }[]>`
    SELECT max("lastPeriod") AS period FROM "EventFreeze" f JOIN "Week" w ON w."seasonId" = f."seasonId" AND w.number = f.week
    WHERE w.status = 'PUBLISHED' AND w."publishedAt" <= ${before.toISOString()}::text::timestamp`;
  if (!read?.period) return;
  for (let after: string | null | undefined = ''; typeof after === 'string'; ) {
    signal.throwIfAborted();
    const [page]: { last: string | null }[] = await db.$queryRaw`
      WITH players AS (SELECT id, number FROM "PlayerRecord" WHERE id > ${after} ORDER BY id LIMIT ${PLAYERS_A_STATEMENT}),
      expired AS (
        DELETE FROM "PlayerEvent" WHERE player = ANY(ARRAY(SELECT number FROM players)) AND period <= ${read.period}
      ) SELECT max(id) AS last FROM players`;
    after = page?.last;
  }
}
