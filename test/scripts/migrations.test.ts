import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findFaults, nameAt, readReleased } from '../../scripts/released-migrations.ts';
import { readMigrations } from '../../src/platform/database/migrate.ts';
import { startProgram } from '../support/command.ts';

function copyOfPrisma() {
  const path = mkdtempSync(join(tmpdir(), 'worldforge-prisma-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  cpSync('prisma', join(path, 'prisma'), { recursive: true });
  return { path, migrations: join(path, 'prisma/migrations') };
}

const migration = (name, sql = name) => ({ name, sql, checksum: sql });

test('every migration is listed as released, and is as it was then', () => {
  const migrations = readMigrations();
  expect(findFaults(migrations, readReleased())).toEqual([]);
  expect(readReleased(), 'run "npm run generate"').toEqual(
    migrations.map(({ name, checksum }) => ({ name, checksum })),
  );
});

test.each([
  ['changed', [migration('0_init'), migration('1001_a', 'other')], /1001_a is released, and has been changed/],
  ['removed', [migration('0_init')], /1001_a is released, and has been removed/],
  ['put first', ['0001_b', '0_init', '1001_a'].map((name) => migration(name)), /rename it 1002_b/],
  ['given a taken number', ['0_init', '1001_a', '1001_b'].map((name) => migration(name)), /rename it 1002_b/],
  ['made to commit', [migration('0_init'), migration('1001_a'), migration('1002_b', 'COMMIT;')], /one transaction/],
  [
    'tied to a schema',
    [migration('0_init'), migration('1001_a'), migration('1002_b', 'TRUNCATE "public"."Job"')],
    /names the schema/,
  ],
])('a migration that is %s is a fault', (_, migrations, fault) => {
  expect(findFaults(migrations, [migration('0_init'), migration('1001_a')])).toEqual([expect.stringMatching(fault)]);
});

test('a hundred migrations are read in order, whatever else lies in their folder', () => {
  const { path } = copyOfPrisma();
  const names = ['0_init', ...Array.from({ length: 100 }, (_, index) => nameAt(index + 1, 'step'))];
  for (const name of [...names, '0_init copy', '.Trash']) {
    mkdirSync(join(path, name));
    writeFileSync(join(path, name, 'migration.sql'), 'SELECT 1;');
  }
  mkdirSync(join(path, '1101_of_another_branch'));
  for (const name of ['.DS_Store', 'Thumbs.db', 'migration_lock.toml', '1_file']) writeFileSync(join(path, name), '');
  expect(readMigrations(path).map(({ name }) => name)).toEqual(names);
});

test('a change of schema is appended once, and SQL added by hand is released with it', async () => {
  const folder = copyOfPrisma();
  const generate = (...args) => startProgram(resolve('scripts/generate-migration.ts'), folder, args).finished;
  const before = readMigrations();
  writeFileSync(join(folder.path, 'prisma/schema/probe.prisma'), 'model Probe {\n  id String @id\n}\n');

  expect(await generate('Add probes', '--edit')).toMatchObject({ code: 0 });
  const file = join(folder.migrations, nameAt(before.length, 'add_probes'), 'migration.sql');
  const sql = readFileSync(file, 'utf8');
  expect(sql.match(/^(CREATE|ALTER|DROP) .*/gm)).toEqual(['CREATE TABLE "Probe" (']);

  writeFileSync(file, `${sql}INSERT INTO "Probe" SELECT id FROM "World";\n`);
  expect(await generate()).toMatchObject({ code: 0, stdout: '' });
  expect(readdirSync(folder.migrations)).toHaveLength(before.length + 1);
  const after = readMigrations(folder.migrations);
  expect(after.slice(0, -1)).toEqual(before);
  expect(after).toMatchObject(readReleased(join(folder.path, 'prisma/released-migrations.txt')));

  writeFileSync(file, sql);
  expect(await generate()).toMatchObject({ code: 1, stderr: expect.stringContaining('has been changed') });
});
