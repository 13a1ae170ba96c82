import type { VersionAnswer } from '../../domain/format/manifest.ts';
import type { Package, Transaction } from '../../platform/database/database.ts';
import { MANIFEST } from './manifest.ts';

export const PACKAGES_PATH = '/api/content/packages/';

/** The topic on which a package's version is published once it is released. */
export const PACKAGE_RELEASED = 'package';

/** The topic on which a package's version is published once its files may no longer be served. */
export const PACKAGE_WITHDRAWN = 'package-withdrawn';

export function manifestUrlOf({ name }: Pick<Package, 'name'>, base: string = PACKAGES_PATH): string {
  return `${base}${name}/${MANIFEST}`;
}

export async function versionAnswerOf(db: Transaction, released: Package, base?: string): Promise<VersionAnswer> {
  const { id: worldId } = await db.installation.findFirstOrThrow();
  const { version, seasonNumber: season, week, requiredClientVersion } = released;
  return { worldId, version, season, week, requiredClientVersion, manifestUrl: manifestUrlOf(released, base) };
}

export function findLatestPackage(db: Transaction): Promise<Package | null> {
  return db.package.findFirst({ orderBy: { version: 'desc' } });
}

/** For callers that hold a live season, which always has a package. */
export function loadLatestPackage(db: Transaction): Promise<Package> {
  return db.package.findFirstOrThrow({ orderBy: { version: 'desc' } });
}
