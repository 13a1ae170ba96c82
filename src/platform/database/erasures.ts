import type { PoolClient } from 'pg';

/** SQL for what is kept in place of an id. The world's id is in it, so it matches no hash that is kept elsewhere. */
export const hashed = (id: string): string =>
  `left(encode(sha256(convert_to((SELECT id FROM "World") || ${id}, 'UTF8')), 'hex'), 32)`;

/** SQL for whether the event `e` was erased: it is one that the player had then, or it happened before then. */
export const IS_ERASED = `EXISTS (SELECT FROM "Erasure" x WHERE x.player = ${hashed('e."playerId"')}
  AND (e."occurredAt" <= x."erasedAt" OR ${hashed('e.id')} = ANY(x.events)))`;

export const MERGE_ERASURES = `ON CONFLICT (player) DO UPDATE SET "erasedAt" = greatest("Erasure"."erasedAt", excluded."erasedAt"),
  events = ARRAY(SELECT DISTINCT unnest("Erasure".events || excluded.events))`;

/** SQL that deletes all that is stored of the players in the array `$1`, takes them out of the sums, and counts their `events`. */
export const FORGET_PLAYERS = `WITH
  records AS (DELETE FROM "PlayerRecord" WHERE id = ANY($1::text[]) RETURNING number, counters || past AS counters),
  sums AS (
    UPDATE "PlayerCount" c SET players = c.players - gone.players
    FROM (SELECT id, count(*) AS players FROM records, unnest(counters) AS id GROUP BY id) AS gone WHERE c.id = gone.id
  ),
  uncounted AS (DELETE FROM "UncountedPlayer" WHERE id = ANY($1::text[])),
  votes AS (DELETE FROM "Vote" WHERE "playerId" = ANY($1::text[])),
  unmatched AS (DELETE FROM "UnmatchedEvent" WHERE "playerId" = ANY($1::text[])),
  events AS (DELETE FROM "PlayerEvent" WHERE player = ANY(ARRAY(SELECT number FROM records)) RETURNING id)
  SELECT count(*)::int AS events FROM events`;

/** Reads the erasures of a world that a restore is about to replace. Gives the function that makes them again. */
export async function keepErasures(client: PoolClient): Promise<() => Promise<void>> {
  const { rows } = await client.query('SELECT json_agg(x)::text AS erasures FROM "Erasure" x');
  const { erasures } = rows[0];
  return async () => {
    if (!erasures) return;
    const kept = 'SELECT * FROM json_populate_recordset(NULL::"Erasure", $1)';
    // An erasure that the backup has too came before it, so what it holds of that player is later play.
    const { rows: players } = await client.query<{ id: string }>(
      `SELECT p.id FROM (
         SELECT id FROM "PlayerRecord" UNION SELECT "playerId" FROM "UnmatchedEvent"
       ) AS p JOIN (${kept}) AS k ON k.player = ${hashed('p.id')}
       WHERE NOT EXISTS (SELECT FROM "Erasure" x WHERE x.player = k.player AND x."erasedAt" >= k."erasedAt")`,
      [erasures],
    );
    await client.query(FORGET_PLAYERS, [players.map(({ id }) => id)]);
    await client.query(`INSERT INTO "Erasure" ${kept} ${MERGE_ERASURES}`, [erasures]);
  };
}
