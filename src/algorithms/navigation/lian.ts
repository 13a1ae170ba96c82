import TinyQueue from 'tinyqueue';
import { cellAt, type Grid, isFree, lineIsClear, neighboursOf, type Point, requireCell } from './grid.ts';

export interface RouteOptions {
  /** The sharpest turn allowed, in degrees. */
  readonly maxTurn: number;
  /** Lengths of a straight section in cells, tried in order until one gives a route. Default: 10, 5, then 3. */
  readonly sections?: readonly number[];
  /** The direction of travel before the start, and after the goal. The limit holds for those turns too. */
  readonly headingBefore?: Point | undefined;
  readonly headingAfter?: Point | undefined;
  /** Over all section lengths. Default: 500,000. */
  readonly maxExpansions?: number;
}

export type RouteResult =
  | { readonly outcome: 'found'; readonly waypoints: Point[]; readonly length: number; readonly expansions: number }
  /** `unreachable` is proof. `exhausted` is not: other section lengths might give a route. */
  | { readonly outcome: 'unreachable' | 'exhausted' | 'gaveUp'; readonly expansions: number };

interface Node extends Point {
  readonly g: number;
  readonly f: number;
  readonly heading: Point | undefined;
  readonly parent: Node | null;
}

const HEURISTIC_WEIGHT = 2;

const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

const sameWay = (a?: Point, b?: Point): boolean => !!a && !!b && a.x * b.y === a.y * b.x && a.x * b.x + a.y * b.y > 0;

/** The offsets whose length rounds to the radius. */
function circle(radius: number): Point[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((y) => span.map((x) => ({ x, y }))).filter((offset) => Math.round(lengthOf(offset)) === radius);
}

/** Four-way steps to the goal round the walls, or -1. The paper's straight line would fill every dead end first. */
function stepsTo(grid: Grid, goal: Point): Int32Array {
  const steps = new Int32Array(grid.blocked.length).fill(-1);
  const cells = [cellAt(grid, goal)];
  steps[cellAt(grid, goal)] = 0;
  for (const cell of cells) {
    for (const next of neighboursOf(grid, cell)) {
      if (steps[next] !== -1) continue;
      steps[next] = (steps[cell] as number) + 1;
      cells.push(next);
    }
  }
  return steps;
}

/** LIAN (Yakovlev, Baskin and Hramoin, 2015): clear straight sections with a limit on each turn. Not the shortest. */
export function findRoute(grid: Grid, start: Point, goal: Point, options: RouteOptions): RouteResult {
  const { maxTurn, sections = [10, 5, 3], maxExpansions = 500_000 } = options;
  requireCell(grid, start, 'start');
  requireCell(grid, goal, 'goal');
  if (!(maxTurn >= 0 && maxTurn <= 180)) throw new RangeError('maxTurn must be from 0 to 180 degrees.');
  if (!sections.every((length) => Number.isInteger(length) && length >= 1 && length <= 100)) {
    throw new RangeError('Each section length must be a whole number from 1 to 100.');
  }
  const steps = isFree(grid, goal.x, goal.y) ? stepsTo(grid, goal) : null;
  if (!steps || steps[cellAt(grid, start)] === -1) return { outcome: 'unreachable', expansions: 0 };
  let expansions = 0;
  let outcome: 'exhausted' | 'gaveUp' = 'exhausted';
  for (const [index, section] of sections.entries()) {
    const share = Math.floor((maxExpansions - expansions) / (sections.length - index));
    const result = search(grid, steps, start, goal, options, section, share);
    expansions += result.expansions;
    if (result.outcome === 'found') return { ...result, expansions };
    if (result.outcome === 'gaveUp') outcome = 'gaveUp';
  }
  return { outcome, expansions };
}

function search(
  grid: Grid,
  steps: Int32Array,
  start: Point,
  goal: Point,
  { maxTurn, headingBefore, headingAfter }: RouteOptions,
  section: number,
  budget: number,
): RouteResult {
  const cosine = Math.cos((maxTurn * Math.PI) / 180);
  const gentle = (a: Point | undefined, b: Point | undefined): boolean =>
    !a || !b || a.x * b.x + a.y * b.y >= lengthOf(a) * lengthOf(b) * cosine - 1e-9;
  const offsets = circle(section);
  // A state is a cell and the heading into it, which is to say a cell and its parent.
  const seen = new Set<number>();
  const open = new TinyQueue<Node>([], (a, b) => a.f - b.f || b.g - a.g);
  const push = (parent: Node, heading: Point, to: Point): void => {
    const g = parent.g + lengthOf(heading);
    const f = g + HEURISTIC_WEIGHT * (steps[cellAt(grid, to)] as number);
    open.push({ x: to.x, y: to.y, g, f, heading, parent });
  };
  open.push({ x: start.x, y: start.y, g: 0, f: 0, heading: headingBefore, parent: null });

  let expansions = 0;
  for (let node = open.pop(); node; node = open.pop()) {
    const rest = { x: goal.x - node.x, y: goal.y - node.y };
    if (rest.x === 0 && rest.y === 0) {
      const waypoints: Point[] = [];
      let after: Point | undefined;
      for (let at: Node | null = node; at; at = at.parent) {
        // A point in the middle of a straight run tells a follower nothing.
        if (!at.parent || !sameWay(at.heading, after)) waypoints.push({ x: at.x, y: at.y });
        after = at.heading;
      }
      return { outcome: 'found', waypoints: waypoints.reverse(), length: node.g, expansions };
    }
    if (expansions === budget) return { outcome: 'gaveUp', expansions };
    expansions++;
    if (gentle(node.heading, rest) && gentle(rest, headingAfter) && lineIsClear(grid, node, goal)) {
      push(node, rest, goal);
    }
    for (const [index, offset] of offsets.entries()) {
      const to = { x: node.x + offset.x, y: node.y + offset.y };
      if (!isFree(grid, to.x, to.y) || (to.x === goal.x && to.y === goal.y) || !gentle(node.heading, offset)) continue;
      const state = cellAt(grid, to) * offsets.length + index;
      if (seen.has(state)) continue;
      seen.add(state);
      if (lineIsClear(grid, node, to)) push(node, offset, to);
    }
  }
  return { outcome: 'exhausted', expansions };
}
