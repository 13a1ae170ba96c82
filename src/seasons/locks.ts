import type { Transaction } from '../platform/database/database.ts';
import { isLocked, type Locks, locksOf } from '../story/locks.ts';
import { conflict } from './head.ts';

export async function loadLocks(db: Transaction, seasonId: string): Promise<Locks> {
  return locksOf(await db.fieldLock.findMany({ where: { seasonId } }));
}

/** For a run's commit, after it has taken the season's row: a lock set while it wrote may cover what it changed. */
export async function refuseNewLocks(tx: Transaction, seasonId: string, known: Locks): Promise<void> {
  const locks = await tx.fieldLock.findMany({ where: { seasonId } });
  if (locks.some(({ identity, field }) => !isLocked(known, identity, field))) throw conflict('Something was locked');
}
