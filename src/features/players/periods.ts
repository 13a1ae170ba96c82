import { Prisma, type Transaction } from '../../platform/database/database.ts';

const EVENTS_LOCK = 0xe7a5;

/** A run of periods. Events are stamped with the open one as they arrive, and a week's freeze ends it. */
export interface Periods {
  readonly firstPeriod: number;
  readonly lastPeriod: number;
}

export const OPEN_PERIOD = Prisma.sql`SELECT coalesce(max("lastPeriod"), 0) + 1 FROM "EventFreeze"`;

/**
 * Makes other batches, freezes and erasures wait until the transaction ends. Batches would queue for the sums that they
 * share in any case.
 */
export async function lockEvents(tx: Transaction): Promise<void> {
  await tx.$executeRawUnsafe(`SELECT pg_advisory_xact_lock(${EVENTS_LOCK})`);
}
