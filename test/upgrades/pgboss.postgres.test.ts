import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyMigrations, readMigrations } from '../../src/platform/database/migrate.ts';
import { createServerDatabase } from '../support/database.ts';
import { readFixture } from './fixtures.ts';

const migration = readMigrations().filter(({ name }) => name.endsWith('_drop_pgboss'));
let database;
let client;

beforeAll(async () => {
  database = await createServerDatabase(process.env.TEST_DATABASE_URL);
  client = new pg.Client(database.url);
  await client.connect();
  await client.query(`${readFixture('0e2c171', 'postgres.sql.gz')}; RESET ALL`);
});
afterAll(() => client.end().finally(database.drop));

/** Migrates the release's database after a change to it, answers a question, and undoes it all. */
async function afterMigrating(change, question) {
  try {
    await client.query(`BEGIN; ${change}`);
    await applyMigrations(client, migration);
    return (await client.query(question)).rows;
  } finally {
    await client.query('ROLLBACK');
  }
}

test('the pgboss schema of the first release is dropped, and its unfinished jobs stay', async () => {
  const question = `SELECT status, to_regnamespace('pgboss') AS schema FROM "Job"
    WHERE status IN ('QUEUED', 'RUNNING') ORDER BY status`;
  expect(await afterMigrating('', question)).toEqual([
    { status: 'QUEUED', schema: null },
    { status: 'RUNNING', schema: null },
  ]);
});

test.each([
  ['has a queue of its own', `SELECT pgboss.create_queue('mail', '{}')`, []],
  ['has a message in a queue of the same name', `INSERT INTO pgboss.job (name, data) VALUES ('jobs', '7')`, [7]],
  ['made that queue first', `UPDATE pgboss.queue SET created_on = '2020-01-01'`, []],
  ['supervises it', 'UPDATE pgboss.version SET maintained_on = now()', []],
  ['has a view on it', 'CREATE VIEW waiting AS SELECT id FROM pgboss.job', []],
  ['has a table in it', 'CREATE TABLE pgboss.notes ()', []],
])('it is kept, less our own messages, if another program %s', async (_, change, left) => {
  expect((await afterMigrating(change, 'SELECT data FROM pgboss.job')).map(({ data }) => data)).toEqual(left);
});

test.each([
  ['of another version', 'ALTER TABLE pgboss.version DROP COLUMN maintained_on'],
  ['closed to us', 'CREATE ROLE forge; GRANT ALL ON ALL TABLES IN SCHEMA public TO forge; SET LOCAL ROLE forge'],
])('one that is %s does not stop the upgrade', async (_, change) => {
  expect(await afterMigrating(change, `SELECT to_regnamespace('pgboss')::text AS schema`)).toEqual([
    { schema: 'pgboss' },
  ]);
});
