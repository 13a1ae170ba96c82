import type { Transaction } from '../../platform/database/database.ts';
import type { BatchState } from './begin-batch.ts';
import type { StoredEvent } from './event.ts';
import type { PlayerRecords } from './player-records.ts';

/** Those whose id an event of another player has. */
async function clashingAmong(tx: Transaction, seen: readonly StoredEvent[], records: PlayerRecords) {
  const firsts = await tx.$queryRaw<{ id: string; player: number }[]>`
    SELECT id, (SELECT player FROM "PlayerEvent" e WHERE e.id = packed_id(seen.id))
    FROM string_to_table(${seen.map(({ id }) => id).join('\n')}, E'\n') AS seen(id)`;
  const owners = new Map(firsts.map(({ id, player }) => [id, player]));
  return seen.filter(({ id, playerId }) => owners.get(id) !== records.get(playerId)?.number);
}

/** Gives the events that were not stored because their id had been seen, and those of them that are no repeat. */
export async function storeEvents(
  tx: Transaction,
  events: readonly StoredEvent[],
  { period, records, deedIds }: BatchState,
): Promise<Record<'seen' | 'clashing', Set<StoredEvent>>> {
  // A column travels as one text, which costs both sides a fraction of what rows of JSON or a list of parameters do.
  const numbers = (of: (event: StoredEvent) => number | undefined): string => `{${events.map(of).join()}}`;
  const lines = (of: (event: StoredEvent) => string | null | undefined): string => events.map(of).join('\n');
  const [some] = await tx.$queryRaw<{ ids: string | null }[]>`
    WITH stored AS (
      INSERT INTO "PlayerEvent" ("occurredAt", period, "deedId", player, id, note)
      SELECT timestamp 'epoch' + ms * interval '1 ms', ${period}::int, deed, player, packed_id(id), note FROM (
        SELECT unnest(${numbers(({ occurredAt }) => occurredAt.getTime())}::text::bigint[]) AS ms,
          unnest(${numbers(({ deed }) => deedIds.get(deed))}::text::int[]) AS deed,
          unnest(${numbers(({ playerId }) => records.get(playerId)?.number)}::text::int[]) AS player,
          unnest(string_to_array(${lines(({ id }) => id)}, E'\n')) AS id,
          unnest(string_to_array(${lines(({ note }) => note)}, E'\n', '')) AS note
      ) AS sent ON CONFLICT DO NOTHING RETURNING id
    ) SELECT (SELECT string_agg(unpacked_id(id), E'\n') FROM stored) AS ids
    WHERE (SELECT count(*) FROM stored) < ${events.length}::int`;
  if (!some) return { seen: new Set(), clashing: new Set() };
  const unseen = new Set(some.ids?.split('\n'));
  const seen = events.filter(({ id }) => !unseen.delete(id));
  return { seen: new Set(seen), clashing: new Set(await clashingAmong(tx, seen, records)) };
}
