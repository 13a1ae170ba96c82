import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Outbox, Transaction } from '../../platform/database/database.ts';
import { isDiskFull } from '../../platform/disk.ts';
import { Failure } from '../../platform/failure.ts';
import { PATIENTLY } from '../../platform/held-files.js';
import type { Platform } from '../../platform/platform.ts';
import { LATEST, readManifest, removePackage, replaceFile, writePackage } from './export-folder.ts';
import { loadFiles } from './files.ts';
import { type Claimant, findRefusal, loadClaimant, lockPackagesFolder, writeClaim } from './folder-claim.ts';
import {
  compareFolder,
  type Difference,
  fileNamesOf,
  fileProblem,
  findDifferences,
  latestBytes,
  summarise,
} from './folder-differences.ts';
import { keepWithdrawals } from './kept-withdrawals.ts';
import { recordLostPackages } from './lost-packages.ts';
import { findLatestPackage, findServedPackage } from './version.ts';

const THOROUGH_EVERY_MS = 5 * 60_000;

/** The outbox rows that wait for the folder. */
const FOR_FOLDER = { kind: { not: 'ANNOUNCE' } } as const;

/** One step of work on the folder. It is refused if the folder is not ours, or no longer is. */
function onOwnFolder<T>(
  { db, settings }: Platform,
  work: (tx: Transaction, world: Claimant) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    await lockPackagesFolder(tx);
    const world = await loadClaimant(settings, tx);
    const refusal = await findRefusal(settings, world);
    if (refusal) throw refusal;
    return work(tx, world);
  });
}

/** Goes by what the database says now, since the package may have been withdrawn. False if it must be left as it is. */
async function repair(tx: Transaction, folder: string, worldId: string, { kind, name }: Difference): Promise<boolean> {
  if (kind === 'FOREIGN' || name === null) return false;
  if (kind === 'LATEST') {
    const served = await findServedPackage(tx);
    const manifest = served && (await readManifest(folder, served.name));
    if (served && (manifest?.version !== served.version || manifest.worldId !== worldId)) return false;
    const bytes = await latestBytes(tx, served);
    await (bytes ? replaceFile(folder, LATEST, bytes) : rm(join(folder, LATEST), PATIENTLY));
    return true;
  }
  const released = await tx.package.findUnique({ where: { name, withdrawnAt: null } });
  if (released) await writePackage(folder, name, await loadFiles(tx, released.version));
  else await removePackage(folder, name, await fileNamesOf(tx, name));
  return true;
}

/** Clears the rows that are done. What remains is noted on its packages and on the newest, which commands report. */
async function recordOutcome(tx: Transaction, waiting: Outbox[], names: string[], problem?: string): Promise<void> {
  const newest = problem && (await findLatestPackage(tx));
  const behind = newest ? await tx.package.findMany({ where: { name: { in: [...names, newest.name] } } }) : [];
  const versions = new Set(behind.map(({ version }) => version));
  const [kept, done] = [true, false].map((stays) =>
    waiting.filter(({ packageVersion }) => versions.has(packageVersion) === stays),
  ) as [Outbox[], Outbox[]];
  const idsOf = (rows: Outbox[]) => ({ id: { in: rows.map(({ id }) => id) } });
  await tx.outbox.deleteMany({ where: idsOf(done) });
  await tx.outbox.updateMany({ where: idsOf(kept), data: { problem } });
  if (!versions.size) return;
  for (const row of await tx.outbox.findMany({ where: FOR_FOLDER })) versions.delete(row.packageVersion);
  const data = [...versions].map((packageVersion) => ({ kind: 'EXPORT' as const, packageVersion, problem }));
  if (data.length) await tx.outbox.createMany({ data });
}

async function mend(platform: Platform, suspects: string[], thorough: boolean): Promise<string | undefined> {
  const { db, settings, log } = platform;
  const folder = settings.packagesDir;
  const waiting = await db.outbox.findMany({ where: FOR_FOLDER, include: { package: { select: { name: true } } } });
  const awaited = waiting.map((row) => row.package.name);
  const faults: unknown[] = [];
  function noted(error: unknown): undefined {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    faults.push(error);
    return undefined;
  }

  const differences = await onOwnFolder(platform, async (tx, world) => {
    // A command claims no folder until there is something to put in it.
    if (!world.packageVersion && !thorough) return [];
    await recordLostPackages(tx, folder, world);
    await writeClaim(settings, tx, world, await keepWithdrawals(platform, tx, world.id)).catch(noted);
    return compareFolder(tx, folder, [...suspects, ...awaited]);
  }).catch(noted);

  const remaining: Difference[] = [];
  for (const found of differences ?? []) {
    const hopeless = found.kind !== 'WITHDRAWN' && found.kind !== 'LATEST' && faults.some(isDiskFull);
    // A transaction for each, so that rebuilding hundreds of packages holds nobody up.
    const mended =
      !hopeless && (await onOwnFolder(platform, (tx, { id }) => repair(tx, folder, id, found)).catch(noted));
    if (!mended) remaining.push(found);
    else if (found.kind !== 'LATEST' && !awaited.includes(found.name ?? '')) log.warn(`Mended: ${found.message}`);
  }

  const causes = [...faults.slice(0, 1).map(fileProblem), summarise(remaining)].filter(Boolean);
  const problem = causes.length
    ? `What was published or withdrawn stands, but the packages folder ${folder} has not caught up (${causes.join('; ')}). It does once that is put right.`
    : undefined;
  if (problem && !waiting.some((row) => row.problem === problem)) log.warn(problem);
  if (problem || waiting.length) {
    const names = differences ? remaining.flatMap(({ name }) => name ?? []) : awaited;
    await db.$transaction((tx) => lockPackagesFolder(tx).then(() => recordOutcome(tx, waiting, names, problem)));
  }
  return problem;
}

/**
 * Makes the packages folder agree with the database, and says what still does not. Unless `thorough`, it reads the files
 * of the newest package and of those that wait, and for the others only looks that they are there. A folder that is not
 * ours is refused.
 */
export async function mendFolder(platform: Platform, { thorough = false } = {}): Promise<string | undefined> {
  // Outside any transaction, since it may read every file.
  const suspects = thorough ? await findDifferences(platform) : [];
  return mend(
    platform,
    suspects.flatMap(({ name }) => name ?? []),
    thorough,
  );
}

export interface FolderProblem {
  code: string;
  message: string;
}

/** What is wrong with the folder as this process sees it, or what the last mending left. It reads no package. */
export async function findFolderProblem({ db, settings }: Platform): Promise<FolderProblem | undefined> {
  const world = await loadClaimant(settings, db);
  const refusal = await findRefusal(settings, world).catch(() => undefined);
  if (refusal) return { code: refusal.code, message: refusal.message };
  const left = await db.outbox.findFirst({ where: { problem: { not: null } } });
  return left?.problem ? { code: 'EXPORT_FAILED', message: left.problem } : undefined;
}

/** Checks every file now, and from time to time. Returns the function that stops it. */
export function startFolderChecks(platform: Platform): () => Promise<void> {
  let checking: Promise<unknown> | undefined;
  const check = (): void => {
    checking ??= mendFolder(platform, { thorough: true })
      .catch((err) =>
        platform.log[err instanceof Failure ? 'warn' : 'error']({ err }, 'The packages folder was not mended'),
      )
      .finally(() => {
        checking = undefined;
      });
  };
  const timer = setInterval(check, THOROUGH_EVERY_MS);
  check();
  return async () => {
    clearInterval(timer);
    await checking;
  };
}
