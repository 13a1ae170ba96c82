import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import manifest from '../../package.json' with { type: 'json' };
import { lockFolder } from '../../src/platform/database/folder-lock.ts';
import { readMigrations } from '../../src/platform/database/migrate.ts';
import { openPlatform } from '../../src/platform/platform.ts';
import { parseSettings } from '../../src/platform/settings.ts';

const TEMPLATES = join(tmpdir(), `worldforge-templates-${userInfo().username}`);

/** While this lives, V8 gives every database of the process the same compiled code. That halves the cost of each. */
export const compiledPostgres = new WebAssembly.Module(
  readFileSync(new URL('pglite.wasm', pathToFileURL(createRequire(import.meta.url).resolve('@electric-sql/pglite')))),
);

/** A migrated embedded database with no world in it yet, made once for each schema. */
async function template() {
  const recipe = JSON.stringify([readMigrations(), manifest.dependencies['@electric-sql/pglite']]);
  const folder = join(TEMPLATES, createHash('sha256').update(recipe).digest('hex').slice(0, 16));
  const ready = join(folder, 'ready');
  const unlock = await lockFolder(folder, 120_000);
  try {
    if (!existsSync(ready)) {
      rmSync(join(folder, 'draft'), { recursive: true, force: true });
      const platform = await openPlatform(parseSettings({ WORLDFORGE_DATA_DIR: 'draft' }, folder));
      await platform.db.installation.deleteMany();
      await platform.close();
      renameSync(join(folder, 'draft', 'database'), ready);
    }
    return ready;
  } finally {
    unlock();
  }
}

export async function copyEmbeddedDatabase(dataDir: string) {
  cpSync(await template(), join(dataDir, 'database'), { recursive: true });
}

/** An empty database on a PostgreSQL server. */
export async function createServerDatabase(serverUrl: string) {
  const run = async (sql: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  const name = `worldforge_test_${randomUUID().replaceAll('-', '')}`;
  await run(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}
