import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { Failure } from '../../platform/failure.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Services } from '../context.ts';
import { maskError } from '../mask-error.ts';
import { CONTENT_PATH } from './content.ts';
import { graphiqlRoute } from './graphiql.ts';
import { graphqlRoute, type Route } from './http.ts';
import { refuse } from './refuse.ts';
import { serveSockets } from './sockets.ts';
import { workbenchRoute } from './workbench.ts';

const STOP_GRACE_MS = 3000;
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface RunningServer {
  /** Where this machine reaches it, such as `http://127.0.0.1:4000`. */
  url: string;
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

/** `extraRoutes` are asked first, in order. */
export async function startServer(app: Services, extraRoutes: Route[]): Promise<RunningServer> {
  const routes = [...extraRoutes, graphiqlRoute(), graphqlRoute(app), workbenchRoute()];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '/'] = (request.url ?? '/').split('?', 1);
    // Content sets this with its other headers: one that is set ahead puts Node on a slower path.
    if (!path.startsWith(CONTENT_PATH)) response.setHeader('x-content-type-options', 'nosniff');
    try {
      for (const route of routes) if (await route(request, response, path)) return;
      refuse(response, 404, 'NOT_FOUND', 'Nothing is served here: the API is at /graphql.');
    } catch (error) {
      const { message, extensions } = maskError(error, app.log);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, String(extensions.code), message);
    }
  }

  const server = createServer(answer);
  const connections = new Set<Socket>();
  server.on('connection', (socket) => connections.add(socket.once('close', () => connections.delete(socket))));
  const url = await listen(server, app.settings);
  const closeSockets = serveSockets(app, server);

  async function close(): Promise<void> {
    closeSockets();
    const cutOff = setTimeout(() => {
      for (const socket of connections) socket.destroy();
    }, STOP_GRACE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(cutOff);
  }
  return { url, close };
}
