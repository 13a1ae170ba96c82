import { Prisma, type Transaction } from '../../platform/database/database.ts';
import { FORGET_PLAYERS, hashed, IS_ERASED, MERGE_ERASURES } from '../../platform/database/erasures.ts';
import type { Platform } from '../../platform/platform.ts';
import { lockEvents } from './periods.ts';
import { TALLY_CHANGED } from './votes.ts';

/** Deletes all that is stored under a player's id, takes them out of every running sum, and says how many events they had. */
export function erasePlayer({ db, events, now }: Platform, playerId: string): Promise<number> {
  return db.$transaction(async (tx) => {
    await lockEvents(tx);
    await tx.$executeRawUnsafe(
      `INSERT INTO "Erasure" (player, events, "erasedAt") VALUES (${hashed('$1::text')}, ARRAY(
         SELECT ${hashed('e.id')} FROM (
           SELECT unpacked_id(id) AS id FROM "PlayerEvent" WHERE player = (SELECT number FROM "PlayerRecord" WHERE id = $1)
           UNION SELECT id FROM "UnmatchedEvent" WHERE "playerId" = $1
         ) AS e
       ), $2::text::timestamp) ${MERGE_ERASURES}`,
      playerId,
      now().toISOString(),
    );
    const [forgotten] = await tx.$queryRawUnsafe<{ events: number }[]>(FORGET_PLAYERS, [playerId]);
    await events.publish(TALLY_CHANGED, '', tx);
    return forgotten?.events ?? 0;
  });
}

/** SQL for those of the `players` who have been erased, as a JSON list. Nearly every batch has none. */
export const erasedPlayers = Prisma.raw(`SELECT to_json(ARRAY(
  SELECT id FROM players p
  WHERE EXISTS (SELECT FROM "Erasure") AND EXISTS (SELECT FROM "Erasure" WHERE player = ${hashed('p.id')} OFFSET 0)
))::text`);

/** The events of a batch that the erasures of these players cover. */
export async function erasedAmong<Event extends { id: string; playerId: string; occurredAt?: Date | null }>(
  tx: Transaction,
  erasedIds: readonly string[],
  events: readonly Event[],
): Promise<Set<Event>> {
  if (erasedIds.length === 0) return new Set();
  const suspects = events.filter(({ playerId }) => erasedIds.includes(playerId));
  const rows = await tx.$queryRawUnsafe<{ at: number }[]>(
    `SELECT at FROM json_to_recordset($1::text::json) AS e(at int, id text, "playerId" text, "occurredAt" timestamp)
     WHERE ${IS_ERASED}`,
    JSON.stringify(suspects.map(({ id, playerId, occurredAt }, at) => ({ at, id, playerId, occurredAt }))),
  );
  return new Set(rows.flatMap(({ at }) => suspects[at] ?? []));
}
