import { Prisma } from '../../platform/database/database.ts';
import type { DeedIds } from './deed-ids.ts';
import type { StoredEvent } from './event.ts';
import type { PlayerRecords } from './player-records.ts';

/** SQL for those of the ids that a stored event has, each with its player's number, as a JSON list of pairs. */
export const takenIds = (ids: readonly string[]): Prisma.Sql => Prisma.sql`
  SELECT to_json(ARRAY(
    SELECT json_build_array(unpacked_id(id), player) FROM "PlayerEvent"
    WHERE id = ANY(ARRAY(SELECT packed_id(id) FROM (SELECT unnest(string_to_array(${ids.join('\n')}, E'\n')) AS id) AS sent))
  ))::text`;

/** The statement that stores events of one period, none of whose ids is taken. */
export function storing(
  events: readonly StoredEvent[],
  { period, records, deedIds }: { period: number; records: PlayerRecords; deedIds: DeedIds },
): Prisma.Sql {
  // A column travels as one text, which costs both sides a fraction of what rows of JSON or a list of parameters do.
  const numbers = (of: (event: StoredEvent) => number | undefined): string => `{${events.map(of).join()}}`;
  const lines = (of: (event: StoredEvent) => string | null | undefined): string => events.map(of).join('\n');
  // Small numbers are much the quicker to write out.
  const start = events[0]?.occurredAt.getTime() ?? 0;
  return Prisma.sql`
    INSERT INTO "PlayerEvent" ("occurredAt", period, "deedId", player, id, note)
    SELECT timestamp 'epoch' + (${start}::bigint + ms) * interval '1 ms', ${period}::int, deed, player, packed_id(id), note FROM (
      SELECT unnest(${numbers(({ occurredAt }) => occurredAt.getTime() - start)}::text::bigint[]) AS ms,
        unnest(${numbers(({ deed }) => deedIds.get(deed))}::text::int[]) AS deed,
        unnest(${numbers(({ playerId }) => records.get(playerId)?.number)}::text::int[]) AS player,
        unnest(string_to_array(${lines(({ id }) => id)}, E'\n')) AS id,
        unnest(string_to_array(${lines(({ note }) => note)}, E'\n', '')) AS note
    ) AS sent`;
}
