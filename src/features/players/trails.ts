import { LONGEST_TRAIL, type Trail } from '../../domain/director/intent/guess.ts';
import type { Database } from '../../platform/database/database.ts';
import type { SeasonWeek } from './usage.ts';

const PLAYERS_A_PAGE = 500;

type Packed = [type: string, npcId: string | null, questKey: string | null, targetId: string | null];

/**
 * The trails of all who played in a week, a page at a time. A trail reaches back into earlier weeks but has a fixed
 * length, so neither a large crowd nor one flood of events is ever in memory.
 */
export async function* trailsIn(db: Database, { seasonId, week }: SeasonWeek): AsyncGenerator<Trail[]> {
  for (let after = ''; ; ) {
    // Statistics from before the first freeze say that no event has a week. Given a plain IS NOT NULL, PostgreSQL 15
    // then reads the whole of the weeks' index for each player.
    const rows = await db.$queryRaw<{ playerId: string; trail: Packed[] }[]>`
      SELECT p."playerId", to_json(ARRAY(
        SELECT json_build_array(type, "npcId", "questKey", "targetId") FROM "PlayerEvent" e
        WHERE e."playerId" = p."playerId" AND num_nonnulls(e.week) > 0
        ORDER BY "occurredAt" DESC, id COLLATE "C" DESC LIMIT ${LONGEST_TRAIL}
      )) AS trail
      FROM (
        SELECT DISTINCT "playerId" FROM "PlayerEvent"
        WHERE "seasonId" = ${seasonId} AND week = ${week} AND "playerId" > ${after}
        ORDER BY "playerId" LIMIT ${PLAYERS_A_PAGE}
      ) p ORDER BY p."playerId"`;
    if (rows.length > 0) {
      yield rows.map(({ trail }) =>
        trail.reverse().map(([type, npcId, questKey, targetId]) => ({ type, npcId, questKey, targetId })),
      );
    }
    if (rows.length < PLAYERS_A_PAGE) return;
    after = rows.at(-1)?.playerId ?? '';
  }
}
