import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Executor } from '../api/in-process.ts';
import { Failure } from '../platform/failure.ts';
import { PATIENTLY } from '../platform/held-files.js';
import type { Settings } from '../platform/settings.ts';
import { findServer, type LocalServer, localCaller } from '../platform/tokens/local-server.ts';
import { noWorld, type WithoutWorld } from './no-world.ts';

export interface Connection extends Executor {
  close(): Promise<void>;
}

export function toServer({ url, token }: LocalServer): Connection {
  const authorization = `Bearer ${token}`;
  const lost = (cause: unknown): Failure =>
    new Failure('SERVER_LOST', `The server at ${url} stopped answering: start it again, and it resumes its jobs.`, {
      cause,
    });
  return {
    execute: (operation) =>
      fetch(`${url}/graphql`, {
        method: 'POST',
        headers: { authorization, 'content-type': 'application/json' },
        body: JSON.stringify(operation),
      })
        .then((response) => response.json())
        .catch((cause) => Promise.reject(lost(cause))),
    async *subscribe(operation) {
      const [{ createClient }, { WebSocket }] = await Promise.all([import('graphql-ws/client'), import('ws')]);
      const client = createClient({
        url: `${url.replace('http', 'ws')}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: { authorization },
        retryAttempts: 0,
      });
      try {
        yield* client.iterate(operation) as ReturnType<Executor['subscribe']>;
      } catch (cause) {
        throw lost(cause);
      }
    },
    async close() {},
  };
}

async function inThisProcess(settings: Settings): Promise<Connection> {
  // Loaded only now, so --help and a command beside a server do without.
  const [{ openApp }, { inProcess }] = await Promise.all([import('../app.ts'), import('../api/in-process.ts')]);
  const app = await openApp(settings, { forCommand: true });
  return { ...inProcess(app, localCaller()), close: app.close };
}

/** An empty world in a temporary folder, with the same models. */
async function inThrowawayWorld(settings: Settings): Promise<Connection> {
  const folder = await mkdtemp(join(tmpdir(), 'worldforge-'));
  const remove = (): Promise<void> => rm(folder, PATIENTLY);
  const folders = { dataDir: join(folder, 'data'), packagesDir: join(folder, 'packages') };
  const opening = inThisProcess({ ...settings, ...folders, databaseUrl: undefined, qdrantUrl: undefined });
  const connection = await opening.catch((error: unknown) => remove().then(() => Promise.reject(error)));
  return { ...connection, close: () => connection.close().finally(remove) };
}

/** The server that runs on this data folder, or else the whole app in this process. */
export async function connect(settings: Settings, otherwise: WithoutWorld): Promise<Connection> {
  const server = await findServer(settings);
  if (server) return toServer(server);
  const { hasWorld } = await import('../platform/database/has-world.ts');
  if (otherwise !== 'create' && !(await hasWorld(settings))) {
    if (otherwise === 'refuse') throw noWorld(settings);
    return inThrowawayWorld(settings);
  }
  return inThisProcess(settings).catch(async (error: unknown) => {
    // The folder may have been held by a server that was still starting.
    const started = await findServer(settings);
    if (!started) throw error;
    return toServer(started);
  });
}
