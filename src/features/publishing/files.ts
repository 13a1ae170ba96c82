import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Transaction } from '../../platform/database/database.ts';
import { sha256Of } from './manifest.ts';

export interface StoredFile {
  readonly name: string;
  readonly sha256: string;
}

/** Stores files compressed. Bytes that are there already are stored once. */
export async function storeBlobs(tx: Transaction, files: ReadonlyMap<string, Buffer>): Promise<StoredFile[]> {
  const hashed = [...files].map(([name, bytes]) => ({ name, bytes, sha256: sha256Of(bytes) }));
  const stored = await tx.blob.findMany({
    where: { sha256: { in: hashed.map(({ sha256 }) => sha256) } },
    select: { sha256: true },
  });
  const blobs = hashed
    .filter(({ sha256 }) => !stored.some((blob) => blob.sha256 === sha256))
    .map(async ({ sha256, bytes }) => ({ sha256, bytes: bytes.length, gzip: await promisify(gzip)(bytes) }));
  await tx.blob.createMany({ data: await Promise.all(blobs), skipDuplicates: true });
  return hashed.map(({ name, sha256 }) => ({ name, sha256 }));
}

export async function loadBlobs(db: Transaction, files: readonly StoredFile[]): Promise<Map<string, Buffer>> {
  const blobs = await db.blob.findMany({ where: { sha256: { in: files.map(({ sha256 }) => sha256) } } });
  const packed = new Map(blobs.map((blob) => [blob.sha256, blob.gzip]));
  const unpack = async ({ name, sha256 }: StoredFile): Promise<[string, Buffer]> => [
    name,
    await promisify(gunzip)(packed.get(sha256) ?? ''),
  ];
  return new Map(await Promise.all(files.map(unpack)));
}

export async function storeFiles(
  tx: Transaction,
  packageVersion: number,
  files: ReadonlyMap<string, Buffer>,
): Promise<void> {
  const stored = await storeBlobs(tx, files);
  await tx.packageFile.createMany({ data: stored.map((file) => ({ packageVersion, ...file })) });
}

export async function loadFiles(db: Transaction, packageVersion: number): Promise<Map<string, Buffer>> {
  return loadBlobs(db, await db.packageFile.findMany({ where: { packageVersion }, orderBy: { name: 'asc' } }));
}
