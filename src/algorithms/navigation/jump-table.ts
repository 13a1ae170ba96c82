import { pointAt } from './grid.ts';
import { byCell, type Door, type Maze, opens } from './maze.ts';

const WALL = 0;
const FLOOR = 1;

type Four = readonly [Uint16Array, Uint16Array, Uint16Array, Uint16Array];

/** A maze laid out for jumping. It has a border of wall, so no step needs a bounds check. */
export interface JumpTable {
  readonly stride: number;
  /** WALL, FLOOR, or 2 and up for a cell of `special`. */
  readonly kinds: Uint32Array;
  readonly special: readonly { readonly doors: readonly Door[]; readonly items: readonly string[] }[];
  /** For east, south, west and north: how far it is to the next cell at which a jump might end, whatever is held. */
  readonly skips: Four;
  /** The same for south-east, south-west, north-east and north-west. 0 where even one step needs looking at. */
  readonly diagonalSkips: Four;
}

/** The maze as the holder of some items finds it. Both arrays are indexed by a cell's kind. */
export interface View {
  readonly passable: Uint8Array;
  /** Has an item that would open a door that is still shut. */
  readonly rewarding: Uint8Array;
}

function skipsAlong(kinds: Uint32Array, step: number, side: number, margin: number): Uint16Array {
  const skips = new Uint16Array(kinds.length);
  const backwards = step > 0 ? -1 : 1;
  const end = kinds.length - margin;
  for (let cell = step > 0 ? end - 1 : margin; cell >= margin && cell < end; cell += backwards) {
    if (kinds[cell] === WALL) continue;
    const next = cell + step;
    const mightStop =
      kinds[next] !== FLOOR ||
      (kinds[next + side] !== WALL && kinds[cell + side] !== FLOOR) ||
      (kinds[next - side] !== WALL && kinds[cell - side] !== FLOOR);
    skips[cell] = mightStop ? 1 : Math.min((skips[next] as number) + 1, 0xffff);
  }
  return skips;
}

function skipsAcross(kinds: Uint32Array, [east, south, west, north]: Four, across: number, down: number): Uint16Array {
  const skips = new Uint16Array(kinds.length);
  const [row, column] = [across > 0 ? east : west, down > 0 ? south : north];
  const backwards = down > 0 ? -1 : 1;
  for (let cell = down > 0 ? kinds.length - 1 : 0; cell >= 0 && cell < kinds.length; cell += backwards) {
    const next = cell + across + down;
    if (kinds[cell] === WALL || kinds[cell + across] !== FLOOR || kinds[cell + down] !== FLOOR || kinds[next] !== FLOOR)
      continue;
    const barren =
      kinds[next + across * (row[next] as number)] === WALL && kinds[next + down * (column[next] as number)] === WALL;
    skips[cell] = barren ? Math.min((skips[next] as number) + 1, 0xffff) : 1;
  }
  return skips;
}

export function jumpTableOf({ grid, doors = [], pickups = [] }: Maze): JumpTable {
  const stride = grid.width + 2;
  const kinds = new Uint32Array(stride * (grid.height + 2));
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (grid.blocked[y * grid.width + x] === 0) kinds[(y + 1) * stride + x + 1] = FLOOR;
    }
  }
  const doorsAt = byCell(grid, doors, 'door');
  const pickupsAt = byCell(grid, pickups, 'item');
  const cells = [...new Set([...doorsAt.keys(), ...pickupsAt.keys()])].filter((cell) => grid.blocked[cell] === 0);
  const special = cells.map((cell, index) => {
    const { x, y } = pointAt(grid, cell);
    kinds[(y + 1) * stride + x + 1] = index + 2;
    return { doors: doorsAt.get(cell) ?? [], items: (pickupsAt.get(cell) ?? []).map(({ item }) => item) };
  });
  const along = (step: number, side: number): Uint16Array => skipsAlong(kinds, step, side, stride + 1);
  const skips: Four = [along(1, stride), along(stride, 1), along(-1, stride), along(-stride, 1)];
  const corner = (across: number, down: number): Uint16Array => skipsAcross(kinds, skips, across, down);
  const diagonalSkips: Four = [corner(1, stride), corner(-1, stride), corner(1, -stride), corner(-1, -stride)];
  return { stride, kinds, special, skips, diagonalSkips };
}

const PLAIN: View = { passable: Uint8Array.of(0, 1), rewarding: Uint8Array.of(0, 0) };

export function viewOf({ special }: JumpTable, held: ReadonlySet<string>): View {
  if (special.length === 0) return PLAIN;
  const shut = special.map(({ doors }) => doors.filter((door) => !opens(door, held)));
  const wanted = new Set(shut.flat().flatMap((door) => door.opensWith));
  return {
    passable: Uint8Array.of(0, 1, ...shut.map((doors) => Number(doors.length === 0))),
    rewarding: Uint8Array.of(0, 0, ...special.map(({ items }) => Number(items.some((item) => wanted.has(item))))),
  };
}

/** Where a jump along a row or column ends: at the goal, a useful item or a forced neighbour. 0 if at a wall. */
export function jumpStraight(table: JumpTable, view: View, from: number, step: number, goal: number): number {
  const { kinds, stride } = table;
  const { passable, rewarding } = view;
  const horizontal = step === 1 || step === -1;
  const side = horizontal ? stride : 1;
  const skips = table.skips[horizontal ? (step > 0 ? 0 : 2) : step > 0 ? 1 : 3];
  let cell = from;
  for (;;) {
    const next = cell + step * (skips[cell] as number);
    const passesGoal = step > 0 ? cell < goal && goal < next : next < goal && goal < cell;
    if (passesGoal && (goal - cell) % step === 0) return goal;
    cell = next;
    const kind = kinds[cell] as number;
    if (passable[kind] === 0) return 0;
    if (cell === goal || rewarding[kind] === 1) return cell;
    if (isForced(table, view, cell, step, side) || isForced(table, view, cell, step, -side)) return cell;
  }
}

/** Whether the cell to one side can only be reached at its best through this one. */
export function isForced({ kinds }: JumpTable, { passable }: View, cell: number, step: number, side: number): boolean {
  return passable[kinds[cell + side] as number] === 1 && passable[kinds[cell + side - step] as number] === 0;
}

/** `a` and `b` are a step along a row and a step along a column, in either order. */
export function jumpDiagonal(table: JumpTable, view: View, from: number, a: number, b: number, goal: number): number {
  const { kinds, stride } = table;
  const { passable, rewarding } = view;
  const across = a === 1 || a === -1 ? a : b;
  const down = a + b - across;
  if (passable[kinds[from + across] as number] === 0 || passable[kinds[from + down] as number] === 0) return 0;
  const skips = table.diagonalSkips[down > 0 ? (across > 0 ? 0 : 1) : across > 0 ? 2 : 3];
  // The table knows nothing of the goal, so no skip may pass the first cell that is in line with it.
  const columns = ((goal % stride) - (from % stride)) * across;
  const rows = (((goal / stride) | 0) - ((from / stride) | 0)) * (down > 0 ? 1 : -1);
  let untilInLine = Math.min(columns, rows);
  let cell = from;
  do {
    const skip = (skips[cell] as number) || 1;
    const steps = untilInLine > 0 && untilInLine < skip ? untilInLine : skip;
    untilInLine -= steps;
    cell += steps * (across + down);
    const kind = kinds[cell] as number;
    if (passable[kind] === 0) return 0;
    if (cell === goal || rewarding[kind] === 1) return cell;
    if (jumpStraight(table, view, cell, across, goal) || jumpStraight(table, view, cell, down, goal)) return cell;
  } while (passable[kinds[cell + across] as number] === 1 && passable[kinds[cell + down] as number] === 1);
  return 0;
}
