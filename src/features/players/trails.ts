import { LONGEST_TRAIL, type Trail } from '../../domain/director/intent/guess.ts';
import type { Database } from '../../platform/database/database.ts';
import { REPLY } from './event.ts';
import type { Periods } from './periods.ts';

/** A share of so many players is within one point of the whole crowd's, nineteen times in twenty. */
const LARGEST_SAMPLE = 10_000;
const PLAYERS_A_PAGE = 500;

type Packed = [type: string, npcId: string | null, questKey: string | null, targetId: string | null];

/** All who played in the periods or, of more than `most`, those whose ids hash lowest. Each week has another hash. */
async function samplePlayers(db: Database, { firstPeriod, lastPeriod }: Periods, most: number): Promise<number[]> {
  const [sample] = await db.$queryRaw<{ numbers: number[] }[]>`
    SELECT to_json(ARRAY(
      SELECT number FROM "PlayerRecord" r WHERE period >= ${firstPeriod} AND (period <= ${lastPeriod} OR EXISTS (
        SELECT FROM "PlayerEvent" e WHERE e.player = r.number AND e.period BETWEEN ${firstPeriod} AND ${lastPeriod} OFFSET 0
      )) ORDER BY md5(${String(firstPeriod)} || id) COLLATE "C" LIMIT ${most}
    )) AS numbers`;
  return sample?.numbers ?? [];
}

/**
 * The trails of a week's players, a page at a time. A trail reaches back into earlier weeks but has a fixed length, so
 * neither a large crowd nor one flood of events is ever in memory.
 */
export async function* trailsIn(db: Database, periods: Periods, most = LARGEST_SAMPLE): AsyncGenerator<Trail[]> {
  const players = await samplePlayers(db, periods, most);
  for (let at = 0; at < players.length; at += PLAYERS_A_PAGE) {
    const rows = await db.$queryRaw<{ trail: Packed[] }[]>`
      SELECT to_json(ARRAY(
        SELECT json_build_array(type, "npcId", "questKey", "targetId") FROM (
          SELECT e.id, "occurredAt", type, "npcId", "questKey", "targetId"
          FROM "PlayerEvent" e, LATERAL (SELECT * FROM "Deed" WHERE id = e."deedId" OFFSET 0) AS d
          WHERE e.player = sampled AND period <= ${periods.lastPeriod} AND type <> ${REPLY}
          ORDER BY period DESC, "occurredAt" DESC, e.id DESC LIMIT ${LONGEST_TRAIL}
        ) AS newest ORDER BY "occurredAt", id
      )) AS trail FROM unnest(${players.slice(at, at + PLAYERS_A_PAGE)}::int[]) AS sampled`;
    yield rows.map(({ trail }) =>
      trail.map(([type, npcId, questKey, targetId]) => ({ type, npcId, questKey, targetId })),
    );
  }
}
