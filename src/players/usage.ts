import type { Database } from '../platform/database/database.ts';

const NOTES_AN_NPC = 5;

export interface SeasonWeek {
  readonly seasonId: string;
  readonly week: number;
}

/** Gives this week every event that no week has counted, however late it came. Later ones go to the next week. */
export async function freezeEvents(db: Database, { seasonId, week }: SeasonWeek): Promise<void> {
  await db.playerEvent.updateMany({ where: { seasonId: null }, data: { seasonId, week } });
}

/** From 0 to 1: each NPC's players, over those of the most visited. Players are counted, so one cannot flood it. */
export async function usageIn(
  db: Database,
  { seasonId, week }: SeasonWeek,
  npcIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ npcId: string; players: number }[]>`
    SELECT "npcId", count(DISTINCT "playerId")::int AS players FROM "PlayerEvent"
    WHERE "seasonId" = ${seasonId} AND week = ${week} AND "npcId" = ANY(${npcIds}) GROUP BY "npcId"`;
  const most = Math.max(...rows.map(({ players }) => players));
  return new Map(rows.map(({ npcId, players }) => [npcId, players / most]));
}

/** The last few notes on each of these NPCs in the week, oldest first. */
export async function notesIn(
  db: Database,
  { seasonId, week }: SeasonWeek,
  npcIds: readonly string[],
): Promise<Map<string, string[]>> {
  const rows = await db.$queryRaw<{ npcId: string; notes: string[] }[]>`
    SELECT npc AS "npcId", ARRAY(
      SELECT note FROM "PlayerEvent"
      WHERE "seasonId" = ${seasonId} AND week = ${week} AND "npcId" = npc AND note IS NOT NULL
      ORDER BY "occurredAt" DESC, id DESC LIMIT ${NOTES_AN_NPC}
    ) AS notes FROM unnest(${npcIds}::text[]) AS npc`;
  return new Map(rows.map(({ npcId, notes }) => [npcId, notes.reverse()]));
}
