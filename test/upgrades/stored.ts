import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { parseSettings } from '../../src/platform/settings.ts';
import { createServerDatabase } from '../support/database.ts';
import { readFixture, unpack } from './fixtures.ts';

/** Like `createTestFolder`, but as the release left it when it was killed: embedded, or on the server that is named. */
export async function createStoredFolder(release: string, serverUrl?: string) {
  const path = mkdtempSync(join(tmpdir(), 'worldforge-upgrade-'));
  const database = serverUrl ? await createServerDatabase(serverUrl) : undefined;
  const env = { PORT: '0', DATABASE_URL: database?.url };
  const settings = parseSettings({ WORLDFORGE_LOG_LEVEL: 'error', ...env }, path);
  unpack(release, 'packages', settings.packagesDir);
  if (database) {
    const client = new pg.Client(database.url);
    await client.connect();
    await client.query(readFixture(release, 'postgres.sql.gz')).finally(() => client.end());
  } else unpack(release, 'database', join(settings.dataDir, 'database'));

  async function remove() {
    await database?.drop();
    rmSync(path, { recursive: true, force: true });
  }
  return { path, env, settings, remove };
}
