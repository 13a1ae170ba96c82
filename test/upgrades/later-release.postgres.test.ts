import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { nameAt } from '../../scripts/released-migrations.ts';
import { readMigrations } from '../../src/platform/database/migrate.ts';
import { openLog } from '../../src/platform/log.ts';
import { connectDatabase } from '../../src/platform/platform.ts';
import { runCommand, startProgram } from '../support/command.ts';
import { createTestFolder } from '../support/platform.ts';
import { fixture } from './fixtures.ts';
import { createStoredFolder } from './stored.ts';

const FIRST = '0e2c171';
const BACKUP = fixture(FIRST, 'world.backup');

const NEXT = `
  ALTER TYPE "Role" ADD VALUE 'PROBE';
  ALTER TABLE "Comment" ADD COLUMN "probe" integer;
  UPDATE "Comment" SET "probe" = length("text");
  ALTER TABLE "Comment" ALTER COLUMN "probe" SET NOT NULL;`;
const AFTER_NEXT = 'ALTER TABLE "Comment" RENAME COLUMN "probe" TO "length";';
const FAILS_ON_COMMENTS = 'ALTER TABLE "Comment" ADD COLUMN "impossible" integer NOT NULL;';

const root = mkdtempSync(join(tmpdir(), 'worldforge-releases-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Today's build with more migrations. Gives the function that runs its command. */
function releaseWith(...later: string[]) {
  const path = mkdtempSync(join(root, 'release-'));
  for (const part of ['dist', 'prisma/migrations', 'package.json']) cpSync(part, join(path, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(path, 'node_modules'));
  for (const [index, sql] of later.entries()) {
    const folder = join(path, 'prisma/migrations', nameAt(readMigrations().length + index, 'probe'));
    mkdirSync(folder);
    writeFileSync(join(folder, 'migration.sql'), sql);
  }
  return (folder, ...args) => startProgram(join(path, 'dist/cli/main.js'), folder, args).finished;
}

const next = releaseWith(NEXT);
const afterNext = releaseWith(NEXT, AFTER_NEXT);
const faulty = releaseWith(NEXT, FAILS_ON_COMMENTS);

async function sql({ settings }, text: string) {
  const { pool, close } = await connectDatabase(settings, openLog(settings));
  return (await pool.query(text).finally(close)).rows;
}

/** Between them these tables have JSON, bytes, arrays, enums, floats and times. */
const HISTORY = ['EntityVersion', 'Snapshot', 'Blob', 'Week', 'Selection', 'Mutation', 'Truth', 'PlayerEvent']
  .map((table) => `SELECT md5(t::text) AS row FROM "${table}" AS t`)
  .join(' UNION ALL ');

const refusal = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });
const LENGTHS = [{ probe: 'Keep this goal.'.length }, { probe: 'Is she too kind here?'.length }];
const PROBES = 'SELECT probe FROM "Comment" ORDER BY probe';

describe.each([
  ['the embedded database', undefined],
  ['PostgreSQL', process.env.TEST_DATABASE_URL],
])('on %s', (_, serverUrl) => {
  // The tests follow one world, in order.
  let folder;
  beforeAll(async () => {
    folder = await createStoredFolder(FIRST, serverUrl);
  });
  afterAll(() => folder.remove());

  test('an upgrade that fails halfway applies none of its migrations', async () => {
    expect(await faulty(folder, 'token', 'list')).toMatchObject(refusal('so nothing was upgraded'));
    expect(await sql(folder, 'SELECT migration_name FROM _prisma_migrations')).toEqual([{ migration_name: '0_init' }]);
    await expect(sql(folder, PROBES)).rejects.toThrow('does not exist');
  });

  test('a later release upgrades the world in place, and this one then refuses it and its backup', async () => {
    expect(await next(folder, 'token', 'list')).toMatchObject({ code: 0 });
    expect(await sql(folder, PROBES)).toEqual(LENGTHS);
    await sql(folder, `UPDATE "Token" SET role = 'PROBE'`);
    expect(await next(folder, 'backup', 'next.backup')).toMatchObject({ code: 0 });

    expect(await runCommand(folder, 'token', 'list')).toMatchObject(refusal('database was made by a newer'));
    expect(await runCommand(folder, 'restore', 'next.backup')).toMatchObject(
      refusal('next.backup was made by a newer'),
    );
  });

  test('an older backup that is refused or cut short leaves the upgraded world as it was', async () => {
    await sql(folder, 'UPDATE "Comment" SET probe = 0');
    writeFileSync(join(folder.path, 'short.backup'), readFileSync(BACKUP).subarray(0, -2000));
    expect(await next(folder, 'restore', BACKUP)).toMatchObject(refusal('There is a world here already'));
    expect(await next(folder, 'restore', 'short.backup', '--replace')).toMatchObject(refusal('is damaged'));
    expect(await sql(folder, PROBES)).toEqual([{ probe: 0 }, { probe: 0 }]);
    expect(await sql(folder, `SELECT nspname FROM pg_namespace WHERE nspname LIKE 'worldforge%'`)).toEqual([]);
  });

  test('an older backup replaces the upgraded world, meets its backfill, and leaves a view of the team alone', async () => {
    await sql(folder, 'CREATE VIEW team_report AS SELECT probe FROM "Comment" ORDER BY probe');
    const upgradedInPlace = await sql(folder, `${HISTORY} ORDER BY row`);
    expect(await next(folder, 'restore', BACKUP, '--replace')).toMatchObject({ code: 0 });
    expect(await sql(folder, `${HISTORY} ORDER BY row`)).toEqual(upgradedInPlace);
    expect(await sql(folder, 'SELECT * FROM team_report')).toEqual(LENGTHS);
    await expect(sql(folder, 'DELETE FROM "Truth"')).rejects.toThrow('immutable');
  });

  test('a backup that holds an added enum value is restored by a yet later release, where that was merely started', async () => {
    const started = await createTestFolder({ embedded: !serverUrl });
    onTestFinished(started.remove);
    await afterNext(started, 'token', 'list');
    expect(await afterNext(started, 'restore', join(folder.path, 'next.backup'))).toMatchObject({ code: 0 });
    expect(await sql(started, 'SELECT role FROM "Token"')).toEqual([{ role: 'PROBE' }]);
    expect(await sql(started, 'SELECT "length" AS probe FROM "Comment" ORDER BY 1')).toEqual(LENGTHS);
  });
});

test('a database is not upgraded under a process of the first release, and processes of the new one may start together', async () => {
  const folder = await createStoredFolder(FIRST, process.env.TEST_DATABASE_URL);
  onTestFinished(folder.remove);
  const old = new pg.Client({
    connectionString: folder.env.DATABASE_URL,
    application_name: `worldforge ${crypto.randomUUID()}`,
  });
  await old.connect();
  const refused = await next(folder, 'token', 'list').finally(() => old.end());
  expect(refused).toMatchObject(refusal('stop all its processes'));
  await expect(sql(folder, PROBES)).rejects.toThrow('does not exist');

  const together = await Promise.all([1, 2, 3].map(() => next(folder, 'token', 'list')));
  expect(together).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }]);
});
