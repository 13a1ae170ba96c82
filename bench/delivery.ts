// Announcements to 10,000 subscribers, and the version endpoint, beside bare ws and node:http. All on loopback.
import type { Manifest, VersionAnswer } from '../src/format/manifest.ts';
import type { GameCommands } from './delivery/games.ts';
import { startChild } from './delivery/process.ts';
import type { Kind, ServerCommands } from './delivery/servers.ts';
import { report } from './report.ts';

const SUBSCRIBERS = 10_000;
const ROUNDS = 15;
const WARM_UP_ROUNDS = 2;
const POLLERS = 32;
const POLL_MS = 1000;

function median(values: number[]): number {
  return values.slice(WARM_UP_ROUNDS).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] as number;
}

/** The median of each round's ratio, so that a busy moment weighs on both sides. */
const ratio = (ours: number[], theirs: number[]): number =>
  median(ours.map((value, round) => value / (theirs[round] as number)));

async function start(kind: Kind, ...args: string[]) {
  const server = await startChild<ServerCommands>('servers.ts', kind, ...args);
  const url = await server.call('url');
  const games = await startChild<GameCommands>('games.ts', url);
  const series = { fanoutMs: [] as number[], perSecond: [] as number[], perCpuSecond: [] as number[] };
  return { kind, url, server, games, ...series, missed: 0, heapBytes: 0 };
}

/** Each file of the newest package, by hash, with its size on the wire. */
async function filesOnTheWire(url: string): Promise<Map<string, number>> {
  const answer: VersionAnswer = await (await fetch(`${url}/api/content/version`)).json();
  const manifestUrl = new URL(answer.manifestUrl, url);
  const manifest: Manifest = await (await fetch(manifestUrl)).json();
  const files = [...manifest.files, { name: 'manifest.json', sha256: answer.manifestUrl }];
  const sizes = files.map(async ({ name, sha256 }) => {
    const response = await fetch(new URL(name, manifestUrl));
    await response.arrayBuffer();
    return [sha256, Number(response.headers.get('content-length'))] as const;
  });
  return new Map(await Promise.all(sizes));
}

const ours = await start('worldforge');
const bare = await start('bare', await (await fetch(`${ours.url}/api/content/version`)).text());
const stock = await start('stock');
const all = [ours, bare, stock];

for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
  for (const { server, games, perSecond, perCpuSecond } of [ours, bare]) {
    const cpuBefore = await server.call('cpuMs');
    const { answers, milliseconds } = await games.call('poll', POLLERS, POLL_MS);
    perSecond.push((1000 * answers) / milliseconds);
    perCpuSecond.push((1000 * answers) / ((await server.call('cpuMs')) - cpuBefore));
  }
}

for (const side of all) {
  const before = await side.server.call('heapBytes');
  await side.games.call('subscribe', SUBSCRIBERS);
  side.heapBytes = Math.round(((await side.server.call('heapBytes')) - before) / SUBSCRIBERS);
}

const updateBytes: number[] = [];
let held = await filesOnTheWire(ours.url);
for (let week = 1; week <= WARM_UP_ROUNDS + ROUNDS; week++) {
  let message = '';
  for (const side of all) {
    const startedAt = await side.server.call('publish', message);
    const heard = await side.games.call('collect', week + 1);
    side.fanoutMs.push(heard.lastAt - startedAt);
    side.missed += heard.missed;
    message = heard.message;
  }
  const files = await filesOnTheWire(ours.url);
  updateBytes.push([...files].reduce((sum, [hash, bytes]) => sum + (held.has(hash) ? 0 : bytes), 0));
  held = files;
}

for (const { server, games } of all) {
  await games.stop();
  await server.stop();
}

report(
  all.map(({ kind, fanoutMs, missed, heapBytes, perSecond, perCpuSecond }) => ({
    server: kind,
    'ms to the last subscriber': median(fanoutMs),
    missed,
    'heap bytes a subscriber': heapBytes,
    'version requests a second': median(perSecond),
    'a CPU second': median(perCpuSecond),
  })),
  {
    subscribers: SUBSCRIBERS,
    fanoutOverRawWs: ratio(ours.fanoutMs, bare.fanoutMs),
    stockOverRawWs: ratio(stock.fanoutMs, bare.fanoutMs),
    missed: ours.missed,
    versionOverBareHttp: ratio(ours.perSecond, bare.perSecond),
    versionOverBareHttpByCpu: ratio(ours.perCpuSecond, bare.perCpuSecond),
    heapBytesPerSubscriber: ours.heapBytes,
    bytesPerWeeklyUpdate: median(updateBytes),
  },
);
