import {
  type ExecutionArgs,
  type ExecutionResult,
  getArgumentValues,
  getOperationAST,
  getVariableValues,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import type { Connection } from './connection.ts';

/** Public, and the same for every caller. */
const SHARED_FIELD = 'packageReady';

export type Results = AsyncIterableIterator<ExecutionResult> | ExecutionResult;

/** A subscription that one execution can answer for everyone who sent it. */
export interface Shared {
  key: string;
  /** Whether someone who joins is owed the last result. */
  replays: boolean;
  /** Must not reject, and nor must its stream. */
  start(): Promise<Results>;
}

interface Subscriber {
  connection: Connection;
  /** The message, up to its payload. */
  opening: string;
  end(): void;
}

interface Feed {
  subscribers: Set<Subscriber>;
  results: Promise<Results>;
  /** The last message, from its payload on. */
  last?: string;
}

/** The arguments of a valid operation that subscribes to the shared field, or undefined for any other. */
export function sharedArguments(args: ExecutionArgs): Record<string, unknown> | undefined {
  const { schema, document, operationName, variableValues } = args;
  const operation = getOperationAST(document, operationName);
  const type = schema.getSubscriptionType();
  const field = type?.getFields()[SHARED_FIELD];
  if (operation?.operation !== 'subscription' || !type || !field) return undefined;

  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variableValues ?? {});
  if (!coerced) return undefined;
  const fragments = Object.fromEntries(
    document.definitions.flatMap((part) => (part.kind === 'FragmentDefinition' ? [[part.name.value, part]] : [])),
  );
  const [[node] = []] = collectFields(schema, fragments, coerced, type, operation.selectionSet).values();
  return node?.name.value === SHARED_FIELD ? getArgumentValues(field, node, coerced) : undefined;
}

/**
 * Executes and serialises each result once for each distinct subscription, and writes it straight to the sockets.
 * The returned function gives graphql-ws a stream that yields nothing: it only says when a subscriber comes and goes.
 */
export function openFanOut() {
  const feeds = new Map<string, Feed>();

  function close(key: string, feed: Feed): void {
    if (feeds.get(key) !== feed) return;
    feeds.delete(key);
    void feed.results.then((results) => (Symbol.asyncIterator in results ? results.return?.() : undefined));
  }

  async function pump(key: string, feed: Feed): Promise<void> {
    const results = await feed.results;
    for await (const result of Symbol.asyncIterator in results ? results : [results]) {
      const rest = `${JSON.stringify(result)}}`;
      feed.last = rest;
      for (const { connection, opening } of feed.subscribers) connection.send(opening + rest);
    }
    close(key, feed);
    for (const subscriber of feed.subscribers) subscriber.end();
  }

  function feedOf({ key, start }: Shared): Feed {
    let feed = feeds.get(key);
    if (!feed) {
      feed = { subscribers: new Set(), results: start() };
      feeds.set(key, feed);
      void pump(key, feed);
    }
    return feed;
  }

  return (shared: Shared, connection: Connection, id: string): AsyncIterableIterator<ExecutionResult> => {
    const done = { done: true, value: undefined } as const;
    let leave: (() => void) | undefined;
    return {
      // graphql-ws reads only while the operation stands, so one that was cancelled early never joins.
      next: () =>
        new Promise((resolve) => {
          const feed = feedOf(shared);
          const opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
          const subscriber = { connection, opening, end: () => resolve(done) };
          feed.subscribers.add(subscriber);
          if (shared.replays && feed.last) connection.send(opening + feed.last);
          leave = () => {
            feed.subscribers.delete(subscriber);
            if (feed.subscribers.size === 0) close(shared.key, feed);
            subscriber.end();
          };
        }),
      async return() {
        leave?.();
        return done;
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  };
}
