// Rewrites the initial migration from prisma/schema and prisma/constraints, with no database and no download.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';

function readFolder(folder, extension) {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => ({ path: name, content: readFileSync(`${folder}/${name}`, 'utf8') }));
}

async function startEngine(files) {
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  // The engine insists on a connection. For a diff from nothing it asks only for the schema's presence and the version.
  const queryRaw = async () => ({
    columnNames: ['exists', 'version', 'numeric_version'],
    columnTypes: [ColumnTypeEnum.Boolean, ColumnTypeEnum.Text, ColumnTypeEnum.Int32],
    rows: [[true, 'PostgreSQL 15.0', 150_000]],
  });
  const nothing = async () => 0;
  const kind = { provider: 'postgres', adapterName: 'none' };
  const connect = async () => ({ ...kind, queryRaw, executeRaw: nothing, executeScript: nothing, dispose: nothing });
  const adapter = bindMigrationAwareSqlAdapterFactory({ ...kind, connect, connectToShadowDb: connect });
  return glue.SchemaEngine.new({ datamodels: files.map(({ path, content }) => [path, content]) }, () => {}, adapter);
}

const files = readFolder('prisma/schema', '.prisma');
const engine = await startEngine(files);
const tables = await engine.diff({
  from: { tag: 'empty' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});
const constraints = readFolder('prisma/constraints', '.sql').map(
  ({ path, content }) => `-- From prisma/constraints/${path}\n${content}`,
);

mkdirSync('prisma/migrations/0_init', { recursive: true });
writeFileSync('prisma/migrations/0_init/migration.sql', [tables.stdout, ...constraints].join('\n'));
