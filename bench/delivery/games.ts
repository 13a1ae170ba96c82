// The load: subscribers and pollers, kept as light as they can be so that the server is what is measured.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { WebSocket } from 'ws';
import { answerCalls, now } from './process.ts';

const PATIENCE_MS = 30_000;
const ID = '0f8fad5b-d9cb-469f-a165-70867728950e';
const query =
  'subscription ($afterVersion: Int) { packageReady(afterVersion: $afterVersion) { version season week manifestUrl } }';

const url = new URL(process.argv[2] as string);
const inboxes: Buffer[][] = [];
let received = 0;
let lastAt = 0;

async function subscribe(afterVersion: number): Promise<void> {
  const socket = new WebSocket(`ws://${url.host}/graphql`, 'graphql-transport-ws', { perMessageDeflate: false });
  await once(socket, 'open');
  socket.send('{"type":"connection_init"}');
  await once(socket, 'message');
  socket.send(JSON.stringify({ id: ID, type: 'subscribe', payload: { query, variables: { afterVersion } } }));
  socket.send('{"type":"ping"}');
  await once(socket, 'message');
  const inbox: Buffer[] = [];
  inboxes.push(inbox);
  socket.on('message', (data: Buffer) => {
    inbox.push(data);
    received++;
    lastAt = now();
  });
}

/** One keep-alive connection that asks again as soon as it is answered. */
async function poll(requests: number): Promise<void> {
  const request = Buffer.from(`GET /api/content/version HTTP/1.1\r\nhost: ${url.host}\r\n\r\n`);
  const socket = connect(Number(url.port), url.hostname).setNoDelay();
  let answers = 0;
  socket.on('data', (data) => {
    if (data.indexOf('HTTP/1.1 200') !== 0 || data.at(-1) !== '}'.charCodeAt(0)) throw new Error(`Got ${data}`);
    if (++answers < requests) socket.write(request);
    else socket.destroy();
  });
  socket.write(request);
  await once(socket, 'close');
  if (answers < requests) throw new Error('The server hung up.');
}

const commands = {
  async subscribe(count: number, afterVersion: number) {
    const queue = new PQueue({ concurrency: 50 });
    await Promise.all(Array.from({ length: count }, () => queue.add(() => subscribe(afterVersion))));
  },
  /** Waits for a publish. A subscriber has missed it unless it got exactly one message, which names this version. */
  async collect(version: number) {
    for (const end = now() + PATIENCE_MS; received < inboxes.length && now() < end; ) await sleep(50);
    const message = String(inboxes[0]?.[0]);
    const heard = inboxes
      .map((inbox) => inbox.splice(0).map((data) => JSON.parse(String(data)).payload?.data?.packageReady?.version))
      .filter((versions) => versions.length === 1 && versions[0] === version);
    received = 0;
    return { lastAt, message, missed: inboxes.length - heard.length };
  },
  /** Gives the milliseconds that it took. */
  async poll(connections: number, requestsEach: number) {
    const start = now();
    await Promise.all(Array.from({ length: connections }, () => poll(requestsEach)));
    return now() - start;
  },
};
export type GameCommands = typeof commands;
answerCalls(commands);
