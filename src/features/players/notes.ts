import type { Database } from '../../platform/database/database.ts';
import type { Periods } from './periods.ts';

const NOTES_AN_NPC = 5;

/** For each of these NPCs, the last note of the week's last few players, oldest first. So one cannot flood it. */
export async function notesIn(
  db: Database,
  { firstPeriod, lastPeriod }: Periods,
  npcIds: readonly string[],
): Promise<Map<string, string[]>> {
  const rows = await db.$queryRaw<{ npcId: string; notes: string[] }[]>`
    SELECT "npcId", array_agg(note ORDER BY age DESC) AS notes FROM (
      SELECT "npcId", note, row_number() OVER (PARTITION BY "npcId" ORDER BY "occurredAt" DESC, id DESC) AS age
      FROM (
        SELECT DISTINCT ON ("npcId", player) e.id, "npcId", note, "occurredAt"
        FROM "PlayerEvent" e JOIN "Deed" d ON d.id = e."deedId"
        WHERE period BETWEEN ${firstPeriod} AND ${lastPeriod} AND "npcId" = ANY(${npcIds}) AND note IS NOT NULL
        ORDER BY "npcId", player, "occurredAt" DESC, e.id DESC
      ) AS latest
    ) AS noted WHERE age <= ${NOTES_AN_NPC} GROUP BY "npcId"`;
  return new Map(rows.map(({ npcId, notes }) => [npcId, notes]));
}
