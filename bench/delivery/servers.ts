// One server of the comparison: World Forge itself, bare ws and node:http, or graphql-ws as it comes.
import { once, setMaxListeners } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { createPubSub } from 'graphql-yoga';
import { WebSocketServer } from 'ws';
import { answerCalls, now } from './process.ts';

interface Host {
  url: string;
  /** Gives the time at which it was told to announce. The peers repeat `message`, which World Forge has just sent. */
  publish(message: string): number | Promise<number>;
  release?(): Promise<void>;
  runWeek?(): Promise<unknown>;
  close?(): Promise<void>;
}

async function worldforge(): Promise<Host> {
  const { findLatestPackage, PACKAGE_RELEASED } = await import('../../src/features/publishing/version.ts');
  const { startTestServer } = await import('../../test/support/app.ts');
  const { goLive, runWeeks } = await import('../../test/support/world.ts');
  const { app, url, close } = await startTestServer();
  await goLive(app, { counts: undefined }, 3);

  let version = 0;
  /** Releases the last week again under a new version, since writing a week is no part of delivering it. */
  async function release(): Promise<void> {
    const last = await findLatestPackage(app.db);
    if (!last) throw new Error('Nothing was released.');
    version = last.version + 1;
    await app.db.package.create({ data: { ...last, version, name: `Season01_Week00_r${version}` } });
  }
  async function publish(): Promise<number> {
    const startedAt = now();
    await app.events.publish(PACKAGE_RELEASED, String(version));
    return startedAt;
  }
  return { url, close, release, publish, runWeek: () => runWeeks(app) };
}

async function listen(answer?: RequestListener) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sockets: new WebSocketServer({ server }),
  };
}

async function bare(version: string): Promise<Host> {
  const body = Buffer.from(version);
  const headers = { 'content-type': 'application/json', 'content-length': body.length };
  const { url, sockets } = await listen((_request, response) => response.writeHead(200, headers).end(body));
  const answers: Record<string, string> = { connection_init: 'connection_ack', ping: 'pong' };
  sockets.on('connection', (socket) =>
    socket.on('message', (data) => {
      const type = answers[JSON.parse(String(data)).type];
      if (type) socket.send(JSON.stringify({ type }));
    }),
  );
  return {
    url,
    publish(message) {
      const bytes = Buffer.from(message);
      const startedAt = now();
      for (const socket of sockets.clients) socket.send(bytes, { binary: false });
      return startedAt;
    },
  };
}

async function stock(): Promise<Host> {
  const schema = buildSchema(`
    type Query { ok: Boolean }
    type Package { version: Int!, season: Int!, week: Int!, manifestUrl: String! }
    type Subscription { packageReady(afterVersion: Int): Package! }
  `);
  setMaxListeners(0);
  const releases = createPubSub();
  const packageReady = () => releases.subscribe('release');
  const { url, sockets } = await listen();
  useServer({ schema, roots: { subscription: { packageReady } } }, sockets);
  return {
    url,
    publish(message) {
      const { data } = JSON.parse(message).payload;
      const startedAt = now();
      releases.publish('release', data);
      return startedAt;
    },
  };
}

const HOSTS = { worldforge, bare, stock };
export type Kind = keyof typeof HOSTS;

const [kind, version = ''] = process.argv.slice(2);
const host = await HOSTS[kind as Kind](version);

const commands = {
  url: () => host.url,
  release: () => host.release?.(),
  publish: host.publish,
  runWeek: () => host.runWeek?.(),
  cpuMs: () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000,
  heapBytes() {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  },
};
export type ServerCommands = typeof commands;
answerCalls(commands, host.close);
