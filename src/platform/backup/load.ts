import pg, { type PoolClient } from 'pg';
import { TABLES } from '../database/tables.ts';
import { damaged, type Header, readEntries } from './format.ts';

const BATCH_CHARACTERS = 2 ** 21;

/** PostgreSQL's classes of error for a value that cannot be read, and for a row that breaks a constraint. */
const BAD_ROW = /^2[23]/;

const quoted = pg.escapeIdentifier;

async function insertRows(client: PoolClient, file: string, { tables }: Header): Promise<number> {
  let table = '';
  let batch: string[] = [];
  let characters = 0;
  let inserted = 0;
  let expected: number | undefined;

  async function flush(): Promise<void> {
    if (!batch.length) return;
    await client.query(`INSERT INTO ${table} SELECT * FROM unnest($1::text[]::${table}[])`, [batch]).catch((error) => {
      // The checksum comes at the end of the file, so the database may be first to meet the damage.
      throw BAD_ROW.test(error.code) ? damaged(file, error) : error;
    });
    inserted += batch.length;
    batch = [];
    characters = 0;
  }

  for await (const entry of readEntries(file)) {
    if (typeof entry === 'string') {
      batch.push(entry);
      characters += entry.length;
      if (characters > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    if ('rows' in entry) expected = entry.rows;
    else if (tables.includes(entry.table)) table = quoted(entry.table);
    else throw damaged(file);
  }
  if (expected !== inserted || batch.length) throw damaged(file);
  return inserted;
}

async function advanceSequences(client: PoolClient, tables: string[]): Promise<void> {
  const { rows } = await client.query<{ table: string; column: string; sequence: string | null }>(
    `SELECT attrelid::regclass::text AS table, quote_ident(attname) AS column,
       pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
     FROM pg_attribute WHERE attrelid = ANY($1::text[]::regclass[]) AND atthasdef`,
    [tables],
  );
  for (const { table, column, sequence } of rows) {
    // A sequence does not roll back with the transaction, so it is never lowered.
    const highest = `greatest((SELECT max(${column}) FROM ${table}), nextval($1::regclass))`;
    if (sequence) await client.query(`SELECT setval($1::regclass, ${highest})`, [sequence]);
  }
}

/**
 * Empties the tables and has them filled, in the caller's transaction. Tables refer to each other in circles, so their
 * foreign keys are taken off and put back, which checks every row against them.
 */
async function refill<T>(client: PoolClient, names: string[], fill: () => Promise<T>): Promise<T> {
  const tables = names.map(quoted);
  const { rows: keys } = await client.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])`,
    [tables],
  );
  for (const { table, name } of keys) await client.query(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  for (const table of tables) await client.query(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
  await client.query(`TRUNCATE ${tables.join(', ')}`);

  const filled = await fill();

  for (const table of tables) await client.query(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  for (const { table, name, definition } of keys) {
    await client.query(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`);
  }
  await advanceSequences(client, tables);
  await client.query(`ANALYZE ${tables.join(', ')}`);
  return filled;
}

/** Replaces the rows of a backup's tables with its own, and gives their number. */
export function loadTables(client: PoolClient, file: string, header: Header): Promise<number> {
  return refill(client, header.tables, () => insertRows(client, file, header));
}

/** Replaces the rows of every table with those of its twin in another schema. */
export function copyTables(client: PoolClient, schema: string): Promise<void> {
  return refill(client, TABLES, async () => {
    for (const table of TABLES.map(quoted)) {
      // By way of text, since each schema has enums of its own. OFFSET keeps a row from being read once for each column.
      const twins = `SELECT ROW(t.*)::text::${table} AS twin FROM ${quoted(schema)}.${table} AS t OFFSET 0`;
      await client.query(`INSERT INTO ${table} SELECT (twin).* FROM (${twins}) AS twins`);
    }
  });
}
