import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { GraphQLError } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Token } from '../../platform/database/database.ts';
import { isUsable, TOKEN_REVOKED } from '../../platform/tokens/tokens.ts';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { maskError } from '../mask-error.ts';
import { readBearer } from './bearer.ts';
import { Connection, converse } from './connection.ts';
import { GRAPHQL_PATH } from './http.ts';
import type { Metrics } from './metrics.ts';
import { socketOperations } from './operations.ts';
import { countSockets } from './socket-counts.ts';
import type { Traffic } from './traffic.ts';

const EXPIRY_CHECK_MS = 60_000;
const GOING_AWAY = 1001;
const RETRY_WHEN_FULL_SECONDS = 30;

function turnAway(socket: Duplex, status: number, retryAfterSeconds: number): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nretry-after: ${retryAfterSeconds}\r\nconnection: close`;
  socket.end(`${head}\r\n\r\n`, () => socket.destroy());
}

function destroy(this: Duplex): void {
  this.destroy();
}

function isFromAnotherSite({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return false;
  const host = URL.parse(headers.origin)?.host;
  return !host || ![headers.host, headers['x-forwarded-host']].includes(host);
}

/** Serves graphql-ws with the tokens, limits and masking of HTTP. Returns the function that closes every socket. */
export function serveSockets(app: Services, server: Server, traffic: Traffic, metrics: Metrics): () => void {
  const sockets = new WebSocketServer({
    noServer: true,
    path: GRAPHQL_PATH,
    maxPayload: LIMITS.anonymousBodyBytes,
    handleProtocols,
    // Connection.sendBytes relies on this.
    perMessageDeflate: false,
  });
  const tokens = new Map<WebSocket, Token>();
  const mask = (error: unknown): GraphQLError => maskError(error, app.log);

  async function closeLapsed(among: WebSocket[] = [...tokens.keys()]): Promise<void> {
    const held = among.flatMap((socket) => {
      const token = tokens.get(socket);
      return token ? [[socket, token] as const] : [];
    });
    if (!held.length) return;
    const current = await app.db.token.findMany({ where: { id: { in: [...new Set(held.map(([, { id }]) => id))] } } });
    const usable = new Set(current.filter((token) => isUsable(token, app.now())).map(({ id }) => id));
    for (const [socket, { id }] of held) {
      if (usable.has(id)) continue;
      tokens.delete(socket);
      socket.close(CloseCode.Forbidden, 'The token was revoked or has expired');
    }
  }
  const stopListening = app.events.on(TOKEN_REVOKED, () => closeLapsed());
  const expiry = setInterval(() => closeLapsed().catch(mask), EXPIRY_CHECK_MS);

  /** Word of a revocation can come late, so the database is asked before each operation and each event. */
  async function callerOn({ socket }: Connection): Promise<Token | null> {
    await closeLapsed([socket]);
    return tokens.get(socket) ?? null;
  }

  const protocol = makeServer<Record<string, unknown> | undefined, Connection>({
    async onConnect({ connectionParams: params, extra: connection }) {
      const { socket, origin } = connection;
      const token = await readBearer(app, params?.authorization ?? params?.Authorization).catch((error) => {
        throw mask(error);
      });
      // A game in a browser may follow packages from any site, but only our own pages may use a token.
      if (token === 'refused' || (token && origin.isFromAnotherSite)) return false;
      if (token && socket.readyState === socket.OPEN) {
        tokens.set(socket, token);
        connection.backlogBytes = LIMITS.backlogBytes;
      }
      return true;
    },
    ...socketOperations(app, traffic, metrics, callerOn),
  });

  const socketCounts = countSockets();
  function welcome(connection: Connection): void {
    socketCounts.add(connection.origin.address);
    metrics.sockets.inc();
    converse(protocol, connection, app.log, forget);
  }
  function forget({ socket, origin }: Connection): void {
    tokens.delete(socket);
    socketCounts.remove(origin.address);
    metrics.sockets.dec();
  }

  // A listener made in here would keep the request for as long as the socket lives.
  server.on('upgrade', async (request, socket, head) => {
    socket.on('error', destroy);
    const address = traffic.addressOf(request);
    const tooFast = await traffic.allowanceOf(null, address).take();
    if (tooFast) {
      metrics.rateLimited.inc();
      return turnAway(socket, 429, tooFast.retryAfterSeconds);
    }
    if (socketCounts.isFull(address)) return turnAway(socket, 429, RETRY_WHEN_FULL_SECONDS);
    if (sockets.clients.size >= app.settings.maxSockets) return turnAway(socket, 503, RETRY_WHEN_FULL_SECONDS);
    const origin = { address, isFromAnotherSite: isFromAnotherSite(request) };
    sockets.handleUpgrade(request, socket, head, (client) => welcome(new Connection(client, socket, origin)));
  });

  return () => {
    stopListening();
    clearInterval(expiry);
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping');
    sockets.close();
  };
}
