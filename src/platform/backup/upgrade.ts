import type { Pool, PoolClient } from 'pg';
import { applyMigrations, changingSchema, createMigrationsTable, type Migration } from '../database/migrate.ts';
import type { Header } from './format.ts';
import { copyTables, loadTables } from './load.ts';

// A backup's rows fit the tables of its own release. So an older one is loaded into a schema beside the world's, meets
// the later migrations there, and is copied across. The world's tables stay, with any grants and views on them.
const SCRATCH = 'worldforge_restore';

const DROP_SCRATCH = `DROP SCHEMA IF EXISTS ${SCRATCH} CASCADE`;

async function inScratch<T>(client: PoolClient, work: () => Promise<T>): Promise<T> {
  const { rows } = await client.query<{ search_path: string }>('SHOW search_path');
  await client.query(`SET LOCAL search_path = ${SCRATCH}`);
  const result = await work();
  await client.query(`SELECT set_config('search_path', $1, true)`, [rows[0]?.search_path]);
  return result;
}

/** Makes the empty tables of a backup's release. It commits, since only then may a row hold a value added to an enum. */
export function createScratch(pool: Pool, migrations: Migration[]): Promise<void> {
  return changingSchema(pool, async (client) => {
    await client.query(`${DROP_SCRATCH}; CREATE SCHEMA ${SCRATCH}`);
    await inScratch(client, async () => {
      await createMigrationsTable(client);
      await applyMigrations(client, migrations);
    });
  });
}

/** Replaces the world's rows with the upgraded backup's, in the caller's transaction, and gives the backup's number. */
export async function loadUpgraded(client: PoolClient, file: string, backup: Header, later: Migration[]) {
  const rows = await inScratch(client, async () => {
    const loaded = await loadTables(client, file, backup);
    await applyMigrations(client, later);
    return loaded;
  });
  await copyTables(client, SCRATCH);
  await client.query(DROP_SCRATCH);
  return rows;
}

/** What a failed restore leaves is empty, and the next one drops it, so a failure here need not hide the first. */
export async function abandonScratch(pool: Pool): Promise<void> {
  await pool.query(DROP_SCRATCH).catch(() => {});
}
