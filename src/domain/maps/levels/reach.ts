import { jumpMoves, type LevelStyle } from './level.ts';

/**
 * Where a player who only moves right can be in the newest column, one bit a row. Entry 0 is anywhere at all, and
 * there is one more for each move of each jump. It never allows more than `finishLevel`, and costs little a column.
 */
export type Reach = readonly number[];

/** A column's rows as bits, the top row lowest. */
export interface Shape {
  readonly free: number;
  /** Free, with something solid below. */
  readonly footing: number;
}

export interface Physics {
  start(shape: Shape): Reach;
  /** Null if nobody gets into the column. */
  advance(reach: Reach, from: Shape, into: Shape): Reach | null;
}

const shift = (rows: number, down: number): number => (down >= 0 ? rows << down : rows >>> -down);

export function physicsOf(style: LevelStyle): Physics {
  const moves = jumpMoves(style)
    .flatMap((jump) => jump.map((move, index) => ({ ...move, first: index === 0 })))
    .map((move, index) => ({ ...move, slot: index + 1 }));
  const across = moves.filter(({ x }) => x === 1);
  const upright = moves.filter(({ x }) => x === 0);

  function settle(reach: number[], { free, footing }: Shape): Reach {
    let anywhere = reach[0] as number;
    for (let before = 0; anywhere !== before; ) {
      for (let fallen = 0; fallen !== anywhere; anywhere |= (anywhere << 1) & free) fallen = anywhere;
      before = anywhere;
      for (const { y, first, slot } of upright) {
        reach[slot] = shift(first ? before & footing : (reach[slot - 1] as number), y) & free;
        anywhere |= reach[slot];
      }
    }
    reach[0] = anywhere;
    return reach;
  }

  const nowhere: number[] = new Array(moves.length + 1).fill(0);
  return {
    start: (shape) => settle(nowhere.with(0, 1 << (31 - Math.clz32(shape.footing))), shape),
    advance(previous, from, into) {
      const cross = (rows: number, down: number): number =>
        shift(rows & (into.free | shift(from.free, -down)), down) & into.free;
      const standing = (previous[0] as number) & from.footing;
      const reach = nowhere.slice();
      let anywhere = cross(standing, 0) | cross((previous[0] as number) & ~from.footing, 1);
      for (const { y, first, slot } of across) {
        reach[slot] = cross(first ? standing : (previous[slot - 1] as number), y);
        anywhere |= reach[slot];
      }
      reach[0] = anywhere;
      return anywhere === 0 ? null : settle(reach, into);
    },
  };
}
