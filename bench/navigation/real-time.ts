import { cellAt, connected, type Grid, type Point } from '../../src/algorithms/navigation/grid.ts';
import { Lookahead } from '../../src/algorithms/navigation/lookahead.ts';
import { COMMITMENTS, createMover, type MoverOptions } from '../../src/algorithms/navigation/mover.ts';
import { randomStream } from '../../src/algorithms/random/stream.ts';
import { randomObstacles, trafficOf } from '../../test/algorithms/navigation/traffic.ts';
import { printTable } from '../results/report.ts';
import type { Scenario } from './moving-ai.ts';

const BUDGETS = [4, 16, 32, 128];
const PROBLEMS = 20;
/** A run is cut off, and counted, at this multiple of the optimal time. */
const PATIENCE = 100;

interface Trial {
  readonly grid: Grid;
  readonly start: Point;
  readonly goal: Point;
  readonly occupied: (x: number, y: number, tick: number) => boolean;
}

/** A whole A* search, for a departure at this tick. */
function plan({ grid, start, goal, occupied }: Trial, departure: number): { expansions: number; ticks: number } {
  const taken = (cell: number, depth: number): boolean =>
    occupied(cell % grid.width, Math.floor(cell / grid.width), departure + depth);
  const search = new Lookahead({ grid, goal, learned: new Map() }, cellAt(grid, start), 0);
  search.expand(
    Number.POSITIVE_INFINITY,
    (from, to, depth) => !taken(to, depth + 1) && !(taken(to, depth) && taken(from, depth + 1)),
  );
  return { expansions: search.expansions, ticks: search.path().length };
}

/** A* waits while it plans. It is told a departure for which its search ends in time, and pays for that search only. */
function aStarTime(trial: Trial, budget: number): number {
  for (let departure = 1; ; ) {
    const { expansions, ticks } = plan(trial, departure);
    if (expansions <= departure * budget) return departure + ticks;
    departure = Math.ceil(expansions / budget);
  }
}

/** The first tick is spent planning. A collision sends the mover back to the start. */
function moverTime({ grid, start, goal, occupied }: Trial, options: MoverOptions, limit: number): number {
  let mover = createMover(grid, start, goal, options);
  for (let tick = 1; tick < limit; tick++) {
    const { x, y, status } = mover.tick((x, y, ahead) => occupied(x, y, tick + ahead));
    if (status === 'arrived') return tick + 1;
    if (occupied(x, y, tick + 1)) mover = createMover(grid, start, goal, options);
  }
  return limit;
}

function trafficTrials(): Trial[] {
  const trials: Trial[] = [];
  for (let seed = 0; trials.length < PROBLEMS; seed++) {
    const random = randomStream('traffic', seed);
    const grid = {
      width: 50,
      height: 50,
      blocked: Uint8Array.from({ length: 2500 }, () => Number(random.chance(0.15))),
    };
    const [start, goal] = [
      { x: 0, y: 0 },
      { x: 49, y: 49 },
    ];
    const occupied = trafficOf(grid, randomObstacles(random, grid, 500), [start, goal]);
    if (connected(grid, start, goal)) trials.push({ grid, start, goal, occupied });
  }
  return trials;
}

/** The longer problems of the largest map that is no more than a location's size. */
function staticTrials(scenarios: readonly Scenario[]): [string, Trial[]] {
  const bySize = scenarios.toSorted((a, b) => a.grid.blocked.length - b.grid.blocked.length);
  const { name, grid, problems } = (bySize.findLast(({ grid }) => grid.blocked.length <= 128 * 128) ??
    bySize[0]) as Scenario;
  const longer = problems.slice(problems.length >> 1);
  const sample = randomStream('static').shuffle(longer).slice(0, PROBLEMS);
  return [name, sample.map(({ start, goal }) => ({ grid, start, goal, occupied: () => false }))];
}

const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Goal achievement time: ticks from being given the goal to standing on it, over the ticks of an optimal path. */
export function goalAchievement(scenarios: readonly Scenario[]) {
  const variants: Record<string, (trial: Trial, budget: number, limit: number) => number> = { 'A*': aStarTime };
  for (const commitment of COMMITMENTS) {
    for (const fHat of [false, true]) {
      variants[`${commitment}${fHat ? ' f-hat' : ''}`] = (trial, expansionsPerTick, limit) =>
        moverTime(trial, { commitment, fHat, expansionsPerTick }, limit);
    }
  }
  const domains: [string, Trial[]][] = [staticTrials(scenarios), ['traffic', trafficTrials()]];
  const rows = domains.flatMap(([map, trials]) => {
    const optima = trials.map((trial) => plan(trial, 0).ticks);
    return BUDGETS.map((budget) => {
      const ratios = Object.entries(variants).map(([name, time]) => {
        const ratio = (optimum: number, index: number): number =>
          time(trials[index] as Trial, budget, PATIENCE * optimum) / optimum;
        return [name, geometricMean(optima.map(ratio))];
      });
      return { map, budget, ...Object.fromEntries(ratios) };
    });
  });
  printTable(rows);
  const overall = Object.keys(variants).map((name): [string, number] => [
    name,
    geometricMean(rows.map((row) => row[name])),
  ]);
  return {
    goalAchievementTime: Object.fromEntries(overall),
    realTimeWinner: overall.toSorted((a, b) => a[1] - b[1])[0]?.[0],
  };
}
