import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { VersionAnswer } from '../format/manifest.ts';
import type { Platform } from '../platform/platform.ts';
import { findLatestPackage, PACKAGE_RELEASED, PACKAGE_WITHDRAWN, versionAnswerOf } from './version.ts';

const MEMORY_BYTES = 64 * 1024 * 1024;

export interface ServedFile {
  readonly sha256: string;
  readonly plain: Uint8Array;
  readonly gzip: Uint8Array;
}

/** Released packages, from memory. */
export interface Shelf {
  latest(): Promise<VersionAnswer | undefined>;
  file(packageName: string, name: string): Promise<ServedFile | undefined>;
}

function cacheOfFiles(db: Platform['db']) {
  return new LRUCache<string, ServedFile, { packageName: string; name: string }>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ plain, gzip }) => plain.length + gzip.length,
    async fetchMethod(_path, _stale, { context: { packageName, name } }) {
      const file = await db.packageFile.findFirst({
        where: { name, package: { name: packageName, withdrawnAt: null } },
        include: { blob: true },
      });
      return file
        ? { sha256: file.sha256, gzip: file.blob.gzip, plain: await promisify(gunzip)(file.blob.gzip) }
        : undefined;
    },
  });
}

export function openShelf({ db, events }: Platform): Shelf {
  let latest: Promise<VersionAnswer | undefined> | undefined;
  events.on(PACKAGE_RELEASED, () => {
    latest = undefined;
  });

  async function readLatest(): Promise<VersionAnswer | undefined> {
    try {
      const released = await findLatestPackage(db);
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
    file: (packageName, name) => files.fetch(`${packageName}/${name}`, { context: { packageName, name } }),
  };
}
