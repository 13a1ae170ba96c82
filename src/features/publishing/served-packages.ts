import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { VersionAnswer } from '../../domain/format/manifest.ts';
import { sharedLookup } from '../../platform/database/shared-lookup.ts';
import type { Platform } from '../../platform/platform.ts';
import { findServedPackage, PACKAGE_RELEASED, PACKAGE_WITHDRAWN, versionAnswerOf } from './version.ts';

const MEMORY_BYTES = 64 * 1024 * 1024;

export interface ServedFile {
  readonly sha256: string;
  readonly plain: Uint8Array;
  readonly gzip: Uint8Array;
}

/** Released packages, from memory. */
export interface ServedPackages {
  latest(): Promise<VersionAnswer | undefined>;
  file(packageName: string, name: string): Promise<ServedFile | undefined>;
}

/** By `PACKAGE/FILE`. */
function cacheOfFiles(db: Platform['db']): LRUCache<string, ServedFile> {
  const find = sharedLookup(async (paths: readonly string[]) => {
    const rows = await db.$queryRaw<{ path: string; sha256: string; gzip: Uint8Array }[]>`
      SELECT path, sha256, gzip FROM unnest(${paths}::text[]) AS path
      JOIN "Package" p ON p.name = split_part(path, '/', 1) AND p."withdrawnAt" IS NULL
      JOIN "PackageFile" f ON f."packageVersion" = p.version AND f.name = split_part(path, '/', 2)
      JOIN "Blob" USING (sha256)`;
    const byPath = new Map(rows.map(({ path, ...file }) => [path, file]));
    return paths.map((path) => byPath.get(path));
  });
  return new LRUCache<string, ServedFile>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ plain, gzip }) => plain.length + gzip.length,
    async fetchMethod(path) {
      const file = await find(path);
      return file && { ...file, plain: await promisify(gunzip)(file.gzip) };
    },
  });
}

export function openServedPackages({ db, events }: Platform): ServedPackages {
  let latest: Promise<VersionAnswer | undefined> | undefined;
  events.on(PACKAGE_RELEASED, () => {
    latest = undefined;
  });

  async function readLatest(): Promise<VersionAnswer | undefined> {
    try {
      const released = await findServedPackage(db);
      return released ? await versionAnswerOf(db, released) : undefined;
    } catch (error) {
      latest = undefined;
      throw error;
    }
  }

  let files = cacheOfFiles(db);
  events.on(PACKAGE_WITHDRAWN, () => {
    latest = undefined;
    // Clearing the cache would fail the reads that are under way.
    files = cacheOfFiles(db);
  });

  return {
    latest() {
      latest ??= readLatest();
      return latest;
    },
    file: (packageName, name) => files.fetch(`${packageName}/${name}`),
  };
}
