// What it costs to start and to stay up: --help, a small command with no server, and a server's size after a year.
// The last two are compared with a built checkout of another release, if one is named. WEEKS=0 leaves the server out.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from './deployment/server.ts';
import { median, medianRatio } from './results/median.ts';
import { report } from './results/report.ts';
import { cpuMsOfRuns, goLive, mainOf, measureCommand, runNode } from './startup/commands.ts';
import { serveWeeks } from './startup/year.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const WEEKS = Number(process.env.WEEKS ?? 52);
const HELPS_A_ROUND = 10;

const root = mkdtempSync(join(tmpdir(), 'worldforge-startup-'));
process.once('exit', () => rmSync(root, { recursive: true }));
const newFolder = (): string => mkdtempSync(join(root, 'world-'));

compile();
const ours = process.cwd();
const checkouts = [ours, ...process.argv.slice(2, 3)];
const nameOf = (index: number): string => (index === 0 ? 'this checkout' : 'the other');

/** Each thing's measures, taken in turns so that a busy moment weighs on all. */
function inTurns<Thing, Measure>(things: Thing[], measure: (thing: Thing) => Measure): Measure[][] {
  const rounds = Array.from({ length: ROUNDS }, () => things.map(measure));
  return things.map((_, index) => rounds.map((round) => round[index]));
}

const [help, bare] = inTurns(
  [
    [mainOf(ours), '--help'],
    ['-e', '0'],
  ],
  (args) => cpuMsOfRuns(HELPS_A_ROUND, () => runNode(args, root)),
);
const rows: Parameters<typeof report>[0] = [
  { case: 'node -e 0', cpuMs: median(bare) },
  { case: '--help', cpuMs: median(help) },
];
const figures: Record<string, number> = { helpOverBareNode: medianRatio(help, bare) };

const worlds = checkouts.map((checkout) => ({ checkout, folder: newFolder() }));
for (const { checkout, folder } of worlds) goLive(checkout, folder);
const lists = inTurns(worlds, ({ checkout, folder }) => measureCommand(checkout, folder, ['season', 'list']));
const [times, peaks] = ['cpuMs', 'peakMb'].map((key) => lists.map((runs) => runs.map((run) => run[key])));
for (const index of lists.keys())
  rows.push({ case: `season list, ${nameOf(index)}`, cpuMs: median(times[index]), peakMb: median(peaks[index]) });
if (checkouts.length > 1) {
  figures.commandCpuOverOther = medianRatio(times[0], times[1]);
  figures.commandPeakOverOther = medianRatio(peaks[0], peaks[1]);
}

const servers = [];
for (const [index, checkout] of WEEKS > 0 ? checkouts.entries() : []) {
  servers.push(await serveWeeks(checkout, newFolder(), WEEKS));
  rows.push({ case: `a week of ${WEEKS} in a server, ${nameOf(index)}`, ...servers[index] });
}
if (servers.length > 1) {
  figures.serverSizeOverOther = servers[0].sizeMb / servers[1].sizeMb;
  figures.serverPeakOverOther = servers[0].peakMb / servers[1].peakMb;
}

report(rows, figures);
