// Announcements to 10,000 subscribers, and the version endpoint, beside bare ws and node:http. All on loopback.
import type { Manifest, VersionAnswer } from '../src/domain/format/manifest.ts';
import type { GameCommands } from './delivery/games.ts';
import { startChild } from './delivery/process.ts';
import type { Kind, ServerCommands } from './delivery/servers.ts';
import { median, medianRatio } from './results/median.ts';
import { report } from './results/report.ts';

const SUBSCRIBERS = 10_000;
const ROUNDS = 11;
const WARM_UP_ROUNDS = 2;
const POLLERS = 32;
const POLLS_EACH = 150;
const WEEKS = 3;

async function start(kind: Kind, ...args: string[]) {
  const server = await startChild<ServerCommands>('servers.ts', kind, ...args);
  const url = await server.call('url');
  const games = await startChild<GameCommands>('games.ts', url);
  const series = {
    fanoutMs: [] as number[],
    fanoutCpuMs: [] as number[],
    perSecond: [] as number[],
    perCpuSecond: [] as number[],
  };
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
let held = await filesOnTheWire(ours.url);
let updateBytes = 0;
for (let week = 1; week <= WEEKS; week++) {
  await ours.server.call('runWeek');
  const files = await filesOnTheWire(ours.url);
  for (const [hash, bytes] of files) if (!held.has(hash)) updateBytes += bytes;
  held = files;
}
let version = WEEKS + 1;

const bare = await start('bare', await (await fetch(`${ours.url}/api/content/version`)).text());
const stock = await start('stock');
const all = [ours, bare, stock];

for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { server, games, perSecond, perCpuSecond } of [ours, bare]) {
    const cpuBefore = await server.call('cpuMs');
    const milliseconds = await games.call('poll', POLLERS, POLLS_EACH);
    if (round < 0) continue;
    const answers = POLLERS * POLLS_EACH;
    perSecond.push((1000 * answers) / milliseconds);
    perCpuSecond.push((1000 * answers) / ((await server.call('cpuMs')) - cpuBefore));
  }
}

await Promise.all(
  all.map(async (side) => {
    const before = await side.server.call('heapBytes');
    await side.games.call('subscribe', SUBSCRIBERS, version);
    side.heapBytes = Math.round(((await side.server.call('heapBytes')) - before) / SUBSCRIBERS);
  }),
);

for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  version++;
  await ours.server.call('release');
  let message = '';
  for (const side of all) {
    const cpuBefore = await side.server.call('cpuMs');
    const startedAt = await side.server.call('publish', message);
    const heard = await side.games.call('collect', version);
    side.missed += heard.missed;
    message = heard.message;
    if (round < 0) continue;
    side.fanoutMs.push(heard.lastAt - startedAt);
    side.fanoutCpuMs.push((await side.server.call('cpuMs')) - cpuBefore);
  }
}

for (const { server, games } of all) {
  await games.stop();
  await server.stop();
}

report(
  all.map(({ kind, fanoutMs, fanoutCpuMs, missed, heapBytes, perSecond, perCpuSecond }) => ({
    server: kind,
    'ms to the last subscriber': median(fanoutMs),
    'CPU ms': median(fanoutCpuMs),
    missed,
    'heap bytes a subscriber': heapBytes,
    'version requests a second': median(perSecond),
    'a CPU second': median(perCpuSecond),
  })),
  {
    subscribers: SUBSCRIBERS,
    fanoutOverRawWs: medianRatio(ours.fanoutMs, bare.fanoutMs),
    fanoutOverRawWsByCpu: medianRatio(ours.fanoutCpuMs, bare.fanoutCpuMs),
    stockOverRawWs: medianRatio(stock.fanoutMs, bare.fanoutMs),
    missed: ours.missed,
    versionOverBareHttp: medianRatio(ours.perSecond, bare.perSecond),
    versionOverBareHttpByCpu: medianRatio(ours.perCpuSecond, bare.perCpuSecond),
    heapBytesPerSubscriber: ours.heapBytes,
    bytesPerWeeklyUpdate: Math.round(updateBytes / WEEKS),
    bytesPerPackage: [...held.values()].reduce((sum, bytes) => sum + bytes),
  },
);
