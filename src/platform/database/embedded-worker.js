// PGlite in a thread of its own, so a heavy query does not stall the server. It answers each batch of wire-protocol
// messages in order, and closes on null. JavaScript, because a worker starts without the TypeScript loader.
import { existsSync, statSync } from 'node:fs';
import { open, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PATIENTLY } from '../held-files.js';
import { fileSystem } from './embedded-files.js';

/** @param {string} folder */
function start(folder) {
  const startParams = PGlite.defaultStartParams.filter((param) => param !== '-F');
  return PGlite.create(folder, {
    startParams: [...startParams, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync', '-c', 'timezone=UTC'],
    initDbStartParams: ['--no-sync'],
    extensions: { fileSystem },
  });
}

/** @param {string} folder */
async function syncFiles(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const syncSome = async () => {
    for (let entry = files.pop(); entry; entry = files.pop()) {
      const file = await open(join(entry.parentPath, entry.name), 'r+');
      await file.sync().finally(() => file.close());
    }
  };
  await Promise.all(Array.from({ length: 8 }, syncSome));
}

/**
 * A first start that was killed leaves its marker behind, and begins again.
 * @param {string} folder
 */
async function startOrCreate(folder) {
  const marker = `${folder}.unfinished`;
  if (existsSync(folder) && !statSync(marker, { throwIfNoEntry: false })?.size) return start(folder);
  await writeFile(marker, 'unfinished', { flush: true });
  await rm(folder, PATIENTLY);
  const postgres = await start(folder);
  await syncFiles(folder);
  // Emptied on disk first: a marker that a power cut brought back would cost the whole database.
  await writeFile(marker, '', { flush: true });
  await rm(marker, PATIENTLY);
  return postgres;
}

const postgres = await startOrCreate(workerData);

/** @param {Uint8Array | null} request */
async function answer(request) {
  /** @type {Buffer[]} */
  const parts = [];
  if (request) await postgres.execProtocolRawStream(request, { onRawData: (part) => parts.push(Buffer.from(part)) });
  else await postgres.close();
  parentPort?.postMessage(Buffer.concat(parts));
}

let turn = Promise.resolve();
parentPort?.on('message', (request) => {
  turn = turn.then(() => answer(request));
});
