import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { open, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PATIENTLY } from '../held-files.js';
import { makePrivateFolder } from '../private-files.ts';

async function syncFiles(folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const syncSome = async (): Promise<void> => {
    for (let entry = files.pop(); entry; entry = files.pop()) {
      const file = await open(join(entry.parentPath, entry.name), 'r+');
      await file.sync().finally(() => file.close());
    }
  };
  await Promise.all(Array.from({ length: 8 }, syncSome));
}

/** In a process of its own, because the memory that it takes is never all given back: a server would keep 200 MB. */
async function create(folder: string): Promise<void> {
  let cause: unknown;
  const child = fork(new URL('./creating-process.js', import.meta.url), [folder], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  }).on('message', (error) => {
    cause = error;
  });
  const [code, signal] = await once(child, 'close');
  if (code !== 0) throw new Error(`Making the database ended with ${signal ?? code}.`, { cause });
}

/** Makes the embedded database, unless it is there. A first start that was killed leaves its marker, and begins again. */
export async function createIfAbsent(folder: string): Promise<void> {
  const marker = `${folder}.unfinished`;
  if (existsSync(folder) && !statSync(marker, { throwIfNoEntry: false })?.size) return;
  await writeFile(marker, 'unfinished', { flush: true });
  await rm(folder, PATIENTLY);
  // The data folder may have been there already, and open to every account.
  makePrivateFolder(folder);
  await create(folder);
  await syncFiles(folder);
  // Emptied on disk first: a marker that a power cut brought back would cost the whole database.
  await writeFile(marker, '', { flush: true });
  await rm(marker, PATIENTLY);
}
