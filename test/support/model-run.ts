import { randomUUID } from 'node:crypto';
import type { Platform } from '../../src/platform/platform.ts';
import { parseSettings } from '../../src/platform/settings.ts';

/** The same database under other settings. */
export function withSettings(platform: Platform, env: Record<string, string>): Platform {
  const { dataDir, packagesDir } = platform.settings;
  return { ...platform, settings: { ...parseSettings(env, dataDir), dataDir, packagesDir } };
}

/** A running job that no worker knows of, for calling a model outside a handler. */
export async function startRun({ db }: Platform, seasonId: string = randomUUID()) {
  const { id } = await db.job.create({ data: { kind: 'test', status: 'RUNNING', input: {}, createdBy: 'test' } });
  const abort = new AbortController();
  return {
    seasonId,
    job: { id, by: 'test', signal: abort.signal, report() {} },
    cancel: () => abort.abort(),
    fail: (errorCode: string) => db.job.update({ where: { id }, data: { status: 'FAILED', errorCode } }),
  };
}
