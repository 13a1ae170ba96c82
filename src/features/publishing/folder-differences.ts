import { join } from 'node:path';
import type { Package, Transaction } from '../../platform/database/database.ts';
import { isDiskFull } from '../../platform/disk.ts';
import type { Platform } from '../../platform/platform.ts';
import { encodeFile } from './content.ts';
import { hashFile, LATEST, listPackages, readManifest } from './export-folder.ts';
import { findRefusal, loadClaimant } from './folder-claim.ts';
import { isLost } from './lost-packages.ts';
import { sha256Of } from './manifest.ts';
import { findServedPackage, versionAnswerOf } from './version.ts';

const WORDING = {
  MISSING: 'is missing',
  ALTERED: 'has files that are missing or altered',
  WITHDRAWN: 'is withdrawn, but still there',
  FOREIGN: 'was not released by this world: take it out by hand',
  LATEST: 'does not name the newest package',
};

export interface Difference {
  /** `REFUSED` and `UNREADABLE` are about the whole folder, and come alone. */
  kind: keyof typeof WORDING | 'REFUSED' | 'UNREADABLE';
  /** The package, or `latest.json`. */
  name: string | null;
  message: string;
}

const difference = (kind: keyof typeof WORDING, name: string): Difference => ({
  kind,
  name,
  message: `${name} ${WORDING[kind]}`,
});

/** What the system said of a file. Any other error is thrown on. */
export function fileProblem(error: unknown): string {
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return isDiskFull(error) ? 'its disk is full' : `it cannot be used: ${code}`;
}

/** What `latest.json` should hold: the server's own answer. */
export async function latestBytes(db: Transaction, served: Package | null): Promise<Buffer | undefined> {
  return served ? encodeFile(await versionAnswerOf(db, served, '')) : undefined;
}

async function isWhole(db: Transaction, path: string, packageVersion: number): Promise<boolean> {
  const files = await db.packageFile.findMany({ where: { packageVersion } });
  const found = await Promise.all(files.map(({ name }) => hashFile(join(path, name))));
  return files.every(({ sha256 }, at) => sha256 === found[at]);
}

/** The names of a package's files, whether it is on record or lost. */
export async function fileNamesOf(db: Transaction, name: string): Promise<string[]> {
  const files = await db.packageFile.findMany({ where: { package: { name } } });
  return files.length
    ? files.map((file) => file.name)
    : ((await db.lostPackage.findUnique({ where: { name } }))?.files ?? []);
}

async function holdsAny(path: string, files: string[]): Promise<boolean> {
  return (await Promise.all(files.map((name) => hashFile(join(path, name))))).some(Boolean);
}

/** `all`, or the names of packages whose files are read besides the newest's. Of the rest, only the folder is looked for. */
export type Depth = 'all' | readonly string[];

/** The differences in a folder that is ours, in the order in which to mend them. */
export async function compareFolder(db: Transaction, folder: string, depth: Depth): Promise<Difference[]> {
  // The folder is read first, so that what is released meanwhile is never taken for a stranger.
  const present = new Set(await listPackages(folder));
  const latest = await hashFile(join(folder, LATEST));
  const world = await db.installation.findFirstOrThrow();
  const select = { name: true, version: true, withdrawnAt: true };
  const released = await db.package.findMany({ select, orderBy: { version: 'desc' } });
  const lost = await db.lostPackage.findMany({ select });
  const newest = released.find(({ withdrawnAt }) => !withdrawnAt);

  async function isOfAnotherWorld(name: string): Promise<boolean> {
    return ((await readManifest(folder, name))?.worldId ?? world.id) !== world.id;
  }
  async function compare({ name, version, withdrawnAt }: (typeof released)[number]): Promise<Difference[]> {
    if (!present.has(name)) return withdrawnAt ? [] : [difference('MISSING', name)];
    if (!withdrawnAt && depth !== 'all' && name !== newest?.name && !depth.includes(name)) return [];
    const path = join(folder, name);
    const right = withdrawnAt ? !(await holdsAny(path, await fileNamesOf(db, name))) : await isWhole(db, path, version);
    if (right) return [];
    if (await isOfAnotherWorld(name)) return [difference('FOREIGN', name)];
    return [difference(withdrawnAt ? 'WITHDRAWN' : 'ALTERED', name)];
  }

  const found = newest ? await compare(newest) : [];
  const expected = await latestBytes(db, await findServedPackage(db));
  if (latest !== (expected && sha256Of(expected))) found.push(difference('LATEST', LATEST));
  for (const other of [...released, ...lost.filter(({ withdrawnAt }) => withdrawnAt)]) {
    if (other !== newest) found.push(...(await compare(other)));
  }
  for (const { name } of [...released, ...lost]) present.delete(name);
  for (const name of present) {
    if (!isLost(world, await readManifest(folder, name))) found.push(difference('FOREIGN', name));
  }
  return found;
}

/** How the packages folder differs from the database. It changes nothing, and is empty when the two agree. */
export async function findDifferences(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  depth: Depth = 'all',
): Promise<Difference[]> {
  try {
    const refusal = await findRefusal(settings, await loadClaimant(settings, db));
    if (refusal) return [{ kind: 'REFUSED', name: null, message: refusal.message }];
    return await compareFolder(db, settings.packagesDir, depth);
  } catch (error) {
    return [{ kind: 'UNREADABLE', name: null, message: fileProblem(error) }];
  }
}

const NAMED = 3;

/** One clause for any number of differences. */
export function summarise(differences: readonly Difference[]): string {
  const more = differences.length > NAMED ? [`and ${differences.length - NAMED} more`] : [];
  return [...differences.slice(0, NAMED).map(({ message }) => message), ...more].join('; ');
}
