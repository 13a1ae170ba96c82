import { EventEmitter } from 'node:events';
import { CHANNEL, type Connection } from './database/connection.ts';
import type { Database, Transaction } from './database/database.ts';
import type { Log } from './log.ts';

/** Stands for events that were missed, through a lost connection or slow reading: read the database again. */
export const REREAD = Symbol('reread');

/** Names what changed, such as an id or a version, in under 7,000 bytes. The database holds the rest. */
export type Notice = string | typeof REREAD;

const BACKLOG = 100;

export interface Events {
  /** Tells every process. Inside a transaction, it is told only on commit. */
  publish(topic: string, subject: string, tx?: Transaction): Promise<void>;
  /** Returns the function that stops listening. A listener's error is logged. */
  on(topic: string, listener: (notice: Notice) => unknown): () => void;
  /** Collects from this call on, so subscribe first and then read the current state. */
  subscribe(topic: string, signal?: AbortSignal): AsyncIterableIterator<Notice>;
  /** Yields `read()` at once and after every event that is wanted, leaving out `undefined`. */
  watch<T>(topic: string, read: () => Promise<T | undefined>, options?: WatchOptions<T>): AsyncIterableIterator<T>;
}

interface WatchOptions<T> {
  /** Default: every event of the topic. */
  subject?: string;
  /** Ends the stream after this value. Default: never. */
  isLast?(value: T): boolean;
}

/** Written by hand because an async generator cannot be ended while it waits, and would outlive its subscriber. */
function iterate<T>(next: () => Promise<IteratorResult<T>>, end: () => unknown): AsyncIterableIterator<T> {
  return {
    next,
    async return() {
      await end();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function collect(listen: (listener: (notice: Notice) => void) => () => void, signal?: AbortSignal) {
  let backlog: Notice[] = [];
  let ended = false;
  let wake = (): void => {};
  const stopListening = listen((notice) => {
    if (backlog.length < BACKLOG) backlog.push(notice);
    else backlog = [REREAD];
    wake();
  });
  function end(): void {
    ended = true;
    stopListening();
    signal?.removeEventListener('abort', end);
    wake();
  }
  if (signal?.aborted) end();
  else signal?.addEventListener('abort', end);

  async function next(): Promise<IteratorResult<Notice>> {
    while (!ended) {
      const value = backlog.shift();
      if (value !== undefined) return { value };
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return { done: true, value: undefined };
  }
  return { next, end };
}

export async function openEvents(connection: Connection, db: Database, log: Log): Promise<Events> {
  const topics = new EventEmitter().setMaxListeners(0);
  await connection.listen({
    message(payload) {
      const [topic = ''] = payload.split(' ', 1);
      topics.emit(`topic ${topic}`, payload.slice(topic.length + 1));
    },
    gap() {
      for (const name of topics.eventNames()) topics.emit(name, REREAD);
    },
  });

  const on: Events['on'] = (topic, listener) => {
    const guarded = async (notice: Notice): Promise<void> => {
      try {
        await listener(notice);
      } catch (err) {
        log.error({ err, topic }, 'An event listener failed');
      }
    };
    topics.on(`topic ${topic}`, guarded);
    return () => topics.off(`topic ${topic}`, guarded);
  };

  return {
    on,
    async publish(topic, subject, tx = db) {
      await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${`${topic} ${subject}`})`;
    },
    subscribe(topic, signal) {
      const { next, end } = collect((listener) => on(topic, listener), signal);
      return iterate(next, end);
    },
    watch<T>(topic: string, read: () => Promise<T | undefined>, { subject, isLast }: WatchOptions<T> = {}) {
      const notices = collect((listener) => {
        listener(REREAD);
        return on(topic, (notice) => {
          if (subject === undefined || notice === subject || notice === REREAD) listener(notice);
        });
      });
      return iterate<T>(async () => {
        while (!(await notices.next()).done) {
          const value = await read().catch((error: unknown) => {
            notices.end();
            throw error;
          });
          if (value === undefined) continue;
          if (isLast?.(value)) notices.end();
          return { value };
        }
        return { done: true, value: undefined };
      }, notices.end);
    },
  };
}
