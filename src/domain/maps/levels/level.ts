import { z } from 'zod';
import type { Point } from '../../../algorithms/navigation/grid.ts';

const characters = z
  .union([z.string(), z.array(z.string()).transform((list) => list.join(''))])
  .pipe(z.string().max(200));

/** How to read example levels. A character in none of the three lists is empty space. */
export const legendSchema = z.object({
  solid: characters,
  enemies: characters,
  rewards: characters,
  /** Each jump to the right, as the cells that it passes, measured from the take-off. Up is negative. */
  jumps: z
    .array(
      z
        .array(z.tuple([z.int(), z.int()]))
        .min(1)
        .max(40),
    )
    .max(20),
});

export const levelStyleSchema = legendSchema.extend({ examples: z.array(z.array(z.string())) });
export type LevelStyle = z.infer<typeof levelStyleSchema>;

export interface Contents {
  /** Runs of columns with no floor. */
  readonly gaps: number;
  readonly enemies: number;
  readonly rewards: number;
}

export interface Level {
  readonly style: LevelStyle;
  readonly rows: readonly string[];
  /** One way through, as proof. */
  readonly path: readonly Point[];
}

export function countOf(characters: string, text: string): number {
  return text.split('').filter((character) => characters.includes(character)).length;
}

export function contentsOf({ solid, enemies, rewards }: LevelStyle, rows: readonly string[]): Contents {
  const pits = (rows.at(-1) ?? '').split('').map((character) => !solid.includes(character));
  const gaps = pits.filter((pit, x) => pit && !pits[x - 1]).length;
  return { gaps, enemies: countOf(enemies, rows.join('')), rewards: countOf(rewards, rows.join('')) };
}

/** The sum of the three misses, each as a share of its target. */
export function targetError(contents: Contents, targets: Contents): number {
  const miss = (have: number, want: number): number => Math.abs(have - want) / Math.max(1, want);
  return (
    miss(contents.gaps, targets.gaps) +
    miss(contents.enemies, targets.enemies) +
    miss(contents.rewards, targets.rewards)
  );
}

/** Each jump as moves from one cell to the next. */
export function jumpMoves({ jumps }: LevelStyle): Point[][] {
  return jumps.map((jump) =>
    jump.map(([x, y], index) => ({ x: x - (jump[index - 1]?.[0] ?? 0), y: y - (jump[index - 1]?.[1] ?? 0) })),
  );
}

interface State extends Point {
  /** What is left of the jump in progress. */
  readonly moves: readonly Point[];
  readonly parent: State | null;
}

/**
 * A way from the floor of the first column to stand in the last, or null. A player walks, jumps either way, and may
 * drop at any time, drifting a cell for each cell fallen. Nobody squeezes between two corners, and the bottom row kills.
 */
export function finishLevel(style: LevelStyle, rows: readonly string[]): Point[] | null {
  const width = rows[0]?.length ?? 0;
  const solid = (x: number, y: number): boolean => style.solid.includes(rows[y]?.[x] ?? '\n');
  const free = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < rows.length - 1 && !solid(x, y);
  const rightwards = jumpMoves(style);
  const jumps = [...rightwards, ...rightwards.map((jump) => jump.map(({ x, y }) => ({ x: -x, y })))];
  const seen = new Set<number>();
  const states: State[] = [];
  const visit = (from: State, [move, ...moves]: readonly Point[]): void => {
    if (!move) return;
    const [x, y] = [from.x + move.x, from.y + move.y];
    if (!free(x, y) || !(free(x, from.y) || free(from.x, y))) return;
    // A jump from a given cell is begun only once, so only states outside jumps can repeat.
    if (moves.length > 0) states.push({ x, y, moves, parent: from });
    if (seen.has(y * width + x)) return;
    seen.add(y * width + x);
    states.push({ x, y, moves: [], parent: from });
  };
  const floor = rows.findLastIndex((_, y) => free(0, y) && solid(0, y + 1));
  if (floor >= 0) states.push({ x: 0, y: floor, moves: [], parent: null });
  for (const state of states) {
    if (state.moves.length > 0) visit(state, state.moves);
    else if (!solid(state.x, state.y + 1)) for (const x of [1, 0, -1]) visit(state, [{ x, y: 1 }]);
    else if (state.x < width - 1)
      for (const moves of [[{ x: 1, y: 0 }], [{ x: -1, y: 0 }], ...jumps]) visit(state, moves);
    else {
      const path: Point[] = [];
      for (let at: State | null = state; at; at = at.parent) path.push({ x: at.x, y: at.y });
      return path.reverse();
    }
  }
  return null;
}
