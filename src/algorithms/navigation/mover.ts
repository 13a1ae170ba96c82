import { cellAt, connected, type Grid, type Point, pointAt, requireCell } from './grid.ts';
import { type Distances, learn } from './learned-distance.ts';
import { Lookahead, type Safe } from './lookahead.ts';

export const COMMITMENTS = ['fixed', 'single', 'dynamic'] as const;

export interface MoverOptions {
  /** Default: 32. */
  readonly expansionsPerTick?: number;
  /**
   * `fixed` searches for one tick and walks the whole path (LSS-LRTA*). `single` walks one step of it. `dynamic`, the
   * default, walks the whole path and spends those ticks on the next search.
   */
  readonly commitment?: (typeof COMMITMENTS)[number];
  /** Correct the estimate by the error seen in the last search (Kiesel, Burns and Ruml, 2015). Default: false. */
  readonly fHat?: boolean;
}

/** Whether something is expected on a cell `ahead` ticks from now. 0 is now, before this tick's step. */
export type Occupied = (x: number, y: number, ahead: number) => boolean;

export interface Tick extends Point {
  readonly status: 'moving' | 'arrived' | 'unreachable';
  readonly expansions: number;
}

export interface Mover {
  /** Searches within the budget, then takes one step east, south, west or north, or waits. */
  tick(occupied?: Occupied): Tick;
}

/** Learning happens in one tick and costs as much as the search did, so a search may not grow without end. */
const MOST_TICKS_A_SEARCH = 64;

/** Real-time search: starts walking at once, and does a fixed amount of work a tick however far the goal is. */
export function createMover(grid: Grid, start: Point, goal: Point, options: MoverOptions = {}): Mover {
  const { expansionsPerTick = 32, commitment = 'dynamic', fHat = false } = options;
  requireCell(grid, start, 'start');
  requireCell(grid, goal, 'goal');
  if (!Number.isInteger(expansionsPerTick) || expansionsPerTick < 1) {
    throw new RangeError('expansionsPerTick must be a whole number of at least 1.');
  }
  const distances: Distances = { grid, goal, learned: new Map() };
  const target = cellAt(grid, goal);
  let here = cellAt(grid, start);
  const unreachable = !connected(grid, start, goal);
  let plan: number[] = [];
  let inflation = 0;
  /** Rooted where the plan ends. */
  let search: Lookahead | null = null;

  const report = (expansions: number): Tick => ({
    ...pointAt(grid, here),
    status: unreachable ? 'unreachable' : here === target ? 'arrived' : 'moving',
    expansions,
  });

  function think(safe: Safe): number {
    if (plan.at(-1) === target || (plan.length > 0 && commitment !== 'dynamic')) return 0;
    search ??= new Lookahead(distances, plan.at(-1) ?? here, inflation);
    const before = search.expansions;
    const room = MOST_TICKS_A_SEARCH * expansionsPerTick - before;
    search.expand(Math.min(expansionsPerTick, room), (from, to, depth) => safe(from, to, plan.length + depth));
    return search.expansions - before;
  }

  function commit(finished: Lookahead): void {
    const path = finished.path();
    plan = commitment === 'single' ? path.slice(0, 1) : path;
    learn(distances, finished.searched);
    if (fHat) inflation = finished.measuredInflation();
    search = null;
  }

  return {
    tick(occupied = () => false) {
      if (unreachable || here === target) return report(0);
      const taken = (cell: number, ahead: number): boolean =>
        occupied(cell % grid.width, Math.floor(cell / grid.width), ahead);
      // The second test keeps a mover from swapping places with an obstacle.
      const safe: Safe = (from, to, ahead) => !taken(to, ahead + 1) && !(taken(to, ahead) && taken(from, ahead + 1));
      const planned = plan[0] ?? search?.path()[0];
      if (planned !== undefined && !safe(here, planned, 0)) {
        plan = [];
        search = null;
      }
      const expansions = think(safe);
      if (plan.length === 0 && search) commit(search);
      const next = plan.shift();
      if (next !== undefined && safe(here, next, 0)) here = next;
      else plan = [];
      return report(expansions);
    },
  };
}
