import {
  type ExecutionArgs,
  type ExecutionResult,
  getArgumentValues,
  getOperationAST,
  getVariableValues,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import { type Connection, utf8Bytes } from './connection.ts';
import { fragmentsOf } from './parse-document.ts';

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

interface Feed {
  key: string;
  subscribers: Set<Subscriber>;
  results: Promise<Results>;
  /** The last result, as the bytes of its JSON. */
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
  const [[node] = []] = collectFields(schema, fragmentsOf(document), coerced, type, operation.selectionSet).values();
  return node?.name.value === SHARED_FIELD ? getArgumentValues(field, node, coerced) : undefined;
}

const DONE = { done: true, value: undefined } as const;

/** Executes and serialises each result once for each distinct subscription, and writes it straight to the sockets. */
export class FanOut {
  private readonly feeds = new Map<string, Feed>();

  join(subscriber: Subscriber, { key, replays, start }: Shared): Feed {
    let feed = this.feeds.get(key);
    if (!feed) {
      feed = { key, subscribers: new Set(), results: start() };
      this.feeds.set(key, feed);
      void this.pump(feed);
    }
    feed.subscribers.add(subscriber);
    if (replays && feed.last) subscriber.tell(feed.last);
    return feed;
  }

  leave(subscriber: Subscriber, feed: Feed): void {
    feed.subscribers.delete(subscriber);
    if (feed.subscribers.size === 0) this.close(feed);
  }

  private close(feed: Feed): void {
    if (this.feeds.get(feed.key) !== feed) return;
    this.feeds.delete(feed.key);
    void feed.results.then((results) => (Symbol.asyncIterator in results ? results.return?.() : undefined));
  }

  private async pump(feed: Feed): Promise<void> {
    const results = await feed.results;
    for await (const result of Symbol.asyncIterator in results ? results : [results]) {
      feed.last = utf8Bytes(JSON.stringify(result));
      for (const subscriber of feed.subscribers) subscriber.tell(feed.last);
    }
    this.close(feed);
    for (const subscriber of feed.subscribers) void subscriber.return();
  }
}

/** To graphql-ws it is a stream that yields nothing: reading it joins the feed, and ending it leaves. */
export class Subscriber implements AsyncIterableIterator<ExecutionResult> {
  private readonly fanOut: FanOut;
  private readonly connection: Connection;
  private readonly quotedId: string;
  /** Dropped on joining, since it holds all that the operation was prepared with. */
  private wanted?: Shared;
  private feed?: Feed;
  private end?: (result: typeof DONE) => void;

  constructor(fanOut: FanOut, wanted: Shared, connection: Connection, id: string) {
    this.fanOut = fanOut;
    this.wanted = wanted;
    this.connection = connection;
    this.quotedId = utf8Bytes(JSON.stringify(id));
  }

  tell(payload: string): void {
    this.connection.sendBytes(`{"id":${this.quotedId},"type":"next","payload":${payload}}`);
  }

  /** graphql-ws reads only while the operation stands, so one that was cancelled early never joins. */
  next(): Promise<typeof DONE> {
    this.feed = this.wanted && this.fanOut.join(this, this.wanted);
    this.wanted = undefined;
    return new Promise((resolve) => {
      this.end = resolve;
    });
  }

  async return(): Promise<typeof DONE> {
    if (this.feed) this.fanOut.leave(this, this.feed);
    this.end?.(DONE);
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
