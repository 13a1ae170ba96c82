import { type FieldLocks, fieldLocksOf, isLocked } from '../../domain/story/field-locks.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { conflict } from './head.ts';

export async function loadFieldLocks(db: Transaction, seasonId: string): Promise<FieldLocks> {
  return fieldLocksOf(await db.fieldLock.findMany({ where: { seasonId } }));
}

/** For a run's commit, after it has taken the season's row: a lock set while it wrote may cover what it changed. */
export async function refuseNewFieldLocks(tx: Transaction, seasonId: string, known: FieldLocks): Promise<void> {
  const fieldLocks = await tx.fieldLock.findMany({ where: { seasonId } });
  if (fieldLocks.some(({ identity, field }) => !isLocked(known, identity, field)))
    throw conflict('Something was locked');
}
