import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg, { type Pool, type PoolClient } from 'pg';
import { Failure } from '../failure.ts';
import type { Log } from '../log.ts';
import { othersAreConnected, schemaMark } from './other-processes.ts';

const FOLDER = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
const NAME = /^\d+_\w+$/;
/** The lock and the table are Prisma Migrate's own, so its tools agree with ours. */
const LOCK = 72_707_369;
const MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** In the order of their names, as Prisma Migrate has it. Whatever else has been left in the folder is passed over. */
export function readMigrations(folder = FOLDER): Migration[] {
  const fileOf = (name: string): string => join(folder, name, 'migration.sql');
  const names = readdirSync(folder).filter((name) => NAME.test(name) && existsSync(fileOf(name)));
  return names.sort().map((name) => {
    // A checkout on Windows may have changed the line ends, and must still open the same database.
    const sql = readFileSync(fileOf(name), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

export async function createMigrationsTable(client: PoolClient): Promise<void> {
  await client.query(MIGRATIONS_TABLE);
}

/** What the database still lacks. A database from another version is refused. */
async function findPending(client: PoolClient, known: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<Omit<Migration, 'sql'>>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL',
  );
  const foreign = applied.find(
    (row) => !known.some(({ name, checksum }) => name === row.name && checksum === row.checksum),
  );
  if (foreign) {
    throw new Failure(
      'DATA_FROM_OTHER_VERSION',
      `This database was made by a newer or different World Forge (migration ${foreign.name}): run that version, or use another data folder or DATABASE_URL.`,
    );
  }
  return known.filter(({ name }) => !applied.some((row) => row.name === name));
}

export async function applyMigrations(client: PoolClient, migrations: Migration[]): Promise<void> {
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql).catch((cause: unknown) => {
      if (!(cause instanceof pg.DatabaseError)) throw cause;
      const message = `Migration ${name} failed (${cause.message}), so nothing was upgraded: go on with the earlier release until that is mended.`;
      throw new Failure('UPGRADE_FAILED', message, { cause });
    });
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** Does all of the work or none. Processes that start together take turns. */
export async function changingSchema<T>(pool: Pool, work: (client: PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${LOCK})`);
    await createMigrationsTable(client);
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** Brings the schema up to date, and gives a new world its id. */
export function migrate(pool: Pool, log: Log): Promise<void> {
  return changingSchema(pool, async (client) => {
    const known = readMigrations();
    const pending = await findPending(client, known);
    // It checks the schema only as it starts, and would go on writing rows of the old shape.
    if (pending.length && (await othersAreConnected(client, schemaMark(known.length)))) {
      const message =
        'Another release of World Forge is using this database: stop all its processes, and then upgrade.';
      throw new Failure('DATABASE_IN_USE', message);
    }
    if (pending.length > 0 && pending.length < known.length)
      log.info({ migrations: pending.map(({ name }) => name) }, 'Upgrading the database');
    await applyMigrations(client, pending);
    await client.query('INSERT INTO "World" (id) SELECT $1 WHERE NOT EXISTS (SELECT FROM "World")', [randomUUID()]);
  });
}
