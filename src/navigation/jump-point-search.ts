import TinyQueue from 'tinyqueue';
import { type Grid, isFree, octile, type Point, requireCell } from './grid.ts';
import { isForced, type JumpTable, jumpDiagonal, jumpStraight, jumpTableOf, type View, viewOf } from './jump-table.ts';
import { type Door, doorsInTheWay, type Maze, opens } from './maze.ts';

export interface PathOptions {
  /** Items held at the start. Default: none. */
  readonly holding?: Iterable<string>;
  /** Each useful item can double the search, so it is bounded. Default: 1,000,000. */
  readonly maxExpansions?: number;
}

export type PathResult =
  /** `waypoints` run from start to goal, joined by straight or diagonal lines. `collected` opened doors, in order. */
  | { readonly outcome: 'found'; readonly waypoints: Point[]; readonly length: number; readonly collected: string[] }
  /** No item within reach opens these doors, which lie on the way in this order. */
  | { readonly outcome: 'locked'; readonly doors: Door[] }
  | { readonly outcome: 'unreachable' }
  | { readonly outcome: 'gaveUp' };

/** One copy of the map for each set of open doors. */
interface Layer extends View {
  readonly held: ReadonlySet<string>;
  readonly best: Map<number, number>;
}

interface Node {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  readonly g: number;
  readonly f: number;
  readonly layer: Layer;
  readonly parent: Node | null;
}

const tables = new WeakMap<Maze | Grid, JumpTable>();

/** Jump point search: the shortest eight-way path that cuts no corner. */
export function findPath(grid: Grid, start: Point, goal: Point): PathResult {
  return search(grid, { grid }, start, goal, { maxExpansions: Number.POSITIVE_INFINITY });
}

/** InvJPS (Aversa, Sardina and Vassos, 2015): the shortest path on which each door's item is collected before it. */
export function findInventoryPath(maze: Maze, start: Point, goal: Point, options: PathOptions = {}): PathResult {
  return search(maze, maze, start, goal, options);
}

function search(owner: Maze | Grid, maze: Maze, start: Point, goal: Point, options: PathOptions): PathResult {
  requireCell(maze.grid, start, 'start');
  requireCell(maze.grid, goal, 'goal');
  if (!isFree(maze.grid, start.x, start.y) || !isFree(maze.grid, goal.x, goal.y)) return { outcome: 'unreachable' };
  const table = tables.get(owner) ?? jumpTableOf(maze);
  tables.set(owner, table);
  const held = new Set(options.holding);
  const obstacle = (): PathResult | null => {
    const doors = doorsInTheWay(maze, start, goal, held);
    if (doors === null) return { outcome: 'unreachable' };
    return doors.length > 0 ? { outcome: 'locked', doors } : null;
  };
  // Failing is the worst case: it visits every inventory. With items about, a flood rules that out first.
  const hopeless = maze.pickups?.length ? obstacle() : null;
  if (hopeless) return hopeless;
  const result = explore(table, maze.doors ?? [], held, start, goal, options.maxExpansions ?? 1_000_000);
  return result.outcome === 'unreachable' && maze.doors?.length ? (obstacle() ?? result) : result;
}

function explore(
  table: JumpTable,
  doors: readonly Door[],
  holding: ReadonlySet<string>,
  start: Point,
  goal: Point,
  maxExpansions: number,
): PathResult {
  const { stride, kinds, special } = table;
  const layers = new Map<string, Layer>();
  const layerFor = (held: ReadonlySet<string>): Layer => {
    const key = doors.map((door) => Number(opens(door, held))).join('');
    const layer = layers.get(key) ?? { ...viewOf(table, held), held, best: new Map() };
    layers.set(key, layer);
    return layer;
  };
  const itemsAt = (cell: number): readonly string[] => special[(kinds[cell] as number) - 2]?.items ?? [];
  const target = (goal.y + 1) * stride + goal.x + 1;
  const open = new TinyQueue<Node>([], (a, b) => a.f - b.f || b.g - a.g);
  const reach = (cell: number, from: Layer, parent: Node | null): void => {
    if (cell === 0) return;
    const x = (cell % stride) - 1;
    const y = Math.floor(cell / stride) - 1;
    const g = parent ? parent.g + octile(x - parent.x, y - parent.y) : 0;
    const layer = from.rewarding[kinds[cell] as number] ? layerFor(new Set([...from.held, ...itemsAt(cell)])) : from;
    if (g > (layer.best.get(cell) ?? Number.POSITIVE_INFINITY) - 1e-9) return;
    layer.best.set(cell, g);
    open.push({ cell, x, y, g, f: g + octile(goal.x - x, goal.y - y), layer, parent });
  };
  const first = layerFor(holding);
  reach((start.y + 1) * stride + start.x + 1, first, null);

  let expansions = 0;
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.g !== node.layer.best.get(node.cell)) continue;
    if (node.cell === target) {
      const nodes: Node[] = [];
      for (let at: Node | null = node; at; at = at.parent) nodes.push(at);
      nodes.reverse();
      const gains = nodes.filter(({ layer, parent }) => layer !== (parent?.layer ?? first));
      const collected = [...new Set(gains.flatMap(({ cell }) => itemsAt(cell)))];
      return { outcome: 'found', waypoints: nodes.map(({ x, y }) => ({ x, y })), length: node.g, collected };
    }
    if (++expansions > maxExpansions) return { outcome: 'gaveUp' };
    for (const cell of successors(table, node, target)) reach(cell, node.layer, node);
  }
  return { outcome: 'unreachable' };
}

function successors(table: JumpTable, { cell, x, y, layer, parent }: Node, goal: number): number[] {
  const { stride } = table;
  const straight = (step: number): number => jumpStraight(table, layer, cell, step, goal);
  const diagonal = (a: number, b: number): number => jumpDiagonal(table, layer, cell, a, b, goal);
  // A new item makes this a new start: the way on may be the way back.
  if (parent?.layer !== layer) {
    const corners = [diagonal(1, stride), diagonal(-1, stride), diagonal(1, -stride), diagonal(-1, -stride)];
    return [straight(1), straight(stride), straight(-1), straight(-stride), ...corners];
  }
  const across = Math.sign(x - parent.x);
  const down = Math.sign(y - parent.y) * stride;
  if (across !== 0 && down !== 0) return [straight(across), straight(down), diagonal(across, down)];
  const step = across + down;
  const side = across === 0 ? 1 : stride;
  const cells = [straight(step)];
  if (isForced(table, layer, cell, step, side)) cells.push(straight(side), diagonal(step, side));
  if (isForced(table, layer, cell, step, -side)) cells.push(straight(-side), diagonal(step, -side));
  return cells;
}

/** Every cell of a path that `findPath` or `findInventoryPath` found. */
export function cellsAlong(waypoints: readonly Point[]): Point[] {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    if (!from) return [to];
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return Array.from({ length }, (_, step) => ({
      x: from.x + Math.sign(to.x - from.x) * (step + 1),
      y: from.y + Math.sign(to.y - from.y) * (step + 1),
    }));
  });
}
