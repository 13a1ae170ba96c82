import { Prisma } from '../../platform/database/database.ts';
import { isOfOneSeason } from './counters.ts';
import type { Numbered, Register } from './register.ts';

export interface PlayerRecord {
  /** What their events carry in place of their id. */
  readonly number: number;
  period: number;
  /** In milliseconds. */
  steppedAt: number | null;
  changed: boolean;
  readonly slots: Map<string, Numbered>;
}

/** By the players' ids. */
export type PlayerRecords = ReadonlyMap<string, PlayerRecord>;

type Packed = [number: number, counters?: number[], steppedAt?: number];

/** SQL for the records of the `players`, in order, as a JSON list. A new player is given a number. */
export const storedRecords = Prisma.sql`
  SELECT concat('[', string_agg('[' || coalesce(
    (SELECT concat_ws(',', number, to_json(counters), (1000 * date_part('epoch', "steppedAt"))::bigint)
     FROM "PlayerRecord" r WHERE r.id = p.id),
    nextval('"PlayerRecord_number_seq"')::text
  ) || ']', ',' ORDER BY at), ']') FROM players p`;

export function recordsFrom(found: string, register: Register, playerIds: readonly string[]): PlayerRecords {
  const packed: Packed[] = JSON.parse(found);
  return new Map(
    packed.map(([number, counters = [], steppedAt = null], at) => {
      const slots = new Map<string, Numbered>();
      for (const id of counters) {
        const entry = register.byId[id];
        if (entry) slots.set(entry.slot, entry);
      }
      return [playerIds[at] as string, { number, period: 0, steppedAt, changed: false, slots }];
    }),
  );
}

/** The statement that stores the records which have changed. */
export function savingRecords(records: PlayerRecords, liveSeasonId: string): Prisma.Sql {
  const rows: string[] = [];
  for (const [id, { number, period, steppedAt, changed, slots }] of records) {
    if (!changed) continue;
    const [counters, past]: [number[], number[]] = [[], []];
    for (const { id: counterId, counter } of slots.values())
      (isOfOneSeason(counter) && counter.seasonId !== liveSeasonId ? past : counters).push(counterId);
    rows.push(`${id}\t${number}\t${period}\t{${counters}}\t${past.length > 0 ? `{${past}}` : ''}\t${steppedAt ?? ''}`);
  }
  // A `past` that is left as it is costs nothing to keep, however long it has grown.
  return Prisma.sql`
    INSERT INTO "PlayerRecord" AS r (id, number, period, counters, past, "steppedAt")
    SELECT cell[1], cell[2]::int, cell[3]::int, cell[4]::int[], cell[5]::int[], timestamp 'epoch' + cell[6]::bigint * interval '1 ms'
    FROM (SELECT string_to_array(line, E'\t', '') AS cell FROM string_to_table(${rows.join('\n')}, E'\n') AS line OFFSET 0) AS lines
    ON CONFLICT (id) DO UPDATE SET period = excluded.period, counters = excluded.counters, "steppedAt" = excluded."steppedAt",
      past = CASE WHEN excluded.past IS NULL THEN r.past ELSE r.past || excluded.past END`;
}
