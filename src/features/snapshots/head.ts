import type { Season, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { type NewSnapshot, saveSnapshot } from './snapshots.ts';

/** Someone else changed what this work was built on. Nothing was stored, and building it again may succeed. */
export function conflict(what: string): Failure {
  return new Failure('CONFLICT', `${what} in the meantime: look at it again, then try again.`);
}

export async function retryingConflicts<T>(work: () => Promise<T>, tries = 3): Promise<T> {
  for (let tried = 1; ; tried += 1) {
    try {
      return await work();
    } catch (error) {
      if (tried === tries || !(error instanceof Failure && error.code === 'CONFLICT')) throw error;
    }
  }
}

/** Compare and swap: moves the head only if the season still has the head and status that the caller saw. */
export async function moveHead(
  tx: Transaction,
  seen: Pick<Season, 'id' | 'headId' | 'status'>,
  to: string,
): Promise<void> {
  const where = { id: seen.id, headId: seen.headId, status: seen.status };
  const { count } = await tx.season.updateMany({ where, data: { headId: to } });
  if (count === 0) throw conflict('The season changed');
}

/** Stores a world as the child of the head that the caller saw, and makes it the head. */
export async function advanceHead(
  tx: Transaction,
  seen: Pick<Season, 'id' | 'headId' | 'status'>,
  next: Pick<NewSnapshot, 'kind' | 'world'>,
): Promise<string> {
  const snapshotId = await saveSnapshot(tx, { seasonId: seen.id, parentId: seen.headId, ...next });
  await moveHead(tx, seen, snapshotId);
  return snapshotId;
}
