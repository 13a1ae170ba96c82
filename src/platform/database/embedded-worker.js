// PGlite in a thread of its own, so a heavy query does not stall the server. It answers each batch of wire-protocol
// messages in order, and closes on null. JavaScript, because a worker starts without the TypeScript loader.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { fileSystem } from './embedded-files.js';

/** @type {{ folder: string, forCommand: boolean }} */
const { folder, forCommand } = workerData;

// By default V8 checks all of PostgreSQL before it runs any, and optimises a function after a millisecond of use. That
// was a third of a small command's time, and the optimiser's memory stays with the process. These hold for all threads.
setFlagsFromString('--wasm-lazy-validation');
setFlagsFromString('--wasm-tiering-budget=200000000');

/**
 * PostgreSQL's shared memory is all written at the start, so what it sets aside is taken whether it is used or not.
 * What does not fit in its buffers comes from the operating system's cache, which is nearly as quick.
 */
const MEMORY = [
  `shared_buffers=${forCommand ? 4 : 16}MB`,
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
