import type { Deed } from '../../domain/quests/steps.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { type DeedIds, deedIdsFrom, knownDeeds } from './deed-ids.ts';
import { erasedPlayers } from './erase.ts';
import { lockEvents, OPEN_PERIOD } from './periods.ts';
import { type PlayerRecords, recordsFrom, storedRecords } from './player-records.ts';
import { catchUp, newerCounters, type Register } from './register.ts';
import { takenIds } from './store-events.ts';

export interface Named {
  readonly playerIds: readonly string[];
  readonly eventIds: readonly string[];
  readonly deeds: readonly Deed[];
}

export interface BatchState {
  readonly period: number;
  /** The newest package's. */
  readonly snapshotId: string | null;
  readonly version: number | null;
  /** Those of the players who have ever been erased. */
  readonly erasedIds: readonly string[];
  readonly records: PlayerRecords;
  readonly deedIds: DeedIds;
  /** By the ids that are taken, the number of the player whose event has it. */
  readonly owners: Map<string, number>;
}

type Found = Pick<BatchState, 'period' | 'snapshotId' | 'version'> &
  Record<'erased' | 'counters' | 'records' | 'known' | 'taken', string>;

/**
 * Makes other batches, freezes and erasures wait, and reads all that a batch needs of what it names. It is one
 * statement, since each costs as much as storing twenty events.
 */
export async function beginBatch(tx: Transaction, register: Register, named: Named): Promise<BatchState> {
  const { playerIds, eventIds, deeds } = named;
  await lockEvents(tx);
  const [{ erased, records, counters, known, taken, ...found }] = await tx.$queryRaw<[Found]>`
    WITH players AS (SELECT * FROM string_to_table(${playerIds.join('\n')}, E'\n') WITH ORDINALITY AS asked(id, at))
    SELECT (${OPEN_PERIOD}) AS period, "snapshotId", version, (${erasedPlayers}) AS erased, (${storedRecords}) AS records,
      (${newerCounters(register)}) AS counters, (${knownDeeds(deeds)}) AS known, (${takenIds(eventIds)}) AS taken
    FROM (SELECT max(version) AS version FROM "Package") AS newest LEFT JOIN "Package" USING (version)`;
  if (!catchUp(register, counters)) return beginBatch(tx, register, named);
  return {
    ...found,
    erasedIds: JSON.parse(erased),
    records: recordsFrom(records, register, playerIds),
    owners: new Map(JSON.parse(taken)),
    deedIds: await deedIdsFrom(known, tx, deeds),
  };
}
