import type { IncomingMessage, Server } from 'node:http';
import { type ExecutionArgs, type ExecutionResult, GraphQLError } from 'graphql';
import { CloseCode } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Token } from '../../platform/database/database.ts';
import { isUsable, TOKEN_REVOKED } from '../../platform/tokens/tokens.ts';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { maskError } from '../mask-error.ts';
import { readBearer } from './bearer.ts';
import { GRAPHQL_PATH } from './http.ts';
import { openYoga, type Yoga } from './yoga.ts';

type Enveloped = ReturnType<Yoga['getEnveloped']>;

const EXPIRY_CHECK_MS = 60_000;
const GOING_AWAY = 1001;

function isFromAnotherSite({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return false;
  const host = URL.parse(headers.origin)?.host;
  return !host || ![headers.host, headers['x-forwarded-host']].includes(host);
}

/** graphql-ws closes the whole socket, with the error's own words, when a stream throws. This ends one operation. */
function endingInError(results: AsyncIterable<ExecutionResult>, mask: (error: unknown) => GraphQLError) {
  const source = results[Symbol.asyncIterator]();
  let failed = false;
  const guarded: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      if (failed) return { done: true, value: undefined };
      return source.next().catch((error: unknown) => {
        failed = true;
        return { value: { errors: [mask(error)] } };
      });
    },
    return: async () => (await source.return?.()) ?? { done: true, value: undefined },
    [Symbol.asyncIterator]: () => guarded,
  };
  return guarded;
}

/** Serves graphql-ws with the tokens, limits and masking of HTTP. Returns the function that closes every socket. */
export function serveSockets(app: Services, server: Server): () => void {
  const yoga = openYoga(app, LIMITS.anonymousBodyBytes);
  const sockets = new WebSocketServer({ noServer: true, path: GRAPHQL_PATH, maxPayload: LIMITS.anonymousBodyBytes });
  const tokens = new Map<WebSocket, Token>();
  const mask = (error: unknown): GraphQLError => maskError(error, app.log);

  server.on('upgrade', (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request)),
  );

  async function closeLapsed(): Promise<void> {
    if (!tokens.size) return;
    const held = [...tokens];
    const current = await app.db.token.findMany({ where: { id: { in: [...new Set(held.map(([, { id }]) => id))] } } });
    const usable = new Set(current.filter((token) => isUsable(token, app.now())).map(({ id }) => id));
    for (const [socket, { id }] of held) {
      if (usable.has(id)) continue;
      tokens.delete(socket);
      socket.close(CloseCode.Forbidden, 'The token was revoked or has expired');
    }
  }
  let revocations = 0;
  const stopListening = app.events.on(TOKEN_REVOKED, () => {
    revocations++;
    return closeLapsed();
  });
  const expiry = setInterval(() => closeLapsed().catch(mask), EXPIRY_CHECK_MS);

  useServer(
    {
      async onConnect({ connectionParams: params, extra: { socket, request } }) {
        const revocationsBefore = revocations;
        const token = await readBearer(app, params?.authorization ?? params?.Authorization).catch((error) => {
          throw mask(error);
        });
        // A game in a browser may follow packages from any site, but only our own pages may use a token.
        if (token === 'refused' || (token && isFromAnotherSite(request))) return false;
        if (token && socket.readyState === socket.OPEN) {
          tokens.set(socket, token);
          socket.once('close', () => tokens.delete(socket));
          if (revocations !== revocationsBefore) await closeLapsed();
        }
        return true;
      },
      async onSubscribe({ subscriptions, extra: { socket } }, _id, { query, variables, operationName }) {
        if (Object.keys(subscriptions).length > LIMITS.operationsPerSocket) {
          const message = `A socket holds at most ${LIMITS.operationsPerSocket} operations: complete one first.`;
          return [new GraphQLError(message, { extensions: { code: 'TOO_MANY_OPERATIONS' } })];
        }
        const enveloped = yoga.getEnveloped({ caller: tokens.get(socket) ?? null });
        try {
          const { schema, parse, validate, contextFactory } = enveloped;
          const document = parse(query);
          const errors = validate(schema, document);
          if (errors.length) return errors;
          const contextValue = await contextFactory();
          return { schema, document, operationName, variableValues: variables, contextValue, rootValue: enveloped };
        } catch (error) {
          return [mask(error)];
        }
      },
      execute: (args: ExecutionArgs) => (args.rootValue as Enveloped).execute(args),
      async subscribe(args: ExecutionArgs) {
        const results = await (args.rootValue as Enveloped).subscribe(args);
        return Symbol.asyncIterator in results ? endingInError(results, mask) : results;
      },
    },
    sockets,
  );

  return () => {
    stopListening();
    clearInterval(expiry);
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping');
    sockets.close();
  };
}
