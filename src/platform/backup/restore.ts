import { setTimeout as sleep } from 'node:timers/promises';
import pg, { type PoolClient } from 'pg';
import { applyMigrations, changingSchema, findPending, readMigrations } from '../database/migrate.ts';
import { APPLICATION } from '../database/remote.ts';
import { Failure } from '../failure.ts';
import { openLog } from '../log.ts';
import { connectDatabase } from '../platform.ts';
import type { Settings } from '../settings.ts';
import { type Header, readHeader } from './format.ts';
import { loadTables } from './load.ts';

/** A server that was merely started has rows in these. A row in any other table is somebody's work. */
const FILLED_AT_START = ['World', 'Token', 'SignInCode', 'AuditEntry', 'Job'];
const LINGER_MS = 2000;

export interface Restore<T> {
  file: string;
  /** Whether a world that is there already may be destroyed. */
  replace: boolean;
  /** Runs last, in the same transaction. `replacedVersion` is the last package version of the same world as it stood here. */
  settle(client: PoolClient, backup: Header, replacedVersion: number): Promise<T>;
}

function refuseOtherVersion(file: string, { migrations }: Header): void {
  const known = readMigrations();
  const foreign = migrations.find(({ checksum }, index) => checksum !== known[index]?.checksum);
  if (!foreign) return;
  const message = `${file} was made by a newer or different World Forge (migration ${foreign.name}): restore it with that version.`;
  throw new Failure('DATA_FROM_OTHER_VERSION', message);
}

/** They hold parts of the old world in memory, and may be in the middle of a week. */
async function refuseOtherProcesses(client: PoolClient): Promise<void> {
  // The sessions of one that has just stopped take a moment to end.
  for (let waited = 0; waited < LINGER_MS; waited += 100) {
    await client.query('SELECT pg_stat_clear_snapshot()');
    const { rowCount } = await client.query(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE $1
       AND application_name <> current_setting('application_name')`,
      [`${APPLICATION} %`],
    );
    if (!rowCount) return;
    await sleep(100);
  }
  throw new Failure('DATABASE_IN_USE', 'Other World Forge processes use this database: stop them first.');
}

async function refuseToReplace(client: PoolClient, { tables }: Header): Promise<void> {
  for (const table of tables.filter((name) => !FILLED_AT_START.includes(name))) {
    if (!(await client.query(`SELECT FROM ${pg.escapeIdentifier(table)} LIMIT 1`)).rowCount) continue;
    const fix = 'use an empty data folder or DATABASE_URL, or pass --replace to destroy it';
    throw new Failure('WORLD_EXISTS', `There is a world here already: ${fix}.`);
  }
}

/** Leaves the schema as the backup's own version had it, and gives the migrations that came later. */
async function matchSchema(client: PoolClient, { migrations }: Header) {
  const later = readMigrations().slice(migrations.length);
  const pending = await findPending(client);
  if (pending.length < later.length) {
    const message =
      'This database is of a later version than the backup: restore into an empty data folder or database.';
    throw new Failure('DATA_FROM_OTHER_VERSION', message);
  }
  await applyMigrations(client, pending.slice(0, pending.length - later.length));
  return later;
}

/** Puts a backup into the database, whole or not at all. */
export async function restoreWorld<T>(settings: Settings, { file, replace, settle }: Restore<T>) {
  const backup = await readHeader(file);
  refuseOtherVersion(file, backup);
  const { pool, close } = await connectDatabase(settings, openLog(settings));

  return changingSchema(pool, async (client) => {
    await refuseOtherProcesses(client);
    const later = await matchSchema(client, backup);
    if (!replace) await refuseToReplace(client, backup);
    const { rows: replaced } = await client.query('SELECT "packageVersion" FROM "World" WHERE id = $1', [
      backup.worldId,
    ]);
    const { rows: revoked } = await client.query('SELECT hash FROM "Token" WHERE "revokedAt" IS NOT NULL');

    const rows = await loadTables(client, file, backup);
    await applyMigrations(client, later);

    await client.query(
      `UPDATE "Token" SET "revokedAt" = now() AT TIME ZONE 'UTC' WHERE "revokedAt" IS NULL AND hash = ANY($1)`,
      [revoked.map(({ hash }) => hash)],
    );
    await client.query(`DELETE FROM "Token" WHERE origin = 'LOCAL'; DELETE FROM "SignInCode"`);
    // The queue is not in a backup. Whatever looks as if its worker had died is put back in it.
    await client.query(
      `UPDATE "Job" SET status = 'RUNNING', "heartbeatAt" = NULL WHERE status IN ('QUEUED', 'RUNNING')`,
    );
    return { backup, rows, settled: await settle(client, backup, replaced[0]?.packageVersion ?? 0) };
  }).finally(close);
}
