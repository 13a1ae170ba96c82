import type { Duplex } from 'node:stream';
import { CloseCode, type Server } from 'graphql-ws';
import { WebSocket } from 'ws';
import type { Log } from '../../platform/log.ts';
import { LIMITS } from '../limits.ts';

/** UTF-8 with a character for each byte. Such strings can be joined and written with no buffer made for them. */
export const utf8Bytes = (text: string): string => Buffer.from(text).toString('latin1');

/** Of a whole, unmasked text frame: RFC 6455, section 5.2. */
function frameHeader(length: number): string {
  if (length < 126) return String.fromCharCode(0x81, length);
  if (length < 2 ** 16) return String.fromCharCode(0x81, 126, length >> 8, length & 255);
  return String.fromCharCode(0x81, 127, 0, 0, 0, 0, ...[24, 16, 8, 0].map((shift) => (length >> shift) & 255));
}

/** What is kept of the request that opened a socket. The request itself is let go, to save memory. */
export interface Origin {
  address: string;
  isFromAnotherSite: boolean;
}

/** One caller's WebSocket. What it has not read yet is bounded, whatever caused it to be sent. */
export class Connection {
  readonly socket: WebSocket;
  readonly origin: Origin;
  /** The most unread bytes that may wait when another message is due. */
  backlogBytes: number = LIMITS.anonymousBacklogBytes;
  answeredPing = true;
  private readonly stream: Duplex;

  /** `stream` is what the socket runs on. */
  constructor(socket: WebSocket, stream: Duplex, origin: Origin) {
    this.socket = socket;
    this.stream = stream;
    this.origin = origin;
  }

  /** Calls `sent` once the message has left, or cannot. */
  send(message: string, sent?: () => void): void {
    this.dropIfSlow();
    this.socket.send(message, sent);
  }

  /**
   * For a message to very many sockets, given as `utf8Bytes`. It takes an eighth less time than ws, which writes a frame
   * in two parts. With compression off ws queues nothing of its own, so frames stay whole and in order.
   */
  sendBytes(message: string): void {
    this.dropIfSlow();
    if (this.socket.readyState === WebSocket.OPEN) this.stream.write(frameHeader(message.length) + message, 'latin1');
  }

  dropIfSlow(): void {
    // A close frame would only join the queue.
    if (this.stream.writableLength > this.backlogBytes) this.socket.terminate();
  }
}

function beat(connection: Connection): void {
  if (connection.answeredPing) connection.socket.ping();
  else connection.socket.terminate();
  connection.answeredPing = false;
}

/** Speaks graphql-ws on a socket. The library's own adapter buffers without limit, and prints each caller's faults. */
export function converse(
  server: Server<Connection>,
  connection: Connection,
  log: Log,
  onClose: (connection: Connection) => void,
): void {
  const { socket } = connection;
  const heartbeat = setInterval(beat, LIMITS.heartbeatMs, connection);
  const closed = server.opened(new Channel(connection, log), connection);

  socket.on('pong', () => {
    connection.answeredPing = true;
  });
  // ws has already queued its answer to a ping, and closes the socket itself after an error.
  socket.on('ping', () => connection.dropIfSlow());
  socket.on('error', (err) => log.debug({ err }, 'A WebSocket broke'));
  socket.on('close', (code, reason) => {
    clearInterval(heartbeat);
    onClose(connection);
    closed(code, String(reason)).catch((err: unknown) => log.error({ err }, 'A subscription did not end cleanly'));
  });
}

/** A connection as graphql-ws uses it. A class, so that its functions are not made again for each socket. */
class Channel {
  private readonly connection: Connection;
  private readonly log: Log;

  constructor(connection: Connection, log: Log) {
    this.connection = connection;
    this.log = log;
  }

  get protocol(): string {
    return this.connection.socket.protocol;
  }

  send(message: string): Promise<void> {
    return new Promise((resolve) => this.connection.send(message, () => resolve()));
  }

  close(code?: number, reason?: string): void {
    this.connection.socket.close(code, reason);
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    this.connection.socket.on('message', (data) =>
      handle(String(data)).catch((err: unknown) => {
        this.log.error({ err }, 'A WebSocket message could not be handled');
        this.close(CloseCode.InternalServerError, 'Internal server error');
      }),
    );
  }
}
