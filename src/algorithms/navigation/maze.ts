import { cellAt, type Grid, neighboursOf, type Point, requireCell } from './grid.ts';

/** A cell that only the holder of one of `opensWith` may enter. Two doors on one cell must both be opened. */
export interface Door extends Point {
  readonly opensWith: readonly string[];
}

/** Whoever steps on the cell has the item from then on. */
export interface Pickup extends Point {
  readonly item: string;
}

export interface Maze {
  readonly grid: Grid;
  readonly doors?: readonly Door[];
  readonly pickups?: readonly Pickup[];
}

export function opens(door: Door, held: ReadonlySet<string>): boolean {
  return door.opensWith.some((item) => held.has(item));
}

export function byCell<Thing extends Point>(grid: Grid, things: readonly Thing[], what: string): Map<number, Thing[]> {
  const cells = new Map<number, Thing[]>();
  for (const thing of things) {
    requireCell(grid, thing, what);
    const cell = cellAt(grid, thing);
    cells.set(cell, [...(cells.get(cell) ?? []), thing]);
  }
  return cells;
}

/**
 * What keeps the goal out of reach: no doors if it can be reached, null if walls alone cut it off, and otherwise the
 * shut doors on a way that has the fewest. Items are never lost, so flooding and collecting decides this exactly,
 * without a search over inventories.
 */
export function doorsInTheWay(maze: Maze, start: Point, goal: Point, holding: Iterable<string> = []): Door[] | null {
  const { grid } = maze;
  const doors = byCell(grid, maze.doors ?? [], 'door');
  const pickups = byCell(grid, maze.pickups ?? [], 'item');
  const held = new Set(holding);
  const shutAt = (cell: number): Door[] => doors.get(cell)?.filter((door) => !opens(door, held)) ?? [];
  const target = cellAt(grid, goal);
  const seen = new Uint8Array(grid.blocked.length);
  seen[cellAt(grid, start)] = 1;
  const waiting: { cell: number; forced: Door[] }[] = [];
  let entry: (typeof waiting)[number] | undefined = { cell: cellAt(grid, start), forced: [] };
  while (entry) {
    const { forced } = entry;
    const region = [entry.cell];
    for (const cell of region) {
      if (cell === target) return forced;
      if (forced.length === 0) for (const { item } of pickups.get(cell) ?? []) held.add(item);
      for (const next of neighboursOf(grid, cell)) {
        if (seen[next] === 1) continue;
        seen[next] = 1;
        if (doors.has(next) && shutAt(next).length > 0) waiting.push({ cell: next, forced });
        else region.push(next);
      }
    }
    const opened = waiting.findIndex(({ cell }) => shutAt(cell).length === 0);
    const [next] = waiting.splice(Math.max(opened, 0), 1);
    entry = next && { cell: next.cell, forced: [...next.forced, ...shutAt(next.cell)] };
  }
  return null;
}
