import { PrismaPg } from '@prisma/adapter-pg';
import type { Pool } from 'pg';
import { LONGEST_TRANSACTION_MS } from './connection.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';

export * from './generated/client.ts';

export type Database = PrismaClient;

/**
 * The embedded database has one connection. Inside a transaction, use only this handle: a call on the outer client
 * waits for the transaction to time out. Never hold one over a model call. A `Database` may be passed for one.
 */
export type Transaction = Prisma.TransactionClient;

export function createClient(pool: Pool): Database {
  // Prisma's 2 s and 5 s would fail a request that merely queued behind a large import.
  const transactionOptions = { maxWait: LONGEST_TRANSACTION_MS, timeout: LONGEST_TRANSACTION_MS };
  return new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions });
}
