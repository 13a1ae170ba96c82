import TinyQueue from 'tinyqueue';
import { cellAt, neighboursOf } from './grid.ts';
import { type Distances, estimateAt } from './learned-distance.ts';

/** Whether a move that starts `depth` ticks after the search's root is safe. A wait has `from` equal to `to`. */
export type Safe = (from: number, to: number, depth: number) => boolean;

interface Node {
  readonly cell: number;
  readonly state: number;
  readonly g: number;
  readonly f: number;
  /** f-hat, in 256ths. */
  readonly rank: number;
  /** The order of generation, which settles the last ties. */
  readonly serial: number;
  readonly parent: Node | null;
}

/** An A* search that can be put down and taken up again. All its arithmetic is in integers, so ports can match it. */
export class Lookahead {
  readonly searched = new Set<number>();
  expansions = 0;
  private errors = 0;
  private serial = 0;
  private readonly best = new Map<number, Node>();
  private readonly closed = new Set<number>();
  private readonly open = new TinyQueue<Node>(
    [],
    (a, b) => a.rank - b.rank || a.f - b.f || b.g - a.g || a.serial - b.serial,
  );
  private readonly distances: Distances;
  private readonly inflation: number;

  /** `inflation` is the error expected for each guessed step, in 256ths. With 0 this is plain A*. */
  constructor(distances: Distances, root: number, inflation: number) {
    this.distances = distances;
    this.inflation = inflation;
    this.generate(root, root, null);
  }

  /** Stops early when the best node is the goal, or none is left. */
  expand(count: number, safe: Safe): void {
    const { grid, goal } = this.distances;
    for (let done = 0; done < count; done++) {
      const node = this.top();
      if (!node || node.cell === cellAt(grid, goal)) return;
      this.open.pop();
      this.closed.add(node.state);
      this.searched.add(node.cell);
      this.expansions++;
      const moves = [...neighboursOf(grid, node.cell), node.cell];
      const allowed = moves.filter((to) => safe(node.cell, to, node.g));
      // Time matters only beside an obstacle. Elsewhere a state is just a cell, and waiting is pointless.
      const crowded = allowed.length < moves.length;
      let leastF: number | undefined;
      for (const to of allowed) {
        if (to === node.cell && !crowded) continue;
        const f = this.generate(to, crowded ? to + (node.g + 1) * grid.blocked.length : to, node);
        leastF = Math.min(leastF ?? f, f);
      }
      this.errors += Math.max(0, (leastF ?? node.f) - node.f);
    }
  }

  /** The cells from the root, which is left out, to the best node of the frontier. Empty at a dead end. */
  path(): number[] {
    const cells: number[] = [];
    for (let node = this.top() ?? null; node?.parent; node = node.parent) cells.push(node.cell);
    return cells.reverse();
  }

  /** e / (1 - e) in 256ths, where e is the mean rise of f from a node to its best child, and at most a half. */
  measuredInflation(): number {
    const error = Math.min(128, Math.floor((256 * this.errors) / Math.max(1, this.expansions)));
    return Math.floor((256 * error) / (256 - error));
  }

  private top(): Node | undefined {
    for (let node = this.open.peek(); node; node = this.open.peek()) {
      if (this.best.get(node.state) === node) return node;
      this.open.pop();
    }
    return undefined;
  }

  private generate(cell: number, state: number, parent: Node | null): number {
    const { h, guessed } = estimateAt(this.distances, cell);
    const g = parent ? parent.g + 1 : 0;
    const f = g + h;
    const known = this.best.get(state);
    if (known && (known.g <= g || this.closed.has(state))) return f;
    const node = { cell, state, g, f, rank: 256 * f + this.inflation * guessed, serial: this.serial++, parent };
    this.best.set(state, node);
    this.open.push(node);
    return f;
  }
}
