import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import {
  type Algorithm,
  type Atom,
  findPlan,
  ground,
  PlanningError,
  parseDomain,
  parseProblem,
  satisfies,
  solve,
  validatePlan,
} from '../src/algorithms/planning/index.ts';
import { foldersWith } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { type Attempt, findPeers } from './planning/peers.ts';
import { printTable, report } from './results/report.ts';

const SECONDS = 10;
/** Single-goal widths are measured on this many goals of each instance. */
const WIDTH_GOALS = 5;

const folder = process.argv[2] ?? askForData('planning');
const names = foldersWith(folder, 'domain.pddl');
if (names.length === 0) askForData('planning');
const text = (path: string): string => readFileSync(path, 'utf8');
const table = (name: string): unknown =>
  existsSync(join(folder, name)) ? JSON.parse(text(join(folder, name))) : undefined;
const costs = z
  .record(z.string(), z.object({ instances: z.record(z.string(), z.object({ optimalCost: z.number().nullish() })) }))
  .parse(table('costs.json') ?? {});
const publishedWidths = z
  .object({ domains: z.record(z.string(), z.object({ width1Pct: z.number(), width2Pct: z.number() })) })
  .parse(table('published-width.json') ?? { domains: {} }).domains;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function load(domainPath: string, problemPath: string) {
  const domain = parseDomain(text(domainPath));
  return { domain, problem: parseProblem(text(problemPath), domain) };
}

/** A task that the planner refuses counts as unsolved, and the run goes on. */
function unlessRefused<T>(path: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PlanningError)) throw error;
    console.error(`${path}: ${error.message}`);
  }
}

function ours(algorithm: Algorithm, domainPath: string, problemPath: string): Attempt {
  globalThis.gc?.();
  const start = cpuSeconds();
  let polls = 0;
  const stop = (): boolean => ++polls % 8 === 0 && cpuSeconds() - start > SECONDS;
  const outcome = unlessRefused(problemPath, () => {
    const { domain, problem } = load(domainPath, problemPath);
    return findPlan(domain, problem, { algorithm, expansions: Infinity, stop });
  });
  const seconds = cpuSeconds() - start;
  return { seconds, steps: outcome?.verdict === 'solvable' ? outcome.plan.map(({ step }) => step) : undefined };
}

/** The width of each subgoal alone, with 3 for anything over 2. Those that hold from the start are left out. */
function widthsOf(domainPath: string, problemPath: string): number[] {
  const { domain, problem } = load(domainPath, problemPath);
  const task = ground(domain, problem);
  const goals = task.goal.map((subgoal) => [subgoal]).filter((goal) => !satisfies(task.initial, goal));
  return goals.slice(0, WIDTH_GOALS).map((goal) => {
    const solves = (algorithm: Algorithm): boolean => solve(task, { goal, algorithm }).verdict === 'solvable';
    return solves('iw1') ? 1 : solves('iw2') ? 2 : 3;
  });
}

const peers = findPeers(SECONDS);
const results = names.flatMap((name) => {
  const files = readdirSync(join(folder, name)).filter((file) => file.endsWith('.pddl') && file !== 'domain.pddl');
  return files.map((file) => {
    const paths = [join(folder, name, 'domain.pddl'), join(folder, name, file)] as const;
    const check = (steps: readonly Atom[]) =>
      unlessRefused(paths[1], () => {
        const { domain, problem } = load(...paths);
        return validatePlan(domain, problem, steps);
      });
    const judge = (attempt?: Attempt) => {
      const validation = attempt?.steps && check(attempt.steps);
      const cost = validation?.valid && (attempt?.seconds ?? 0) <= SECONDS ? validation.cost : undefined;
      return attempt && { seconds: attempt.seconds, cost, invalid: validation?.valid === false };
    };
    const runs = {
      ours: judge(ours('dual', ...paths)),
      optimal: judge(ours('astar', ...paths)),
      pyperplan: judge(peers.pyperplan?.(...paths)),
      fastDownward: judge(peers.fastDownward?.(...paths)),
    };
    const shown = Object.entries(runs).map(
      ([who, run]) => `${who} ${run?.cost ?? '-'} in ${run?.seconds.toFixed(2) ?? '-'} s`,
    );
    console.error(`${name}/${file}: ${shown.join(', ')}`);
    const optimalCost = costs[name]?.instances[file.replace(/\.pddl$/, '')]?.optimalCost ?? undefined;
    return { name, runs, optimalCost, widths: unlessRefused(paths[1], () => widthsOf(...paths)) ?? [] };
  });
});
type Result = (typeof results)[number];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The 2014 competition's scores: best known cost over cost, and 1 / (1 + log10(time over the best time)). */
function scores(group: Result[], planner: keyof Result['runs']) {
  const solved = group.flatMap(({ runs, optimalCost }) => {
    const run = runs[planner];
    if (run?.cost === undefined) return [];
    const bestCost = Math.min(optimalCost ?? Infinity, ...Object.values(runs).map((other) => other?.cost ?? Infinity));
    const times = Object.values(runs).map((other) => (other?.cost === undefined ? Infinity : other.seconds));
    const agile = 1 / (1 + Math.log10(Math.max(1, run.seconds) / Math.max(1, Math.min(...times))));
    return { quality: run.cost === 0 ? 1 : bestCost / run.cost, agile, seconds: run.seconds };
  });
  return {
    attempted: group.filter(({ runs }) => runs[planner]).length,
    solved: solved.length,
    invalid: group.filter(({ runs }) => runs[planner]?.invalid).length,
    quality: sum(solved.map(({ quality }) => quality)),
    agile: sum(solved.map(({ agile }) => agile)),
    secondsWhenSolved: sum(solved.map(({ seconds }) => seconds)),
  };
}

const domainRows = names.map((domain) => {
  const group = results.filter(({ name }) => name === domain);
  const widths = group.flatMap((result) => result.widths);
  const percent = (width: number): number => (100 * widths.filter((one) => one === width).length) / widths.length;
  const published = Object.entries(publishedWidths).find(([title]) => title.toLowerCase().startsWith(domain))?.[1];
  const pyperplan = scores(group, 'pyperplan');
  return {
    domain,
    total: group.length,
    solved: scores(group, 'ours').solved,
    optimalSolved: scores(group, 'optimal').solved,
    pyperplan: pyperplan.attempted > 0 ? pyperplan.solved : undefined,
    fastDownward: peers.fastDownward && scores(group, 'fastDownward').solved,
    width1Pct: percent(1),
    width2Pct: percent(2),
    publishedWidth1Pct: published?.width1Pct,
    publishedWidth2Pct: published?.width2Pct,
  };
});
printTable(domainRows);

// A run that times out counts as the limit, for either side.
const speedUps = results.flatMap(({ runs: { ours, pyperplan } }) =>
  ours && pyperplan && pyperplan.seconds > 1
    ? Math.min(pyperplan.seconds, SECONDS) / (ours.cost === undefined ? SECONDS : ours.seconds)
    : [],
);
const all = {
  ours: scores(results, 'ours'),
  optimal: scores(results, 'optimal'),
  pyperplan: scores(results, 'pyperplan'),
  fastDownward: scores(results, 'fastDownward'),
};
report(
  Object.entries(all).map(([planner, row]) => ({ planner, ...row })),
  {
    total: results.length,
    solved: all.ours.solved,
    invalid: all.ours.invalid + all.optimal.invalid,
    quality: all.ours.quality,
    agile: all.ours.agile,
    optimalSolved: all.optimal.solved,
    wrongOptimal: results.filter(({ runs, optimalCost }) => {
      const cost = runs.optimal?.cost;
      return cost !== undefined && optimalCost !== undefined && cost !== optimalCost;
    }).length,
    speedOverPyperplan: speedUps.length > 0 ? Math.exp(sum(speedUps.map(Math.log)) / speedUps.length) : null,
    slowForPyperplan: speedUps.length,
    pyperplan: all.pyperplan,
    fastDownward: all.fastDownward,
    widths: Object.fromEntries(
      domainRows.map(({ domain, width1Pct, width2Pct }) => [domain, { width1Pct, width2Pct }]),
    ),
  },
);
