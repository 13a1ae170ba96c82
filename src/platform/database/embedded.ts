import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { Failure } from '../failure.ts';
import type { Log } from '../log.ts';
import { CHANNEL, type Connection, type Listener } from './connection.ts';
import { createIfAbsent } from './create-embedded.ts';
import { lockFolder } from './folder-lock.ts';

type Exchange = (request: Uint8Array | null) => Promise<Uint8Array>;

function frame(type: string, body: string): Buffer {
  const message = Buffer.from(`${type}\0\0\0\0${body}`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** PGlite has one session for life, so each new client first clears what the last one left. */
const RESET_SESSION = frame('Q', `ROLLBACK; LISTEN ${CHANNEL}\0`);
const AUTHENTICATED_AND_READY = Buffer.concat([frame('R', '\0\0\0\0'), frame('Z', 'I')]);
/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const AWAITS_ANSWER = new Set(Buffer.from('QSH'));
const UPKEEP_MS = 15 * 60_000;
const TERMINATE = 'X'.charCodeAt(0);

function stopped(folder: string, cause: unknown): Failure {
  const message = `The database in ${folder} stopped: check that its disk has room, or restore it from a backup.`;
  return new Failure('DATABASE_STOPPED', message, { cause });
}

/** Starts the thread when it is first needed, and again after a crash. */
function superviseWorker(folder: string, forCommand: boolean): { exchange: Exchange; stop(): Promise<void> } {
  const waiting: { resolve(answer: Uint8Array): void; reject(error: Error): void }[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    let cause: unknown;
    const workerData = { folder, forCommand };
    // The thread makes few JavaScript objects, and V8 would keep up to 48 MB for them.
    const resourceLimits = { maxYoungGenerationSizeMb: 3 };
    return new Worker(new URL('./embedded-worker.js', import.meta.url), { workerData, resourceLimits, execArgv: [] })
      .on('message', (answer: Uint8Array) => waiting.shift()?.resolve(answer))
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        worker = undefined;
        for (const { reject } of waiting.splice(0)) reject(stopped(folder, cause));
      });
  }

  const exchange: Exchange = (request) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker ??= start();
      worker.postMessage(request);
    });

  async function stop(): Promise<void> {
    if (worker) await exchange(null);
    await worker?.terminate();
  }
  return { exchange, stop };
}

/** Stands where pg expects a TCP socket. pg writes one protocol message at a time. */
function socketTo(exchange: Exchange): Duplex {
  let greeted = false;
  const batch: Buffer[] = [];

  async function answer(message: Buffer): Promise<void> {
    const type = message.readUInt8(0);
    if (!greeted) {
      greeted = true;
      await exchange(RESET_SESSION);
      socket.push(AUTHENTICATED_AND_READY);
    } else if (type !== TERMINATE) {
      batch.push(message);
      if (AWAITS_ANSWER.has(type)) socket.push(await exchange(Buffer.concat(batch.splice(0))));
    }
  }

  const socket: Duplex = new Duplex({
    read() {},
    write(message: Buffer, _encoding, done) {
      answer(message).then(() => done(), done);
    },
    final(done) {
      socket.push(null);
      done();
    },
  });
  const connect = (): void => queueMicrotask(() => socket.emit('connect'));
  return Object.assign(socket, { connect, setNoDelay() {}, ref() {}, unref() {} });
}

/** PostgreSQL in this process behind an ordinary pool of one, so Prisma and LISTEN need not know. */
export async function connectEmbedded(dataDir: string, log: Log, forCommand = false): Promise<Connection> {
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  await createIfAbsent(folder).catch((cause: unknown) => {
    unlock();
    throw stopped(folder, cause);
  });
  const { exchange, stop } = superviseWorker(folder, forCommand);
  const pool = new pg.Pool({
    stream: () => socketTo(exchange),
    user: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  });
  let listener: Listener | undefined;
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('notification', ({ payload }) => listener?.message(payload ?? ''));
    client.on('error', (err) =>
      log.error({ err }, 'The embedded database stopped, and starts again on the next query'),
    );
  });
  // A lone backend has no autovacuum and no checkpointer: tables and the log would grow for as long as it ran.
  const tidy = (): Promise<unknown> => pool.query('VACUUM (ANALYZE)').then(() => pool.query('CHECKPOINT'));
  const upkeep = setInterval(() => tidy().catch((err) => log.warn({ err }, 'Database upkeep failed')), UPKEEP_MS);
  return {
    pool,
    async listen(given) {
      listener = given;
    },
    close() {
      clearInterval(upkeep);
      return pool.end().then(stop).finally(unlock);
    },
  };
}
