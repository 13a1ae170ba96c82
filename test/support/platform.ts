import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPlatform, type Platform, type PlatformOptions } from '../../src/platform/platform.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { copyEmbeddedDatabase, createServerDatabase } from './database.ts';

export interface TestOptions extends PlatformOptions {
  /** Settings, by their names in the environment. */
  env?: Record<string, string>;
  /** Stay on the embedded database even when TEST_DATABASE_URL names a server. */
  embedded?: boolean;
}

/** A temporary folder with an empty world: embedded, or on the server in TEST_DATABASE_URL. */
export async function createTestFolder({ env: given, embedded }: TestOptions = {}) {
  const path = mkdtempSync(join(tmpdir(), 'worldforge-test-'));
  const serverUrl = embedded ? undefined : process.env.TEST_DATABASE_URL;
  const database = serverUrl ? await createServerDatabase(serverUrl) : undefined;
  const env = { PORT: '0', DATABASE_URL: database?.url, ...given };
  const settings = parseSettings({ WORLDFORGE_LOG_LEVEL: 'error', ...env }, path);
  if (!database) await copyEmbeddedDatabase(settings.dataDir);
  async function remove() {
    await database?.drop();
    rmSync(path, { recursive: true, force: true });
  }
  return { path, env, settings, remove };
}

/** Costs seconds, so share one in a test file. Closing it removes its folder and database. */
export async function openTestPlatform(options: TestOptions = {}): Promise<Platform> {
  const folder = await createTestFolder(options);
  const platform = await openPlatform(folder.settings, options);
  return { ...platform, close: () => platform.close().finally(folder.remove) };
}
