// Prisma's schema engine as WebAssembly, on a throwaway embedded database: no server and no download.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  bindMigrationAwareSqlAdapterFactory,
  type ColumnType,
  ColumnTypeEnum,
  type SqlQuery,
} from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg, { type Pool } from 'pg';
import { pino } from 'pino';
import { connectEmbedded } from '../src/platform/database/embedded.ts';
import { applyMigrations, changingSchema, type Migration } from '../src/platform/database/migrate.ts';

const { BOOL, CHAR, INT2, INT4, INT8, OID } = pg.types.builtins;
const TEXT_ARRAY = 1009;

/** The catalog's types that are not text. Prisma's own adapter for pg lacks "char", which the engine needs. */
const COLUMN_TYPES: Record<number, ColumnType> = {
  [BOOL]: ColumnTypeEnum.Boolean,
  [CHAR]: ColumnTypeEnum.Character,
  [INT2]: ColumnTypeEnum.Int32,
  [INT4]: ColumnTypeEnum.Int32,
  [INT8]: ColumnTypeEnum.Int64,
  [OID]: ColumnTypeEnum.Int64,
  [TEXT_ARRAY]: ColumnTypeEnum.TextArray,
};

function catalogReader(pool: Pool) {
  async function queryRaw({ sql, args }: SqlQuery) {
    const { fields, rows } = await pool.query({ text: sql, values: args, rowMode: 'array' });
    const columnTypes = fields.map(({ dataTypeID }) => COLUMN_TYPES[dataTypeID] ?? ColumnTypeEnum.Text);
    return { columnNames: fields.map(({ name }) => name), columnTypes, rows };
  }
  const nothing = async () => 0;
  const kind = { provider: 'postgres', adapterName: 'catalog' };
  const connect = async () => ({ ...kind, queryRaw, executeRaw: nothing, executeScript: nothing, dispose: nothing });
  return bindMigrationAwareSqlAdapterFactory({ ...kind, connect, connectToShadowDb: connect });
}

async function diff(pool: Pool, schemaFolder: string): Promise<string> {
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  const files = readdirSync(schemaFolder)
    .filter((name) => name.endsWith('.prisma'))
    .sort()
    .map((path) => ({ path, content: readFileSync(join(schemaFolder, path), 'utf8') }));
  const datamodels = files.map(({ path, content }) => [path, content]);
  const engine = await glue.SchemaEngine.new({ datamodels }, () => {}, catalogReader(pool));
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  // Prisma wraps a change of enum in a transaction, whose COMMIT would end the one that the whole upgrade runs in.
  const sql = stdout.replace(/^(BEGIN|COMMIT);\n/gm, '');
  // A restore runs migrations in a schema of its own.
  return exitCode ? `${sql.replaceAll('"public".', '').trim()}\n` : '';
}

/** The SQL that leads from the migrations to the schema, or '' if they agree. */
export async function diffSchema(migrations: Migration[], schemaFolder: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'worldforge-migration-'));
  const { pool, close } = await connectEmbedded(folder, pino({ level: 'silent' }));
  try {
    // As the oldest world meets them: every later migration in one transaction.
    for (const step of [migrations.slice(0, 1), migrations.slice(1)]) {
      await changingSchema(pool, (client) => applyMigrations(client, step));
    }
    return await diff(pool, schemaFolder);
  } finally {
    await close();
    rmSync(folder, { recursive: true, force: true });
  }
}
