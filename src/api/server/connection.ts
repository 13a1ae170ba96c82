import type { IncomingMessage } from 'node:http';
import { CloseCode, type Server } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Log } from '../../platform/log.ts';
import { LIMITS } from '../limits.ts';

/** One caller's WebSocket. What it has not read yet is bounded, whatever caused it to be sent. */
export class Connection {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
  readonly address: string;
  /** The most unread bytes that may wait when another message is due. */
  backlogBytes: number = LIMITS.anonymousBacklogBytes;

  constructor(socket: WebSocket, request: IncomingMessage, address: string) {
    this.socket = socket;
    this.request = request;
    this.address = address;
  }

  /** Calls `sent` once the message has left, or cannot. */
  send(message: string, sent?: () => void): void {
    this.dropIfSlow();
    this.socket.send(message, sent);
  }

  dropIfSlow(): void {
    // A close frame would only join the queue.
    if (this.socket.bufferedAmount > this.backlogBytes) this.socket.terminate();
  }
}

/** Speaks graphql-ws on a socket. The library's own adapter buffers without limit, and prints each caller's faults. */
export function converse(server: Server<Connection>, connection: Connection, log: Log): void {
  const { socket } = connection;
  let answered = true;
  const heartbeat = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, LIMITS.heartbeatMs);

  const closed = server.opened(
    {
      protocol: socket.protocol,
      send: (message) => new Promise((resolve) => connection.send(message, () => resolve())),
      close: (code, reason) => socket.close(code, reason),
      onMessage(handle) {
        socket.on('message', (data) =>
          handle(String(data)).catch((err: unknown) => {
            log.error({ err }, 'A WebSocket message could not be handled');
            socket.close(CloseCode.InternalServerError, 'Internal server error');
          }),
        );
      },
    },
    connection,
  );

  socket.on('pong', () => {
    answered = true;
  });
  // ws has already queued its answer to a ping, and closes the socket itself after an error.
  socket.on('ping', () => connection.dropIfSlow());
  socket.on('error', (err) => log.debug({ err }, 'A WebSocket broke'));
  socket.once('close', (code, reason) => {
    clearInterval(heartbeat);
    closed(code, String(reason)).catch((err: unknown) => log.error({ err }, 'A subscription did not end cleanly'));
  });
}
