import type { Entity } from '../../domain/entities/entity.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { loadVersions } from './snapshots.ts';

/** How far back a writer is reminded of an NPC's goals. */
const GOAL_MEMORY_WEEKS = 26;

export interface WeekRange {
  readonly fromWeek?: number | null;
  readonly toWeek?: number | null;
}

export interface Sighting {
  readonly week: number;
  readonly entity: Entity;
}

/** These entities as players had them at the end of each published week, in order of week. */
export async function historyOf(
  db: Transaction,
  seasonId: string,
  identities: readonly string[],
  { fromWeek, toWeek }: WeekRange = {},
): Promise<Sighting[]> {
  const rows = await db.$queryRaw<{ week: number; id: string }[]>`
    WITH last AS (
      SELECT DISTINCT ON (week) week, "snapshotId" FROM "Package"
      WHERE "seasonId" = ${seasonId} AND week BETWEEN ${fromWeek ?? 0} AND ${toWeek ?? 2 ** 31 - 1}
      ORDER BY week, version DESC
    )
    SELECT last.week, member.id FROM last JOIN "Snapshot" s ON s.id = last."snapshotId", unnest(s."versionIds") AS member(id)
    WHERE member.id IN (SELECT id FROM "EntityVersion" WHERE identity = ANY(${identities}))
    ORDER BY last.week, member.id`;
  const entities = await loadVersions(
    db,
    rows.map(({ id }) => id),
  );
  return entities.map((entity, index) => ({ week: rows[index]?.week ?? 0, entity }));
}

/** Each NPC's goals before `week`, oldest first. */
export async function pastGoalsOf(
  db: Transaction,
  seasonId: string,
  week: number,
  npcIds: readonly string[],
): Promise<Map<string, string[]>> {
  const goals = new Map(npcIds.map((id) => [id, new Set<string>()]));
  for (const { entity } of await historyOf(db, seasonId, npcIds, { fromWeek: week - GOAL_MEMORY_WEEKS })) {
    if (entity.type === 'npc') goals.get(entity.id)?.add(entity.goal);
  }
  return new Map([...goals].map(([id, past]) => [id, [...past]]));
}
