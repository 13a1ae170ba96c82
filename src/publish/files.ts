import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Transaction } from '../platform/database/database.ts';
import { sha256Of } from './manifest.ts';

/** Stores a package's files compressed. One that an earlier package had is stored once. */
export async function storeFiles(
  tx: Transaction,
  packageVersion: number,
  files: ReadonlyMap<string, Buffer>,
): Promise<void> {
  const hashed = [...files].map(([name, bytes]) => ({ name, bytes, sha256: sha256Of(bytes) }));
  const stored = await tx.blob.findMany({
    where: { sha256: { in: hashed.map(({ sha256 }) => sha256) } },
    select: { sha256: true },
  });
  const blobs = hashed
    .filter(({ sha256 }) => !stored.some((blob) => blob.sha256 === sha256))
    .map(async ({ sha256, bytes }) => ({ sha256, bytes: bytes.length, gzip: await promisify(gzip)(bytes) }));
  await tx.blob.createMany({ data: await Promise.all(blobs), skipDuplicates: true });
  await tx.packageFile.createMany({ data: hashed.map(({ name, sha256 }) => ({ packageVersion, name, sha256 })) });
}

export async function loadFiles(db: Transaction, packageVersion: number): Promise<Map<string, Buffer>> {
  const files = await db.packageFile.findMany({
    where: { packageVersion },
    include: { blob: true },
    orderBy: { name: 'asc' },
  });
  return new Map(
    await Promise.all(files.map(async ({ name, blob }) => [name, await promisify(gunzip)(blob.gzip)] as const)),
  );
}
