import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Failure } from './failure.ts';
import type { Settings } from './settings.ts';

/** How the system and PostgreSQL say it. Prisma passes on only the words. */
const SIGNS = /\bENOSPC\b|\bEDQUOT\b|no space left on device|disk quota exceeded/i;

/** The database takes its log in files of 16 MiB, so it fails well before the last byte is gone. */
const RESERVE_BYTES = 32 * 2 ** 20;
const RESERVE_SHARE = 0.2;

export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', message, cause } = error as NodeJS.ErrnoException;
  return SIGNS.test(`${code} ${message}`) || isDiskFull(cause);
}

export const diskFull = (cause?: unknown): Failure =>
  new Failure('DISK_FULL', 'The disk is full: make room on it, and try again.', {
    cause,
    remedy: { action: 'CONFIGURE_SERVER' },
  });

/** Whether the disk that holds the folder, or will hold it, has next to no room. */
export async function isOutOfRoom(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => undefined);
  if (!disk) return folder !== dirname(folder) && isOutOfRoom(dirname(folder));
  const { bavail, blocks, bsize, files, ffree } = disk;
  return bavail * bsize < Math.min(RESERVE_BYTES, blocks * bsize * RESERVE_SHARE) || (files > 0 && ffree === 0);
}

/** The folder that this process writes to and whose disk is full, if any. */
export async function findFullDisk({ databaseUrl, dataDir, packagesDir }: Settings): Promise<string | undefined> {
  if (!databaseUrl && (await isOutOfRoom(dataDir))) return 'data folder';
  return (await isOutOfRoom(packagesDir)) ? 'packages folder' : undefined;
}
