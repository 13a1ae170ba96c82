import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nameAt, readReleased } from '../../scripts/released-migrations.ts';
import { readMigrations } from '../../src/platform/database/migrate.ts';
import { startProgram } from '../support/command.ts';

function copyOfPrisma() {
  const path = mkdtempSync(join(tmpdir(), 'worldforge-prisma-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  cpSync('prisma', join(path, 'prisma'), { recursive: true });
  return { path, migrations: join(path, 'prisma/migrations') };
}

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
