import { isDeepStrictEqual } from 'node:util';
import PF from 'pathfinding';
import { cellsAlong, findInventoryPath, findPath, findRoute } from '../../src/algorithms/navigation/index.ts';
import { jumpTableOf } from '../../src/algorithms/navigation/jump-table.ts';
import { randomStream } from '../../src/algorithms/random/stream.ts';
import { plainLength, randomMaze, replay, routeIsValid } from '../../test/algorithms/navigation/reference.ts';
import { median } from '../results/median.ts';
import { printTable } from '../results/report.ts';
import type { Problem, Scenario } from './moving-ai.ts';

/** Some scenario files give lengths to two decimals. */
const TOLERANCE = 0.006;

/** One problem in so many is also solved on a map that is new to the search. */
const FRESH_EVERY = 20;

/** CPU time, so that other work on the machine does not decide a ratio. */
function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** The peer marks the nodes of its grid. Only those that it touched are made fresh, outside the timing. */
function peerOn({ grid }: Scenario): (problem: Problem) => [number, number] {
  const rows = Array.from({ length: grid.height }, (_, y) => [
    ...grid.blocked.subarray(y * grid.width, (y + 1) * grid.width),
  ]);
  const peerGrid = new PF.Grid(rows) as PF.Grid & { nodes: PF.Node[][] };
  const touched: PF.Node[] = [];
  peerGrid.getNodeAt = (x, y) => {
    const node = peerGrid.nodes[y]?.[x] as PF.Node;
    touched.push(node);
    return node;
  };
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ start, goal }) => {
    const [path, ms] = timed(() => finder.findPath(start.x, start.y, goal.x, goal.y, peerGrid));
    for (const { x, y, walkable } of touched.splice(0))
      (peerGrid.nodes[y] as PF.Node[])[x] = new PF.Node(x, y, walkable);
    return [PF.Util.pathLength(path), ms];
  };
}

/** What the search works out once for a map. The peer has nothing like it. */
function tableCost({ grid }: Scenario): { tableMs: number; tableKb: number } {
  const builds = Array.from({ length: 9 }, () => timed(() => jumpTableOf({ grid }))[1]);
  const { kinds, skips, diagonalSkips } = jumpTableOf({ grid });
  const bytes = [kinds, ...skips, ...diagonalSkips].reduce((sum, { byteLength }) => sum + byteLength, 0);
  return { tableMs: median(builds), tableKb: bytes / 1000 };
}

export function jumpPoints(scenarios: readonly Scenario[]) {
  const rows = scenarios.map((scenario) => {
    const { name, grid, problems } = scenario;
    const peer = peerOn(scenario);
    const row = { map: name, problems: problems.length, wrong: 0, ms: 0, peerWrong: 0, peerMs: 0 };
    const fresh = { freshMs: 0, freshPeerMs: 0 };
    // One side after the other, so that neither pays for the other's garbage. The first problem pays for the jump table.
    const ours = problems.map(({ start, goal }) => timed(() => findPath(grid, start, goal)));
    for (const [index, problem] of problems.entries()) {
      const [result, ms] = ours[index] as (typeof ours)[number];
      const ends = result.outcome === 'found' && [result.waypoints[0], result.waypoints.at(-1)];
      const walked =
        ends && isDeepStrictEqual(ends, [problem.start, problem.goal])
          ? replay({ grid }, cellsAlong(result.waypoints))
          : null;
      row.wrong += Number(walked === null || Math.abs(walked - problem.length) > TOLERANCE);
      row.ms += ms;
    }
    const isFresh = (index: number): boolean => index % FRESH_EVERY === FRESH_EVERY / 2;
    for (const { start, goal } of problems.filter((_, index) => isFresh(index)))
      fresh.freshMs += timed(() => findPath({ ...grid }, start, goal))[1];
    const table = tableCost(scenario);
    for (const [index, problem] of problems.entries()) {
      const [length, ms] = peer(problem);
      if (isFresh(index)) fresh.freshPeerMs += ms;
      row.peerWrong += Number(Math.abs(length - problem.length) > TOLERANCE);
      row.peerMs += ms;
    }
    return {
      ...row,
      speedOverPeer: row.peerMs / row.ms,
      ...table,
      ...fresh,
      freshOverPeer: fresh.freshPeerMs / fresh.freshMs,
    };
  });
  printTable(rows);
  const total = (key: 'problems' | 'wrong' | 'ms' | 'peerMs' | 'freshMs' | 'freshPeerMs'): number =>
    rows.reduce((sum, row) => sum + row[key], 0);
  return {
    problems: total('problems'),
    wrongLengths: total('wrong'),
    speedOverPathfinding: total('peerMs') / total('ms'),
    freshMapOverPathfinding: total('freshPeerMs') / total('freshMs'),
    largestTableMs: Math.max(...rows.map(({ tableMs }) => tableMs)),
    largestTableKb: Math.max(...rows.map(({ tableKb }) => tableKb)),
  };
}

export function inventories() {
  const figures = { inventoryMaps: 3000, inventoryUnsolvable: 0, inventoryDisagreements: 0 };
  for (let seed = 0; seed < figures.inventoryMaps; seed++) {
    const { maze, start, goal } = randomMaze(randomStream('bench maze', seed));
    const expected = plainLength(maze, start, goal);
    const result = findInventoryPath(maze, start, goal);
    const walked = result.outcome === 'found' ? (replay(maze, cellsAlong(result.waypoints)) ?? Number.NaN) : -1;
    figures.inventoryUnsolvable += Number(expected === null);
    figures.inventoryDisagreements += Number(!(Math.abs(walked - (expected ?? -1)) < 1e-6));
  }
  return figures;
}

/** On the Berlin maps, or on all of them if none is Berlin. */
export function limitedTurns(scenarios: readonly Scenario[]) {
  const maxTurn = 25;
  const berlin = scenarios.filter(({ name }) => name.startsWith('Berlin'));
  const runs = (berlin.length > 0 ? berlin : scenarios).flatMap(({ grid, problems }) =>
    problems
      .filter((_, index) => index % 10 === 0 && (index >= 500 || problems.length <= 500))
      .map(({ start, goal, length }) => {
        const route = findRoute(grid, start, goal, { maxTurn, maxExpansions: 500_000 });
        if (route.outcome !== 'found') return { expansions: route.expansions };
        const ends = isDeepStrictEqual([route.waypoints[0], route.waypoints.at(-1)], [start, goal]);
        const valid = ends && routeIsValid(grid, route.waypoints, maxTurn);
        return { expansions: route.expansions, valid, stretch: length > 0 ? route.length / length : 1 };
      }),
  );
  const solved = runs.filter(({ valid }) => valid !== undefined);
  return {
    lianProblems: runs.length,
    lianSolved: solved.length / runs.length,
    lianInvalid: solved.filter(({ valid }) => !valid).length,
    lianLengthOverOptimal: solved.reduce((sum, { stretch = 0 }) => sum + stretch, 0) / solved.length,
    lianMostExpansions: Math.max(...runs.map(({ expansions }) => expansions)),
  };
}
