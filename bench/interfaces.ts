// Times each feature as users call it, on a small world and on one with ten times the default cast and the example's lore ten times over.
//
//   npm run -s bench -- interfaces
//
// Each run draws a new seed, so that nothing can be tuned to its worlds. SEED repeats one, and SIZES=small or large runs one size.

import { randomInt } from 'node:crypto';
import { buildWorkbench } from '../test/browser/workbench/visitor.ts';
import { compile } from './deployment/server.ts';
import { timeClient } from './interfaces/client.ts';
import * as commands from './interfaces/commands.ts';
import * as operations from './interfaces/operations.ts';
import { openStudio, type Size, type Timing } from './interfaces/studio.ts';
import * as workbench from './interfaces/workbench.ts';
import { report } from './results/report.ts';

const SIZES: Record<string, Size> = {
  small: { counts: { npcs: 15, vassalsPerClass: 3, chapters: 4, locations: 5 }, loreCopies: 1, events: 1000 },
  large: { counts: { npcs: 400, vassalsPerClass: 120 }, loreCopies: 10, events: 20_000 },
};
const seed = Number(process.env.SEED ?? randomInt(1_000_000));

/** One season, from its notes to a rollback. */
async function liveThrough(size: Size) {
  const studio = await openStudio(size, seed);
  try {
    await commands.writeDraft(studio);
    await operations.reviewDraft(studio);
    await workbench.reviewDraft(studio);
    await commands.approve(studio);
    for (let week = 0; week < 3; week++) {
      await operations.recordEvents(studio, week);
      await commands.runWeek(studio);
    }
    await operations.readSeason(studio);
    await commands.readSeason(studio);
    await workbench.readSeason(studio);
    const texts = await timeClient(studio);
    await commands.steerSeason(studio);
    return { texts, timings: studio.timings };
  } finally {
    await studio.close();
  }
}

compile();
buildWorkbench();
const lives = [];
for (const name of process.env.SIZES?.split(',') ?? Object.keys(SIZES)) lives.push(await liveThrough(SIZES[name]));

const [small, large] = [lives[0], lives.at(-1)];
const rows = large.timings.map(({ way, feature, writes, ms, cpuMs, againMs }: Timing, at: number) => ({
  way,
  feature,
  writes,
  smallMs: small.timings[at].ms,
  largeMs: ms,
  largeCpuMs: cpuMs,
  largeAgainMs: againMs,
  largeOverSmall: ms / small.timings[at].ms,
}));

const worst = (among: typeof rows, key: 'largeMs' | 'largeOverSmall') => {
  const row = among.reduce((a, b) => (b[key] > a[key] ? b : a));
  return { feature: row.feature, [key]: row[key] };
};
const ways = [...new Set(rows.map(({ way }) => way))];
const readsBy = (way: string) => rows.filter((row) => row.way === way && !row.writes);

report(
  rows.map(({ writes: _, ...row }) => row),
  {
    seed,
    textsLargeOverSmall: large.texts / small.texts,
    worstGrowth: worst(rows, 'largeOverSmall'),
    slowestRead: Object.fromEntries(ways.map((way) => [way, worst(readsBy(way), 'largeMs')])),
  },
);
