import { createClient } from 'graphql-ws/client';
import { backoff } from './backoff.ts';
import type { Settings } from './options.ts';

// From version 0, the server answers at once with its newest package. That covers whatever was published while the
// socket was down, also when the server now holds another world with lower numbers.
const SUBSCRIPTION = 'subscription { packageReady(afterVersion: 0) { version } }';

interface Listener {
  announced(version: number): void;
  connected(isConnected: boolean): void;
}

/** Listens to `packageReady` through every kind of disconnection, until the returned function is called. */
export function listen(url: string, webSocketImpl: unknown, settings: Settings, listener: Listener): () => void {
  const { requestTimeoutMs, retryMs, pollMs } = settings;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hangUp: () => void;

  const connect = (): void => {
    let socket: { close(): void; terminate?(): void } | undefined;
    let over = false;
    const lost = (): void => {
      if (over) return;
      hangUp();
      timer = setTimeout(connect, backoff(++failures, retryMs, pollMs));
    };
    const expectAnswer = (): void => {
      if (!over) timer = setTimeout(lost, requestTimeoutMs);
    };
    const gotAnswer = (): void => {
      if (!over) clearTimeout(timer);
    };
    hangUp = () => {
      over = true;
      clearTimeout(timer);
      listener.connected(false);
      unsubscribe();
      // A closing handshake with a silent peer would hold a Node process open.
      if (socket?.terminate) socket.terminate();
      else socket?.close();
    };

    expectAnswer();
    // The library's own retries give up on several close codes, and a game must never give up.
    const unsubscribe = createClient({
      url,
      webSocketImpl,
      retryAttempts: 0,
      keepAlive: 2 * requestTimeoutMs,
      on: {
        opened: (opened) => {
          socket = opened as WebSocket;
          if (over) socket.close();
        },
        connected: () => {
          gotAnswer();
          if (!over) listener.connected(true);
        },
        ping: (received) => void (received || expectAnswer()),
        pong: (received) => {
          if (!received) return;
          gotAnswer();
          // Only a connection that has lasted resets the backoff, or a server that accepts and drops would be hammered.
          failures = 0;
        },
      },
    }).subscribe<{ packageReady?: { version: number } }>(
      { query: SUBSCRIPTION },
      {
        next: ({ data }) => (data?.packageReady ? listener.announced(data.packageReady.version) : lost()),
        error: lost,
        complete: lost,
      },
    );
  };

  connect();
  return () => hangUp();
}
