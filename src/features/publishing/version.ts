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

/** `base` is the address of the packages folder on a CDN. Default: this server's path. */
export function fileUrlsOf(name: string, files: readonly string[], base?: string | null): string[] {
  return files.map((file) => `${base?.replace(/\/?$/, '/') ?? PACKAGES_PATH}${name}/${file}`);
}

export async function versionAnswerOf(db: Transaction, released: Package, base?: string): Promise<VersionAnswer> {
  const { id: worldId } = await db.installation.findFirstOrThrow();
  const { version, seasonNumber: season, week, requiredClientVersion } = released;
  return { worldId, version, season, week, requiredClientVersion, manifestUrl: manifestUrlOf(released, base) };
}

export function findLatestPackage(db: Transaction): Promise<Package | null> {
  return db.package.findFirst({ orderBy: { version: 'desc' } });
}

/** What games are given. It is the latest, unless a restore has gone back to one that was withdrawn since. */
export function findServedPackage(db: Transaction): Promise<Package | null> {
  return db.package.findFirst({ where: { withdrawnAt: null }, orderBy: { version: 'desc' } });
}

/** For callers that hold a live season, which always has a package. */
export function loadLatestPackage(db: Transaction): Promise<Package> {
  return db.package.findFirstOrThrow({ orderBy: { version: 'desc' } });
}
