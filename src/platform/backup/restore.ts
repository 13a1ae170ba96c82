import pg, { type PoolClient } from 'pg';
import { changingSchema, migrate, readMigrations } from '../database/migrate.ts';
import { othersAreConnected } from '../database/other-processes.ts';
import { TABLES } from '../database/tables.ts';
import { Failure } from '../failure.ts';
import { openLog } from '../log.ts';
import { connectDatabase } from '../platform.ts';
import type { Settings } from '../settings.ts';
import { type Header, readHeader } from './format.ts';
import { loadTables } from './load.ts';
import { abandonScratch, createScratch, loadUpgraded } from './upgrade.ts';

/** A server that was merely started has rows in these. A row in any other table is somebody's work. */
const FILLED_AT_START = ['World', 'Token', 'SignInCode', 'AuditEntry', 'Job'];

export interface Restore<T> {
  file: string;
  /** Whether a world that is there already may be destroyed. */
  replace: boolean;
  /** Sees the world that is about to be replaced. What it returns runs on the restored one, in the same transaction. */
  prepare(client: PoolClient, backup: Header): Promise<() => Promise<T>>;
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
  if (!(await othersAreConnected(client))) return;
  throw new Failure('DATABASE_IN_USE', 'Other World Forge processes use this database: stop them first.');
}

async function refuseToReplace(client: PoolClient): Promise<void> {
  for (const table of TABLES.filter((name) => !FILLED_AT_START.includes(name))) {
    if (!(await client.query(`SELECT FROM ${pg.escapeIdentifier(table)} LIMIT 1`)).rowCount) continue;
    const fix = 'use an empty data folder or DATABASE_URL, or add --replace to destroy it';
    throw new Failure('WORLD_EXISTS', `There is a world here already: ${fix}.`);
  }
}

/** Runs `load`, which replaces every row, and carries over from the old world what a backup must not undo. */
async function replaceWorld(client: PoolClient, load: () => Promise<number>): Promise<number> {
  const { rows: revoked } = await client.query('SELECT hash FROM "Token" WHERE "revokedAt" IS NOT NULL');

  const rows = await load();

  await client.query(
    `UPDATE "Token" SET "revokedAt" = now() AT TIME ZONE 'UTC' WHERE "revokedAt" IS NULL AND hash = ANY($1)`,
    [revoked.map(({ hash }) => hash)],
  );
  await client.query(`DELETE FROM "Token" WHERE origin = 'LOCAL'; DELETE FROM "SignInCode"`);
  // Whoever was running these is gone.
  await client.query(`UPDATE "Job" SET status = 'QUEUED' WHERE status = 'RUNNING'`);
  return rows;
}

/** Puts a backup of this release or an earlier one into the database, whole or not at all. */
export async function restoreWorld<T>(settings: Settings, { file, replace, prepare }: Restore<T>) {
  const backup = await readHeader(file);
  refuseOtherVersion(file, backup);
  const known = readMigrations();
  const later = known.slice(backup.migrations.length);
  const log = openLog(settings);
  const { pool, close } = await connectDatabase(settings, log);

  try {
    await migrate(pool, log);
    if (later.length) await createScratch(pool, known.slice(0, -later.length));
    return await changingSchema(pool, async (client) => {
      await refuseOtherProcesses(client);
      if (!replace) await refuseToReplace(client);
      const settle = await prepare(client, backup);
      const rows = await replaceWorld(client, () =>
        later.length ? loadUpgraded(client, file, backup, later) : loadTables(client, file, backup),
      );
      return { backup, rows, settled: await settle() };
    });
  } catch (error) {
    await abandonScratch(pool);
    throw error;
  } finally {
    await close();
  }
}
