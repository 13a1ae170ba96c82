import { restoreWorld } from '../../platform/backup/restore.ts';
import { Failure } from '../../platform/failure.ts';
import { openPlatform } from '../../platform/platform.ts';
import type { Settings } from '../../platform/settings.ts';
import { readLatest } from './export-folder.ts';
import { deliverOutbox } from './outbox.ts';

const EPOCH_MS = Date.UTC(2025, 0);

/**
 * Nothing here can know how far a lost world had got, but it did not release a package every second. Nor will this
 * one, so a later restore lands higher again. Seconds since 2025 fit a 32-bit version until 2093.
 */
const beyondAnyRelease = (): number => Math.floor((Date.now() - EPOCH_MS) / 1000);

export interface RestoreOptions {
  replace?: boolean;
  /** The old world was stopped at the backup, so its versions and names simply go on. */
  moved?: boolean;
}

export interface Restored {
  worldId: string;
  takenAt: string;
  rows: number;
  nextVersion: number;
  /** Why the packages could not be written to their folder, if so. */
  exportProblem: string | null;
}

/** Restores a world so that it never gives out a version or a package name that a game may hold, and exports it. */
export async function restore(settings: Settings, file: string, options: RestoreOptions = {}): Promise<Restored> {
  // A folder that cannot be read is reported by the export.
  const exported = await readLatest(settings.packagesDir).catch(() => undefined);
  const { backup, rows, settled } = await restoreWorld(settings, {
    file,
    replace: options.replace ?? false,
    async settle(client, { worldId, packageVersion }, replacedVersion) {
      const seen = Math.max(packageVersion, replacedVersion, exported?.worldId === worldId ? exported.version : 0);
      if (options.moved && seen > packageVersion) {
        const message = `This world reached version ${seen} after the backup was taken: take a new one, or drop --moved.`;
        throw new Failure('RELEASED_SINCE_BACKUP', message);
      }
      const spent = options.moved ? packageVersion : Math.max(seen, beyondAnyRelease());
      if (!options.moved) await client.query('UPDATE "World" SET "packageVersion" = $1, "spentVersions" = $1', [spent]);
      await client.query(
        `INSERT INTO "Outbox" (kind, "packageVersion") SELECT 'EXPORT', version FROM "Package" ORDER BY version`,
      );
      return spent + 1;
    },
  });

  const platform = await openPlatform(settings);
  try {
    await deliverOutbox(platform);
    const exportProblem = (await platform.db.outbox.findFirst({ where: { problem: { not: null } } }))?.problem ?? null;
    return { worldId: backup.worldId, takenAt: backup.takenAt, rows, nextVersion: settled, exportProblem };
  } finally {
    await platform.close();
  }
}
