import { randomUUID } from 'node:crypto';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { listPackages, readManifest } from './export-folder.ts';
import { loadClaimant, lockPackagesFolder, ofAnotherWorld, worldIn, writeClaim } from './folder-claim.ts';
import { fileProblem } from './folder-differences.ts';
import { mendFolder } from './mend-folder.ts';

const EPOCH_MS = Date.UTC(2025, 0);

/**
 * Nothing here can know how far a lost world had got, but it did not release a package every second. Nor will this
 * one, so a later restore lands higher again. Seconds since 2025 fit a 32-bit version until 2093.
 */
export const beyondAnyRelease = (): number => Math.floor((Date.now() - EPOCH_MS) / 1000);

/** The highest version among the world's packages in the folder. */
export async function highestVersionIn(folder: string, worldId: string): Promise<number> {
  let highest = 0;
  for (const name of await listPackages(folder)) {
    const manifest = await readManifest(folder, name);
    if (manifest?.worldId === worldId) highest = Math.max(highest, manifest.version);
  }
  return highest;
}

/**
 * Makes the folder in the settings this world's, and mends it. The copy of the world that had it can no longer publish
 * there, nor this one in the folder that it had. Says what is still wrong.
 */
export async function takeOverFolder(platform: Platform): Promise<string | undefined> {
  const { db, settings } = platform;
  const folder = settings.packagesDir;
  await db
    .$transaction(async (tx) => {
      await lockPackagesFolder(tx);
      await tx.installation.updateMany({ data: { copyId: randomUUID() } });
      const world = await loadClaimant(settings, tx);
      if (((await worldIn(folder, world.id)) ?? world.id) !== world.id) throw ofAnotherWorld(folder);
      const seen = await highestVersionIn(folder, world.id);
      if (seen > world.packageVersion) {
        const spent = Math.max(seen, beyondAnyRelease());
        await tx.installation.updateMany({ data: { packageVersion: spent, spentVersions: spent } });
      }
      await writeClaim(settings, tx, world, []);
    })
    .catch((cause: unknown) => {
      const message = `The packages folder ${folder} could not be claimed (${fileProblem(cause)}): put that right, and claim it then.`;
      throw new Failure('EXPORT_FAILED', message, { cause });
    });
  return mendFolder(platform, { thorough: true });
}
