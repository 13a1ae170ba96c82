// Appends a migration if prisma/schema differs from what the migrations make. It never changes one that exists.
// npm run generate -- [NAME] [--edit]
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readMigrations } from '../src/platform/database/migrate.ts';
import { findFaults, listAsReleased, nameAt, RELEASED, readReleased } from './released-migrations.ts';
import { diffSchema } from './schema-diff.ts';

const FOLDER = 'prisma/migrations';

const { values, positionals } = parseArgs({ options: { edit: { type: 'boolean' } }, allowPositionals: true });

/** The name that was given, or else the first table or type that the SQL touches. */
function labelFor(sql: string): string {
  const words = positionals.join(' ') || (/"(\w+)"/.exec(sql)?.[1] ?? '');
  return (words.match(/[A-Z]?[a-z\d]+|[A-Z]+/g) ?? ['by_hand']).join('_').toLowerCase();
}

const migrations = readMigrations(FOLDER);
const released = readReleased();
const faults = findFaults(migrations, released);
if (faults.length) {
  console.error(faults.join('\n'));
  process.exit(1);
}

const sql = await diffSchema(migrations, 'prisma/schema');
listAsReleased(migrations.slice(released.length));

if (sql || values.edit) {
  const folder = `${FOLDER}/${nameAt(migrations.length, labelFor(sql))}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/migration.sql`, sql);
  if (values.edit) {
    console.log(`Add your SQL to ${folder}/migration.sql, and then run "npm run generate" again.`);
  } else {
    listAsReleased(readMigrations(FOLDER).slice(-1));
    console.log(
      `Wrote ${folder}/migration.sql. To edit it, delete its line from ${RELEASED}, and run this again after.`,
    );
  }
}
