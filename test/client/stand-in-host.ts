import { EventEmitter, on, once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { makePackage } from './packages.ts';

const schema = buildSchema(`
  type Query { ok: Boolean }
  type Package { version: Int! }
  type Subscription { packageReady(afterVersion: Int): Package! }
`);

/** Ways for an answer to go wrong. Each gets the response and the right body. */
const FAULTS = {
  down: (response) => response.destroy(),
  missing: (response) => response.writeHead(404).end(),
  portal: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>Sign in to Wi-Fi</html>'),
  'wrong-hash': (response, body) => response.end(Buffer.from(body).fill('x', 25, 26)),
  stall: (response, body) => response.writeHead(200, { 'content-length': body.length }).write(body.subarray(0, 20)),
  'cut-off': (response, body) =>
    response.writeHead(200, { 'content-length': body.length }).write(body.subarray(0, 20), () => response.destroy()),
  endless: (response) => response.write(Buffer.alloc(1 << 16, ' ')),
};

export async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** The content routes, the staging routes, an exported folder under /cdn/, and packageReady, with faults on demand. */
export async function startHost() {
  const newest = {};
  const packages = new Map();
  const announcements = new EventEmitter();
  let fault = {};
  let hanging = [];
  let waiting = 0;
  let staleCopy = null;
  let midDownload = null;
  const host = { fetched: [], staleAnswers: 0, mostAtOnce: 0 };

  function answerFor(path) {
    const [, root, name, file] =
      /^\/(api\/content|api\/staging|cdn)\/(?:(?:packages\/)?(\w+)\/)?([^/]+)$/.exec(path) ?? [];
    const channel = root === 'api/staging' ? 'staging' : 'live';
    if (name) {
      host.fetched.push(file);
      return packages.get(`${channel}/${name}`)?.files.get(file);
    }
    if (file !== (root === 'cdn' ? 'latest.json' : 'version')) return undefined;
    if (staleCopy) host.staleAnswers++;
    const pack = staleCopy ?? newest[channel];
    if (!pack) return undefined;
    const folder = root === 'cdn' ? '' : `${pack.origin}/${root}/packages/`;
    return Buffer.from(JSON.stringify({ ...pack.release, manifestUrl: `${folder}${pack.name}/manifest.json` }));
  }

  async function serve(request, response) {
    const file = request.url.split('/').at(-1);
    const failing = !fault.file || fault.file === file ? fault.fault : 'none';
    if (failing === 'hang') return hanging.push(() => serve(request, response));
    if (failing === 'slow') {
      host.mostAtOnce = Math.max(host.mostAtOnce, ++waiting);
      await sleep(30);
      waiting--;
    }
    if (request.url === '/moved/here/latest.json')
      return response.writeHead(302, { location: '/cdn/latest.json' }).end();
    if (request.url.startsWith('/api/staging/') && request.headers.authorization !== 'Bearer tester') {
      return response.writeHead(401).end();
    }
    if (midDownload?.during === file) host.publish({ ...midDownload, during: undefined });
    const body = answerFor(request.url);
    response.setHeader('access-control-allow-origin', '*');
    if (FAULTS[failing]) return FAULTS[failing](response, body);
    if (!body) return response.writeHead(404).end('{"error":"Not found."}');
    if (!request.headers['accept-encoding']?.includes('gzip')) return response.end(body);
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(body));
  }

  async function* packageReady({ afterVersion }) {
    const later = on(announcements, 'package');
    if (newest.live?.release.version > afterVersion) yield { packageReady: newest.live.release };
    for await (const [release] of later) yield { packageReady: release };
  }

  const server = createServer(serve);
  const otherOrigin = createServer(serve);
  const verifyClient = () => !['down', 'no-sockets'].includes(fault.fault);
  const sockets = new WebSocketServer({ server, path: '/graphql', verifyClient });
  const subscribed = new WeakSet();
  const onOperation = (context) => void subscribed.add(context.extra.socket);
  useServer({ schema, roots: { subscription: { packageReady } }, onOperation }, sockets);
  const otherUrl = await listenOnLoopback(otherOrigin);

  return Object.assign(host, {
    url: await listenOnLoopback(server),
    subscribers: () => [...sockets.clients].filter((socket) => subscribed.has(socket)).length,
    newest: () => newest.live,
    publish({ channel = 'live', ...spec }) {
      midDownload = spec.during ? spec : undefined;
      if (midDownload) return;
      const pack = { ...makePackage(spec), origin: spec.elsewhere ? otherUrl : '' };
      packages.set(`${channel}/${pack.name}`, pack);
      newest[channel] = pack;
      if (channel === 'live') announcements.emit('package', pack.release);
    },
    fault(next) {
      fault = next;
      staleCopy = fault.fault === 'stale' ? newest.live : undefined;
      if (fault.fault === 'down') for (const socket of sockets.clients) socket.terminate();
      const held = hanging;
      hanging = [];
      for (const answer of held) answer();
    },
    closeSockets({ code }) {
      for (const socket of sockets.clients) socket.close(code);
    },
    muteSockets() {
      for (const socket of sockets.clients) socket.send = (_data, sent) => sent();
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      for (const each of [server, otherOrigin]) each.close().closeAllConnections();
    },
  });
}
