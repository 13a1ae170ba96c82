// PGlite in a thread of its own, so a heavy query does not stall the server. It answers each batch of wire-protocol
// messages in order, and closes on null. JavaScript, because a worker starts without the TypeScript loader.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { open, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PATIENTLY } from '../held-files.js';
import { fileSystem } from './embedded-files.js';

/** @type {{ folder: string, bufferMegabytes: number, onlyCreate?: boolean }} */
const { folder, bufferMegabytes, onlyCreate } = workerData;

// By default V8 checks all of PostgreSQL before it runs any, and optimises a function after a millisecond of use. That
// was a third of a small command's time, and the optimiser's memory stays with the process. These hold for all threads.
setFlagsFromString('--wasm-lazy-validation');
setFlagsFromString('--wasm-tiering-budget=200000000');

/** PostgreSQL's shared memory is all written at the start, so what it sets aside is taken whether it is used or not. */
const MEMORY = [
  `shared_buffers=${bufferMegabytes}MB`,
  'max_connections=20',
  'autovacuum_worker_slots=1',
  'max_wal_senders=0',
];
const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC', ...MEMORY];

/** @param {string[]} settings */
const asParams = (settings) => settings.flatMap((setting) => ['-c', setting]);

/** Values pass through as bytes, so PGlite need not ask PostgreSQL how to read lists. */
class WireOnly extends PGlite {
  /** @override */
  async _initArrayTypes() {}
}

async function start() {
  const postgres = new WireOnly(folder, {
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== '-F'), ...asParams(SETTINGS)],
    initDbStartParams: ['--no-sync', ...asParams(MEMORY)],
    // Read by PGlite, the file's 9 MB would outlive the young generation, and wait for a full collection.
    pgliteWasmModule: new WebAssembly.Module(
      readFileSync(new URL('pglite.wasm', import.meta.resolve('@electric-sql/pglite'))),
    ),
    extensions: { fileSystem },
  });
  await postgres.waitReady;
  return postgres;
}

async function syncFiles() {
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
 * Making a database leaves 500 MB of garbage, which goes at once if a thread of its own ends with it. A first start that
 * was killed leaves its marker behind, and begins again.
 */
async function createIfAbsent() {
  const marker = `${folder}.unfinished`;
  if (existsSync(folder) && !statSync(marker, { throwIfNoEntry: false })?.size) return;
  await writeFile(marker, 'unfinished', { flush: true });
  await rm(folder, PATIENTLY);
  const maker = new Worker(new URL(import.meta.url), { workerData: { ...workerData, onlyCreate: true } });
  const [code] = await once(maker, 'exit');
  if (code !== 0) process.exit(code);
  await syncFiles();
  // Emptied on disk first: a marker that a power cut brought back would cost the whole database.
  await writeFile(marker, '', { flush: true });
  await rm(marker, PATIENTLY);
}

if (!onlyCreate) await createIfAbsent();
const postgres = await start();
if (onlyCreate) {
  await postgres.close();
  process.exit(0);
}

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
