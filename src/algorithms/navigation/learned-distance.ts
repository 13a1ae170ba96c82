import TinyQueue from 'tinyqueue';
import { type Grid, neighboursOf, type Point } from './grid.ts';

export interface Estimate {
  /** Steps to the goal, never too many. */
  readonly h: number;
  /** The part of `h` that is still a guess: the Manhattan distance of the cell that it was learned from. */
  readonly guessed: number;
}

/** What a mover knows about the way to its goal. Only walls are learned, so it stays true as obstacles move. */
export interface Distances {
  readonly grid: Grid;
  readonly goal: Point;
  readonly learned: Map<number, Estimate>;
}

export function estimateAt({ grid, goal, learned }: Distances, cell: number): Estimate {
  const h = Math.abs((cell % grid.width) - goal.x) + Math.abs(Math.floor(cell / grid.width) - goal.y);
  return learned.get(cell) ?? { h, guessed: h };
}

/** The learning step of LSS-LRTA*: each searched cell takes the least (h, guessed) of its neighbours, one step on. */
export function learn(distances: Distances, searched: ReadonlySet<number>): void {
  const { grid, learned } = distances;
  const open = new TinyQueue<Estimate & { cell: number }>([], (a, b) => a.h - b.h || a.guessed - b.guessed);
  for (const cell of searched) {
    for (const next of neighboursOf(grid, cell)) {
      if (!searched.has(next)) open.push({ ...estimateAt(distances, next), cell: next });
    }
  }
  const pending = new Set(searched);
  for (let from = open.pop(); from && pending.size > 0; from = open.pop()) {
    for (const cell of neighboursOf(grid, from.cell)) {
      if (!pending.delete(cell)) continue;
      const estimate = { h: from.h + 1, guessed: from.guessed };
      learned.set(cell, estimate);
      open.push({ ...estimate, cell });
    }
  }
}
