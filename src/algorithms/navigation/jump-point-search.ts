import { Heap } from '../planning/search/heap.ts';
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
  readonly best: Map<number, Node>;
}

interface Node {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  readonly g: number;
  readonly layer: Layer;
  readonly parent: Node | null;
  /** A shorter way to the same cell and layer has been found since. */
  outdone: boolean;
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
  // Failing is the worst case: it visits every inventory. With items about, a flood rules that out first.
  const hopeless = maze.pickups?.length ? obstacle(maze, start, goal, held) : null;
  if (hopeless) return hopeless;
  const result = new Search(table, maze.doors ?? [], goal).run(start, held, options.maxExpansions ?? 1_000_000);
  return result.outcome === 'unreachable' && maze.doors?.length
    ? (obstacle(maze, start, goal, held) ?? result)
    : result;
}

function obstacle(maze: Maze, start: Point, goal: Point, held: ReadonlySet<string>): PathResult | null {
  const doors = doorsInTheWay(maze, start, goal, held);
  if (doors === null) return { outcome: 'unreachable' };
  return doors.length > 0 ? { outcome: 'locked', doors } : null;
}

class Search {
  private readonly layers = new Map<string, Layer>();
  private readonly nodes: Node[] = [];
  /** Holds each node's index, negated so that the newest of equals comes first. */
  private readonly open = new Heap();
  private readonly table: JumpTable;
  private readonly doors: readonly Door[];
  private readonly goal: Point;
  private readonly target: number;

  constructor(table: JumpTable, doors: readonly Door[], goal: Point) {
    this.table = table;
    this.doors = doors;
    this.goal = goal;
    this.target = this.cellOf(goal);
  }

  run(start: Point, holding: ReadonlySet<string>, maxExpansions: number): PathResult {
    const first = this.layerFor(holding);
    this.reach(this.cellOf(start), first, null);
    let expansions = 0;
    while (this.open.size > 0) {
      const node = this.nodes[-this.open.pop() | 0] as Node;
      if (node.outdone) continue;
      if (node.cell === this.target) return this.pathTo(node, first);
      if (++expansions > maxExpansions) return { outcome: 'gaveUp' };
      this.expand(node);
    }
    return { outcome: 'unreachable' };
  }

  private cellOf({ x, y }: Point): number {
    return (y + 1) * this.table.stride + x + 1;
  }

  private itemsAt(cell: number): readonly string[] {
    return this.table.special[(this.table.kinds[cell] as number) - 2]?.items ?? [];
  }

  private layerFor(held: ReadonlySet<string>): Layer {
    const key = this.doors.map((door) => Number(opens(door, held))).join('');
    const known = this.layers.get(key);
    if (known) return known;
    const { passable, rewarding } = viewOf(this.table, held);
    const layer = { passable, rewarding, held, best: new Map() };
    this.layers.set(key, layer);
    return layer;
  }

  private reach(cell: number, from: Layer, parent: Node | null): void {
    if (cell === 0) return;
    const { stride, kinds } = this.table;
    const x = (cell % stride) - 1;
    const y = ((cell / stride) | 0) - 1;
    const g = parent ? parent.g + octile(x - parent.x, y - parent.y) : 0;
    const gains = from.rewarding[kinds[cell] as number] === 1;
    const layer = gains ? this.layerFor(new Set([...from.held, ...this.itemsAt(cell)])) : from;
    const known = layer.best.get(cell);
    if (known) {
      if (g > known.g - 1e-9) return;
      known.outdone = true;
    }
    const node = { cell, x, y, g, layer, parent, outdone: false };
    layer.best.set(cell, node);
    this.open.push(g + octile(this.goal.x - x, this.goal.y - y), 1 - this.nodes.push(node));
  }

  private straight(node: Node, step: number): void {
    this.reach(jumpStraight(this.table, node.layer, node.cell, step, this.target), node.layer, node);
  }

  private diagonal(node: Node, a: number, b: number): void {
    this.reach(jumpDiagonal(this.table, node.layer, node.cell, a, b, this.target), node.layer, node);
  }

  private turnIfForced(node: Node, step: number, side: number): void {
    if (!isForced(this.table, node.layer, node.cell, step, side)) return;
    this.straight(node, side);
    this.diagonal(node, step, side);
  }

  private expand(node: Node): void {
    const { stride } = this.table;
    const { parent } = node;
    // A new item makes this a new start: the way on may be the way back.
    if (parent?.layer !== node.layer) {
      for (const way of [1, -1]) {
        this.straight(node, way);
        this.straight(node, way * stride);
        this.diagonal(node, way, stride);
        this.diagonal(node, way, -stride);
      }
      return;
    }
    const across = Math.sign(node.x - parent.x);
    const down = Math.sign(node.y - parent.y) * stride;
    if (across !== 0) this.straight(node, across);
    if (down !== 0) this.straight(node, down);
    if (across !== 0 && down !== 0) this.diagonal(node, across, down);
    else {
      this.turnIfForced(node, across + down, across === 0 ? 1 : stride);
      this.turnIfForced(node, across + down, across === 0 ? -1 : -stride);
    }
  }

  private pathTo(end: Node, first: Layer): PathResult {
    const waypoints: Point[] = [];
    const collected: string[] = [];
    for (let at: Node | null = end; at; at = at.parent) {
      waypoints.push({ x: at.x, y: at.y });
      if (at.layer !== (at.parent?.layer ?? first)) collected.unshift(...this.itemsAt(at.cell));
    }
    return { outcome: 'found', waypoints: waypoints.reverse(), length: end.g, collected: [...new Set(collected)] };
  }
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
