import type { PoolClient } from 'pg';
import { restoreWorld } from '../../platform/backup/restore.ts';
import { keepErasures } from '../../platform/database/erasures.ts';
import { Failure } from '../../platform/failure.ts';
import { openPlatform } from '../../platform/platform.ts';
import type { Settings } from '../../platform/settings.ts';
import { CLAIMANT_QUERY, claimantOf, findRefusal, worldIn } from './folder-claim.ts';
import { containWithdrawn } from './kept-withdrawals.ts';
import { beyondAnyRelease, highestVersionIn, takeOverFolder } from './take-over-folder.ts';
import { findLatestPackage } from './version.ts';

export interface RestoreOptions {
  replace?: boolean;
  /** The old world was stopped at the backup, so its versions, its names and its folder simply go on. */
  moved?: boolean;
  /** The world that has the packages folder is gone for good. */
  claimFolder?: boolean;
}

export interface Restored {
  worldId: string;
  takenAt: string;
  rows: number;
  nextVersion: number;
  /** The names of packages that were released after the backup, and have not been withdrawn. */
  lostPackages: string[];
  /** The backup's newest package, if it has been withdrawn since. The schedule is then paused. */
  withdrawnNewest: string | null;
  /** Why the packages could not be written to their folder, if so. */
  exportProblem: string | null;
}

/** Unless it is told to, a restore takes the folder only from the very world that it replaces. */
async function refuseFolder(settings: Settings, client: PoolClient, worldId: string, options: RestoreOptions) {
  const folder = settings.packagesDir;
  // A folder that cannot be read is reported by the export.
  const user = await worldIn(folder, worldId).catch(() => undefined);
  if (user !== undefined && user !== worldId) {
    const message = `${folder} holds another world's packages, so nothing was restored: empty it, or set WORLDFORGE_PACKAGES_DIR.`;
    throw new Failure('FOLDER_OF_ANOTHER_WORLD', message);
  }
  if (options.moved || options.claimFolder) return;
  const replaced = await claimantOf(settings, (await client.query(CLAIMANT_QUERY)).rows[0]);
  const isSameWorld = replaced.id === worldId;
  const refusal = isSameWorld ? await findRefusal(settings, replaced).catch(() => undefined) : undefined;
  if (refusal?.code === 'WRONG_FOLDER') {
    const message = `This world's packages folder is ${replaced.folderPath}, so nothing was restored: set WORLDFORGE_PACKAGES_DIR to that, or add --claim-folder to use ${folder} from now on.`;
    throw new Failure('WRONG_FOLDER', message);
  }
  if (isSameWorld ? !refusal : user === undefined) return;
  const message = `${folder} belongs to another copy of this world, so nothing was restored. For a trial, set WORLDFORGE_PACKAGES_DIR to an empty folder. If that copy is gone for good, add --claim-folder.`;
  throw new Failure('FOLDER_TAKEN', message);
}

/** Reads what the replaced world had released. Gives the function that tells the restored world of it. */
async function keepReleases(client: PoolClient): Promise<() => Promise<void>> {
  const { rows } = await client.query(`
    SELECT json_agg(p)::text AS releases FROM (
      SELECT name, version, "withdrawnAt", "withdrawnBecause",
        ARRAY(SELECT f.name FROM "PackageFile" f WHERE f."packageVersion" = version ORDER BY 1) AS files FROM "Package"
      UNION ALL SELECT name, version, "withdrawnAt", "withdrawnBecause", files FROM "LostPackage") p`);
  return async () => {
    await client.query(
      `WITH known AS (SELECT * FROM json_populate_recordset(NULL::"LostPackage", $1)),
       withdrawn AS (
         UPDATE "Package" p SET "withdrawnAt" = k."withdrawnAt", "withdrawnBecause" = k."withdrawnBecause" FROM known k
         WHERE k.name = p.name AND p."withdrawnAt" IS NULL),
       found AS (DELETE FROM "LostPackage" WHERE name IN (SELECT name FROM "Package"))
       INSERT INTO "LostPackage" SELECT * FROM known WHERE name NOT IN (SELECT name FROM "Package")
       ON CONFLICT (name) DO UPDATE SET "withdrawnAt" = excluded."withdrawnAt", "withdrawnBecause" = excluded."withdrawnBecause"
       WHERE "LostPackage"."withdrawnAt" IS NULL`,
      [rows[0].releases],
    );
  };
}

/** Restores a world so that it never gives out a version or a package name that a game may hold, and exports it. */
export async function restore(settings: Settings, file: string, options: RestoreOptions = {}): Promise<Restored> {
  const { backup, rows, settled } = await restoreWorld(settings, {
    file,
    replace: options.replace ?? false,
    async prepare(client, { worldId, packageVersion }) {
      await refuseFolder(settings, client, worldId, options);
      const [replaced] = (await client.query('SELECT "packageVersion" FROM "World" WHERE id = $1', [worldId])).rows;
      const exported = await highestVersionIn(settings.packagesDir, worldId).catch(() => 0);
      const seen = Math.max(packageVersion, replaced?.packageVersion ?? 0, exported);
      if (options.moved && seen > packageVersion) {
        const message = `This world reached version ${seen} after the backup was taken: take a new one, or drop --moved.`;
        throw new Failure('RELEASED_SINCE_BACKUP', message);
      }
      const kept = replaced ? [await keepReleases(client), await keepErasures(client)] : [];

      return async () => {
        for (const putBack of kept) await putBack();
        await client.query('UPDATE "World" SET "copyId" = DEFAULT, "folderPath" = NULL, "claimedFrom" = NULL');
        const spent = options.moved ? packageVersion : Math.max(seen, beyondAnyRelease());
        if (!options.moved)
          await client.query('UPDATE "World" SET "packageVersion" = $1, "spentVersions" = $1', [spent]);
        return spent + 1;
      };
    },
  });

  const platform = await openPlatform(settings);
  try {
    const { db } = platform;
    await db.$transaction(containWithdrawn);
    const exportProblem = await takeOverFolder(platform).catch((error: unknown) => {
      if (error instanceof Failure) return error.message;
      throw error;
    });
    const newest = await findLatestPackage(db);
    const lost = await db.lostPackage.findMany({ where: { withdrawnAt: null }, orderBy: { version: 'asc' } });
    return {
      worldId: backup.worldId,
      takenAt: backup.takenAt,
      rows,
      nextVersion: settled,
      lostPackages: lost.map(({ name }) => name),
      withdrawnNewest: newest?.withdrawnAt ? newest.name : null,
      exportProblem: exportProblem ?? null,
    };
  } finally {
    await platform.close();
  }
}
