import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findFaults, nameAt, readReleased } from '../../scripts/released-migrations.ts';
import { readMigrations } from '../../src/platform/database/migrate.ts';
import { scratchFolder } from '../client/scenario.ts';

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
  const path = scratchFolder();
  const names = ['0_init', ...Array.from({ length: 100 }, (_, index) => nameAt(index + 1, 'step'))];
  for (const name of [...names, '0_init copy', '.Trash']) {
    mkdirSync(join(path, name));
    writeFileSync(join(path, name, 'migration.sql'), 'SELECT 1;');
  }
  mkdirSync(join(path, '1101_of_another_branch'));
  for (const name of ['.DS_Store', 'Thumbs.db', 'migration_lock.toml', '1_file']) writeFileSync(join(path, name), '');
  expect(readMigrations(path).map(({ name }) => name)).toEqual(names);
});
