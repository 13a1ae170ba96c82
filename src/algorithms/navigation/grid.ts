/** A cell: column and row from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Never changed in place: searches cache what they learn about a grid by object. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row by row, and not 0 where nobody can stand. */
  readonly blocked: Uint8Array;
}

/** A grid from rows of text, in which only the characters of `free` can be walked on. */
export function gridFromRows(rows: readonly string[], free = '.'): Grid {
  const width = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) throw new RangeError(`Row ${ragged + 1} is not ${width} cells wide like the first.`);
  const blocked = Uint8Array.from(rows.join('').split(''), (cell) => (free.includes(cell) ? 0 : 1));
  return { width, height: rows.length, blocked };
}

export function isFree({ width, height, blocked }: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && blocked[y * width + x] === 0;
}

export function cellAt({ width }: Grid, { x, y }: Point): number {
  return y * width + x;
}

export function pointAt({ width }: Pick<Grid, 'width'>, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function requireCell({ width, height }: Grid, { x, y }: Point, what: string): void {
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return;
  throw new RangeError(`The ${what} (${x}, ${y}) is not a cell of this ${width} by ${height} grid.`);
}

/** A copy of the grid with these cells blocked too. */
export function withBlocked(grid: Grid, cells: readonly Point[]): Grid {
  const blocked = grid.blocked.slice();
  for (const cell of cells) blocked[cellAt(grid, cell)] = 1;
  return { width: grid.width, height: grid.height, blocked };
}

/** The free cells to the east, south, west and north. Without corner cutting, diagonals connect nothing more. */
export function neighboursOf({ width, blocked }: Grid, cell: number): number[] {
  const x = cell % width;
  const cells: number[] = [];
  if (x + 1 < width && blocked[cell + 1] === 0) cells.push(cell + 1);
  if (blocked[cell + width] === 0) cells.push(cell + width);
  if (x > 0 && blocked[cell - 1] === 0) cells.push(cell - 1);
  if (cell >= width && blocked[cell - width] === 0) cells.push(cell - width);
  return cells;
}

/** Every cell that can be walked to from `from`, nearest first. */
export function flood(grid: Grid, from: number): number[] {
  const seen = new Uint8Array(grid.blocked.length);
  const cells = [from];
  seen[from] = 1;
  for (const cell of cells) {
    for (const next of neighboursOf(grid, cell)) {
      if (seen[next] === 0) cells.push(next);
      seen[next] = 1;
    }
  }
  return cells;
}

const regionsByGrid = new WeakMap<Grid, Uint32Array>();

/** Whether any path joins two cells. Each region of a grid is flooded once, and later answers cost nothing. */
export function connected(grid: Grid, from: Point, to: Point): boolean {
  if (!isFree(grid, from.x, from.y)) return false;
  const regions = regionsByGrid.get(grid) ?? new Uint32Array(grid.blocked.length);
  regionsByGrid.set(grid, regions);
  const origin = cellAt(grid, from);
  if (regions[origin] === 0) for (const cell of flood(grid, origin)) regions[cell] = origin + 1;
  return regions[origin] === regions[cellAt(grid, to)];
}

/** The length of the shortest eight-way path across an empty rectangle. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

/** Whether the line between two cells' centres touches only free cells. At an exact corner both sides count. */
export function lineIsClear(grid: Grid, from: Point, to: Point): boolean {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  let { x, y } = from;
  let lead = across - down;
  while (isFree(grid, x, y)) {
    if (x === to.x && y === to.y) return true;
    if (lead === 0 && !(isFree(grid, x + stepX, y) && isFree(grid, x, y + stepY))) return false;
    const before = lead;
    if (before >= 0) {
      x += stepX;
      lead -= 2 * down;
    }
    if (before <= 0) {
      y += stepY;
      lead += 2 * across;
    }
  }
  return false;
}
