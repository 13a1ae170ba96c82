// Seasons of the example world with simulated players: pacing and recognition beside baselines, and an audit of all that is told.
import { distanceBetween } from '../src/domain/director/pacing/curve.ts';
import { simulatedPlayers } from '../src/domain/director/simulated-players.ts';
import { loadCanon } from '../src/features/gate/canon-store.ts';
import { loadSeason } from '../src/features/snapshots/season.ts';
import { loadWorld } from '../src/features/snapshots/snapshots.ts';
import { playbookFor } from '../src/features/weekly/read-crowd.ts';
import { rehearse } from '../src/features/weekly/rehearse.ts';
import { openTestApp } from '../test/support/app.ts';
import { forgeDraft, importExample } from '../test/support/world.ts';
import { auditor } from './director/audit.ts';
import { costOfCrowd } from './director/crowd-cost.ts';
import { curveErrorOf, randomChooser } from './director/random-choice.ts';
import { recognitionScores } from './director/recognition.ts';
import { printTable, report } from './results/report.ts';

/** A range, so that a long run can be made in parts. */
const [FIRST_SEED = 1, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? '1-2').split('-').map(Number);
const WEEKS = 52;
const PLAYERS = 100;
const CROWD = Number(process.env.CROWD ?? 10_000);
const SECRET = 'TRUTH_THE_GAUGES';

const app = await openTestApp();
const job = { id: 'bench', by: 'bench', signal: new AbortController().signal, report: () => {} };
await importExample(app);
const { truths } = await loadCanon(app.db);

const recognition = recognitionScores();

async function runSeason(seed: number) {
  const revealInWeek = 5 + ((seed * 7) % 20);
  const { seasonId, approvalId } = await forgeDraft(app, { counts: {}, reveals: { [SECRET]: revealInWeek } }, seed);
  const season = await loadSeason(app.db, seasonId);
  let before = await loadWorld(app.db, season.headId ?? '');
  const players = simulatedPlayers(season.stream, PLAYERS);
  const audit = auditor(before, truths, season.brief.reveals);
  const atRandom = randomChooser(season, before);
  const sums = { curveError: 0, randomError: 0 };
  const recogniseWeek = recognition.season(season, players);

  for await (const { frozen, selected, world } of rehearse(app, season, before, players, job)) {
    const { target } = selected.pacing;
    sums.curveError += curveErrorOf(selected.pacing, world) / WEEKS;
    sums.randomError += distanceBetween(atRandom(frozen), target) / WEEKS;
    audit.week(before, world);
    await recogniseWeek(before, await playbookFor(app, before));
    before = world;
    if (world.story.week === WEEKS) break;
  }
  return { approvalId, figures: { ...sums, ...audit.counts } };
}

const seasons: Awaited<ReturnType<typeof runSeason>>[] = [];
for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  seasons.push(await runSeason(seed));
  console.error(`Seed ${seed}: ${JSON.stringify(seasons.at(-1)?.figures)}`);
}
const total = (name: keyof (typeof seasons)[number]['figures']): number =>
  seasons.reduce((sum, { figures }) => sum + figures[name], 0);
const cost = CROWD > 0 ? await costOfCrowd(app, seasons.at(-1)?.approvalId, CROWD) : null;
await app.close();

const recognised = recognition.result();
printTable(recognised.rows);
if (cost) printTable([cost]);
report(
  seasons.map(({ figures }, index) => ({ seed: FIRST_SEED + index, ...figures })),
  {
    seeds: seasons.length,
    weeks: WEEKS,
    curveErrorOverRandom: total('curveError') / total('randomError'),
    curveError: total('curveError') / seasons.length,
    randomError: total('randomError') / seasons.length,
    earlyLeaks: total('earlyLeaks'),
    untrueTellings: total('untrueTellings'),
    overdueQuestions: total('overdueQuestions'),
    unknowable: total('unknowable'),
    tellings: total('tellings'),
    hints: total('hints'),
    falseRumours: total('falseRumours'),
    ...recognised.figures,
    ...cost,
  },
);
