import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { isOutage } from '../../platform/database/outage.ts';
import { Failure } from '../../platform/failure.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Services } from '../context.ts';
import { codeOf, maskError } from '../mask-error.ts';
import { CONTENT_PATH } from './content.ts';
import { graphiqlRoute } from './graphiql.ts';
import { healthRoute } from './health.ts';
import { graphqlRoute, type Route } from './http.ts';
import { metricsRoute, openMetrics } from './metrics.ts';
import { refuse } from './refuse.ts';
import { serveSockets } from './sockets.ts';
import { openTraffic } from './traffic.ts';
import { workbenchRoute } from './workbench.ts';

const STOP_GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 50;
/** Above a load balancer's usual 60 s, which would otherwise send a request down a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface RunningServer {
  /** Where this machine reaches it, such as `http://127.0.0.1:4000`. */
  url: string;
  /** From now until it closes, `/readyz` may say yes. */
  markReady(): void;
  /** Lets requests under way finish. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'EADDRINUSE'
      ? new Failure('PORT_IN_USE', `Port ${port} is in use: stop what is listening there, or set PORT to another.`)
      : new Failure('CANNOT_LISTEN', `Cannot listen on ${host}:${port} (${cause.code}): check HOST and PORT.`, {
          cause,
        });
  });
  const bound = server.address() as AddressInfo;
  const address = LOOPBACK_OF[bound.address] ?? bound.address;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
}

/** `apiRoutes` are asked before GraphQL, in order. Without them, as in a worker, only health and metrics are served. */
export async function startServer(app: Services, apiRoutes?: Route[]): Promise<RunningServer> {
  let ready = false;
  const metrics = openMetrics(app);
  const traffic = openTraffic(app.settings);
  const vitals = [healthRoute(app, () => ready), metricsRoute(app, metrics)];
  const routes = apiRoutes
    ? [...apiRoutes, graphiqlRoute(), graphqlRoute(app, traffic, metrics), ...vitals, workbenchRoute()]
    : vitals;
  const nothingHere = apiRoutes
    ? 'Nothing is served here: the API is at /graphql.'
    : 'This is a worker: ask an API process.';

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '/'] = (request.url ?? '/').split('?', 1);
    // Content sets this with its other headers: one that is set ahead puts Node on a slower path.
    if (!path.startsWith(CONTENT_PATH)) response.setHeader('x-content-type-options', 'nosniff');
    try {
      for (const route of routes) {
        const answered = route(request, response, path);
        if (answered === true || (await answered)) return;
      }
      refuse(response, 404, 'NOT_FOUND', nothingHere);
    } catch (error) {
      // A caller who hangs up in the middle of a request is no fault of ours.
      if (request.errored) return;
      const { message, extensions } = maskError(error, app.log);
      if (response.headersSent) response.destroy();
      else refuse(response, isOutage(error) ? 503 : 500, codeOf(extensions.code), message);
    } finally {
      metrics.countResponse(response.statusCode);
      app.log.debug({ method: request.method, path, status: response.statusCode }, 'Answered');
    }
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, answer);
  const connections = new Set<Socket>();
  function forget(this: Socket): void {
    connections.delete(this);
  }
  server.on('connection', (socket) => connections.add(socket.on('close', forget)));
  const url = await listen(server, app.settings);
  const closeSockets = apiRoutes && serveSockets(app, server, traffic, metrics);

  async function close(): Promise<void> {
    if (!server.listening) return;
    ready = false;
    closeSockets?.();
    const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
    const cutOff = setTimeout(() => {
      for (const socket of connections) socket.destroy();
    }, STOP_GRACE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(cutOff);
    clearInterval(sweep);
  }
  function markReady(): void {
    ready = true;
  }
  return { url, markReady, close };
}
