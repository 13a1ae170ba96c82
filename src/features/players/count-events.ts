import type { Deed } from '../../domain/quests/steps.ts';
import { batchesOf } from '../../domain/world/groups.ts';
import { Prisma, type Transaction } from '../../platform/database/database.ts';
import { type Counter, countersOf, type Standing } from './counters.ts';
import type { StoredEvent } from './event.ts';
import { latestEventsOf } from './history.ts';
import { type PlayerRecord, type PlayerRecords, savingRecords } from './player-records.ts';
import { countStep, NO_STEPS, recountSteps, type Step, stepOf } from './quest-steps.ts';
import { keyOf, type Numbered, numbered, type Register } from './register.ts';
import { type Shipped, weekAt } from './shipped.ts';

/** Each may have thousands of events to read again. */
const RECOUNTED_AT_ONCE = 50;

/** What a deed comes to in a week and a period. It is worked out once for all the events that say the same. */
interface Meaning {
  readonly shipped: Shipped;
  readonly week: number;
  readonly period: number;
  readonly counters: readonly Numbered[];
  readonly step?: Step;
}

/** One transaction's changes to the sums. */
function openChanges(register: Register) {
  const made = new Map<string, Numbered>();
  const changes = new Map<number, number>();

  function entryFor(counter: Counter): Numbered {
    const key = keyOf(counter);
    const known = register.byKey.get(key) ?? made.get(key);
    if (known) return known;
    const entry = numbered(register.byId.length + made.size, counter);
    made.set(key, entry);
    return entry;
  }

  function join(record: PlayerRecord, entry: Numbered): void {
    const held = record.slots.get(entry.slot);
    if (held?.id === entry.id) return;
    if (held) changes.set(held.id, (changes.get(held.id) ?? 0) - 1);
    changes.set(entry.id, (changes.get(entry.id) ?? 0) + 1);
    record.slots.set(entry.slot, entry);
    record.changed = true;
  }

  const standingOf = (record: PlayerRecord): Standing => ({
    at: (slot) => record.slots.get(slot)?.counter,
    join: (counter) => join(record, entryFor(counter)),
  });

  async function save(
    tx: Transaction,
    records: PlayerRecords,
    liveSeasonId: string,
    alongside = Prisma.sql`SELECT`,
  ): Promise<void> {
    const added = [...made.values()].map(({ id, counter }) => ({ id, ...counter, players: changes.get(id) ?? 0 }));
    const moved = [...changes].filter(([id, by]) => by !== 0 && id < register.byId.length);
    await tx.$executeRaw`
      WITH alongside AS (${alongside}), records AS (${savingRecords(records, liveSeasonId)}), added AS (
        INSERT INTO "PlayerCount" SELECT * FROM json_populate_recordset(NULL::"PlayerCount", ${JSON.stringify(added)}::text::json)
      )
      UPDATE "PlayerCount" c SET players = c.players + moved.by
      FROM unnest(${`{${moved.map(([id]) => id)}}`}::text::int[], ${`{${moved.map(([, by]) => by)}}`}::text::int[]) AS moved(id, by)
      WHERE c.id = moved.id`;
  }

  return { entryFor, join, standingOf, save };
}

export interface Counting {
  /** In the order in which they are to count. */
  readonly events: readonly StoredEvent[];
  /** The statement that stores them, if they are not stored yet. It is sent with the sums' own where it can be. */
  readonly store?: Prisma.Sql;
  readonly seasonOf: (moment: Date) => Shipped;
  readonly liveSeasonId: string;
}

/** Adds new events to the running sums, and saves their players' records. */
export async function countEvents(
  tx: Transaction,
  register: Register,
  records: PlayerRecords,
  { events, store, seasonOf, liveSeasonId }: Counting,
): Promise<void> {
  if (events.length === 0) return;
  const { entryFor, join, standingOf, save } = openChanges(register);
  const meanings = new Map<Deed, Meaning>();

  function meaningOf({ deed, occurredAt, period }: StoredEvent): Meaning {
    const shipped = seasonOf(occurredAt);
    const week = weekAt(shipped, occurredAt);
    const known = meanings.get(deed);
    if (known?.shipped === shipped && known.week === week && known.period === period) return known;
    const when = { shipped, week, period };
    const meaning = { ...when, counters: countersOf(deed, when).map(entryFor), step: stepOf(deed, when) };
    meanings.set(deed, meaning);
    return meaning;
  }

  /** The players for whom a step has come out of order. */
  const disordered = new Set<PlayerRecord>();
  for (const event of events) {
    const record = records.get(event.playerId) as PlayerRecord;
    const { counters, step } = meaningOf(event);
    record.period = event.period;
    for (const entry of counters) join(record, entry);
    if (!step) continue;
    countStep(standingOf(record), step);
    const time = event.occurredAt.getTime();
    if (time < (record.steppedAt ?? time)) disordered.add(record);
    else {
      record.steppedAt = time;
      record.changed = true;
    }
  }
  if (disordered.size === 0) return save(tx, records, liveSeasonId, store);

  if (store) await tx.$executeRaw(store);
  for (const some of batchesOf([...disordered], RECOUNTED_AT_ONCE)) {
    const pasts = await latestEventsOf(
      tx,
      some.map(({ number }) => number),
      NO_STEPS,
    );
    for (const record of some) {
      const steps = (pasts.get(record.number) ?? []).flatMap(({ occurredAt, period, ...deed }) => {
        const shipped = seasonOf(occurredAt);
        return stepOf(deed, { shipped, week: weekAt(shipped, occurredAt), period }) ?? [];
      });
      recountSteps(standingOf(record), steps);
    }
  }
  await save(tx, records, liveSeasonId);
}
