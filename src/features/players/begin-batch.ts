import type { Deed } from '../../domain/quests/steps.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { type DeedIds, deedIdsFrom, knownDeeds } from './deed-ids.ts';
import { erasedPlayers } from './erase.ts';
import { lockEvents, OPEN_PERIOD } from './periods.ts';
import { type PlayerRecords, recordsFrom, storedRecords } from './player-records.ts';
import { catchUp, newerCounters, type Register } from './register.ts';

export interface BatchState {
  readonly period: number;
  /** The newest package's. */
  readonly snapshotId: string | null;
  readonly version: number | null;
  /** Those of the players who have ever been erased. */
  readonly erasedIds: readonly string[];
  readonly records: PlayerRecords;
  readonly deedIds: DeedIds;
}

type Found = Pick<BatchState, 'period' | 'snapshotId' | 'version'> &
  Record<'erased' | 'counters' | 'records' | 'deeds', string>;

/**
 * Makes other batches, freezes and erasures wait, and reads all that a batch of these players and deeds needs. It is one
 * statement, since each costs as much as storing twenty events.
 */
export async function beginBatch(
  tx: Transaction,
  register: Register,
  playerIds: readonly string[],
  deeds: readonly Deed[],
): Promise<BatchState> {
  await lockEvents(tx);
  const [{ erased, records, counters, deeds: known, ...found }] = await tx.$queryRaw<[Found]>`
    WITH players AS (SELECT * FROM string_to_table(${playerIds.join('\n')}, E'\n') WITH ORDINALITY AS asked(id, at))
    SELECT (${OPEN_PERIOD}) AS period, "snapshotId", version, (${erasedPlayers}) AS erased, (${storedRecords}) AS records,
      (${newerCounters(register)}) AS counters, (${knownDeeds(deeds)}) AS deeds
    FROM (SELECT max(version) AS version FROM "Package") AS newest LEFT JOIN "Package" USING (version)`;
  if (!catchUp(register, counters)) return beginBatch(tx, register, playerIds, deeds);
  return {
    ...found,
    erasedIds: JSON.parse(erased),
    records: recordsFrom(records, register, playerIds),
    deedIds: await deedIdsFrom(known, tx, deeds),
  };
}
