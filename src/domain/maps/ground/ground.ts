import {
  cellAt,
  flood,
  type Grid,
  isFree,
  type Point,
  pointAt,
  withBlocked,
} from '../../../algorithms/navigation/grid.ts';
import type { Art } from '../tiled/document.ts';

/** A place that a team marked on its own map. It goes first to the entity whose id, game key or name is `name`. */
export interface Mark extends Point {
  readonly name?: string;
  /** In cells. Default: 1. */
  readonly width?: number;
  readonly height?: number;
}

export interface Room {
  readonly door: Mark;
  readonly floor: readonly Point[];
  /** Other things lie beyond its door, so only a lock that the door names may shut it. */
  readonly passage: boolean;
}

/** The part of a location's map that lasts the season, with places reserved for whatever the weeks bring. */
export interface Ground {
  /** With every door open. */
  readonly grid: Grid;
  /** What a flier cannot cross. Null under a roof. */
  readonly sky: Grid | null;
  /** Where a player appears who did not come through an exit. */
  readonly start: Point;
  readonly gates: readonly Mark[];
  readonly rooms: readonly Room[];
  /** Where a team wants people and items. These fill before `spots`. */
  readonly posts: readonly Mark[];
  /** Posts behind a door, which are only for whoever they name. */
  readonly innerPosts: readonly Mark[];
  readonly spots: readonly Point[];
  /** Clear on all eight sides and apart from each other, so that a chest on one blocks no way. */
  readonly clearings: readonly Point[];
  readonly art: Art;
}

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Every cell of a mark. Only a door can have more than one. */
export function cellsOf({ x, y, width = 1, height = 1 }: Mark): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

function spacedOut(grid: Grid, points: readonly Point[], keepOff: readonly Point[]): Point[] {
  const near = new Uint8Array(grid.blocked.length);
  const claim = (at: Point): void => {
    for (const { x, y } of AROUND) if (isFree(grid, at.x + x, at.y + y)) near[(at.y + y) * grid.width + at.x + x] = 1;
  };
  for (const at of keepOff) claim(at);
  const chosen: Point[] = [];
  for (const at of points) {
    if (near[cellAt(grid, at)] === 1) continue;
    chosen.push(at);
    claim(at);
  }
  return chosen;
}

/** Spots and clearings that can be reached from the start with every door shut, and are beside none of `marks`. */
export function reservePlaces(
  grid: Grid,
  start: Point,
  rooms: readonly Room[],
  marks: readonly Point[],
): Pick<Ground, 'spots' | 'clearings'> {
  const doors = rooms.flatMap(({ door }) => cellsOf(door));
  const outside = withBlocked(grid, doors);
  const reached = flood(outside, cellAt(grid, start)).map((cell) => pointAt(grid, cell));
  const keepOff = [start, ...doors, ...marks];
  const roomy = reached.filter((at) => AROUND.every(({ x, y }) => isFree(outside, at.x + x, at.y + y)));
  const clearings = spacedOut(grid, roomy, keepOff).filter((_, index) => index % 2 === 0);
  const spots = spacedOut(grid, reached, [...keepOff, ...clearings]);
  // People gather towards the middle, not on the outskirts.
  return { spots: spots.slice(0, Math.ceil(spots.length * 0.7)), clearings };
}
