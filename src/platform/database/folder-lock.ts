import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { Failure } from '../failure.ts';
import { makePrivateFolder } from '../private-files.ts';

function openLockFile(folder: string): number {
  try {
    makePrivateFolder(folder);
    return openSync(join(folder, 'lock'), 'a+');
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code;
    const message = `The data folder ${folder} cannot be written (${reason}): set WORLDFORGE_DATA_DIR to one that can.`;
    throw new Failure('DATA_FOLDER_UNWRITABLE', message, { cause });
  }
}

/**
 * Two processes on one embedded database silently lose writes. The operating system holds this lock, so it ends with
 * its process however that dies. Returns the function that lets go.
 */
export async function lockFolder(folder: string, patienceMs = 15_000): Promise<() => void> {
  const descriptor = openLockFile(folder);
  const deadline = Date.now() + patienceMs;
  while (!tryLock(descriptor)) {
    if (Date.now() >= deadline) {
      closeSync(descriptor);
      throw new Failure(
        'DATA_FOLDER_BUSY',
        `Another World Forge process is using ${folder}: let it finish, or share a database with DATABASE_URL.`,
      );
    }
    await sleep(50);
  }
  return () => closeSync(descriptor);
}
