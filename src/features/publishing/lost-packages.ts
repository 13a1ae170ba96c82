import type { Manifest } from '../../domain/format/manifest.ts';
import type { Installation, Transaction } from '../../platform/database/database.ts';
import { listPackages, readManifest } from './export-folder.ts';
import { MANIFEST } from './manifest.ts';

/** For a package that is not on record: whether this world released it, and a restore then undid that. */
export function isLost(world: Installation, manifest: Manifest | undefined): manifest is Manifest {
  return manifest?.worldId === world.id && manifest.version <= world.spentVersions;
}

/** Puts on record the lost packages that only the folder knows of, so that they can be withdrawn. */
export async function recordLostPackages(tx: Transaction, folder: string, world: Installation): Promise<void> {
  if (!world.spentVersions) return;
  const unknown = await tx.$queryRaw<{ name: string }[]>`
    SELECT unnest(${await listPackages(folder)}::text[]) AS name
    EXCEPT SELECT name FROM "Package" EXCEPT SELECT name FROM "LostPackage"`;
  for (const { name } of unknown) {
    const manifest = await readManifest(folder, name);
    if (!isLost(world, manifest)) continue;
    const files = [...manifest.files.map((file) => file.name), MANIFEST].sort();
    await tx.lostPackage.create({ data: { name, version: manifest.version, files } });
  }
}
