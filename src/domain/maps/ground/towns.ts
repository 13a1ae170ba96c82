import type { Point } from '../../../algorithms/navigation/grid.ts';
import { TILE } from '../tiles.ts';
import { type Box, box, type Canvas, grown, middleOf } from './canvas.ts';
import { house, ROOMS_A_MAP, ring, woods } from './scenery.ts';

const STREET = 2;

/** Cuts an area into blocks with streets between, at uneven places so that no two quarters match. */
function blocksOf(canvas: Canvas, area: Box): Box[] {
  const { x, y, width, height } = area;
  if (height >= 10 && (height * 2 > width || width < 17)) {
    const cut = canvas.random.int(4, height - STREET - 4);
    const halves = [box(x, y, width, cut), box(x, y + cut + STREET, width, height - cut - STREET)];
    return halves.flatMap((half) => blocksOf(canvas, half));
  }
  if (width < 17) return [area];
  const cut = canvas.random.int(6, width - STREET - 6);
  const halves = [box(x, y, cut, height), box(x + cut + STREET, y, width - cut - STREET, height)];
  return halves.flatMap((half) => blocksOf(canvas, half));
}

function terrace(canvas: Canvas, { x, y, width, height }: Box, withRoom: boolean): void {
  const { random } = canvas;
  let left = x;
  let red = random.chance(0.6);
  if (withRoom) {
    const roomWidth = width < 8 ? width : 5;
    canvas.room(box(x, y, roomWidth, height), TILE.wall, TILE.planks);
    left += roomWidth;
  }
  while (left < x + width) {
    const rest = x + width - left;
    const plot = rest < 6 ? rest : random.int(3, Math.min(4, rest - 3));
    const setBack = height > 3 && random.chance(0.4) ? 1 : 0;
    house(canvas, box(left, y + setBack, plot, height - setBack), red ? 'red' : 'slate');
    if (setBack > 0) canvas.put(left + random.int(0, plot - 1), y, random.pick([TILE.tree, TILE.crate]));
    left += plot;
    if (random.chance(0.75)) red = !red;
  }
}

function park(canvas: Canvas, area: Box): void {
  canvas.pave(area, TILE.grass);
  canvas.each(area, (cell, x, y) => {
    if (x % 2 === 0 && y % 2 === 0 && canvas.random.chance(0.7)) canvas.put(x, y, TILE.tree);
    else if (canvas.random.chance(0.2)) canvas.floors[cell] = TILE.flowers;
  });
}

function buildUp(canvas: Canvas, quarters: readonly Box[]): void {
  const blocks = canvas.random.shuffle(quarters.flatMap((quarter) => blocksOf(canvas, quarter)));
  for (const [index, block] of blocks.entries()) {
    const { x, y, width, height } = block;
    const withRoom = canvas.rooms.length < ROOMS_A_MAP * canvas.area;
    if (index % 14 === 13) park(canvas, block);
    else if (height < 7) terrace(canvas, block, withRoom);
    else {
      terrace(canvas, box(x, y, width, height - 4), false);
      terrace(canvas, box(x, y + height - 4, width, 4), withRoom);
    }
  }
}

function market(canvas: Canvas, square: Box): void {
  const { x, y } = middleOf(square);
  canvas.pave(square, TILE.paving);
  canvas.build(box(x - 1, y - 1, 3, 3), TILE.water);
  canvas.each(box(x, y, 1, 1), (cell) => canvas.floors.fill(TILE.water, cell, cell + 1));
  canvas.put(x, y, TILE.statue);
  for (const side of [-1, 1]) {
    for (const offset of [-5, -4, 4, 5]) canvas.put(x + offset, y + side * 3, TILE.stall);
  }
}

function gate(canvas: Canvas, at: Point, through: Box): void {
  canvas.pave(through, TILE.paving);
  canvas.gates.push(at);
}

/** Walls and towers, two avenues that meet in a market square, and terraces between the side streets. */
export function city(canvas: Canvas): Point {
  const { width, height, random } = canvas;
  const walls = grown(canvas.whole, -1);
  ring(canvas, walls, TILE.wall, TILE.cobbles);
  const x = (width >> 1) + random.int(-4, 4);
  const y = (height >> 1) + random.int(-2, 2);
  const [east, south] = [width - 4, height - 4];
  // Each half is cut in three, so that its middle part can stand back from the square.
  const quarters = [
    [4, 4, x - 9, y - 1],
    [x - 7, 4, x - 1, y - 5],
    [x + 2, 4, x + 8, y - 5],
    [x + 10, 4, east, y - 1],
    [4, y + 2, x - 9, south],
    [x - 7, y + 6, x - 1, south],
    [x + 2, y + 6, x + 8, south],
    [x + 10, y + 2, east, south],
  ] as const;
  buildUp(
    canvas,
    quarters.map(([left, top, right, bottom]) => box(left, top, right - left, bottom - top)),
  );
  gate(canvas, { x: 0, y }, box(0, y - 1, x, 3));
  gate(canvas, { x: width - 1, y }, box(x, y - 1, width - x, 3));
  gate(canvas, { x, y: 0 }, box(x - 1, 0, 3, y));
  gate(canvas, { x, y: height - 1 }, box(x - 1, y, 3, height - y));
  market(canvas, box(x - 7, y - 5, 15, 11));
  for (const across of [0, x - 3, x + 2, width - 2]) {
    for (const down of [0, height - 2]) canvas.build(box(across, down, 2, 2), TILE.tower);
  }
  for (const down of [y - 3, y + 2]) {
    for (const across of [0, width - 2]) canvas.build(box(across, down, 2, 2), TILE.tower);
  }
  canvas.eachOpen(canvas.whole, (cell) => canvas.solids.fill(TILE.water, cell, cell + 1));
  return { x, y: y + 3 };
}

/** Streets that run down to a quay, with piers and moored ships. */
export function harbour(canvas: Canvas): Point {
  const { width, height, random } = canvas;
  const shore = height - 13;
  const quay = shore - 5;
  const x = (width >> 1) + random.int(-6, 6);
  canvas.floors.fill(TILE.water, shore * width);
  canvas.build(box(0, shore, width, height - shore), TILE.water);
  canvas.pave(box(2, 2, width - 4, quay - 2), TILE.cobbles);
  buildUp(canvas, [box(4, 4, x - 5, quay - 4), box(x + 2, 4, width - x - 6, quay - 4)]);
  gate(canvas, { x, y: 0 }, box(x - 1, 0, 3, quay));
  gate(canvas, { x: 0, y: quay + 2 }, box(0, quay, x, 5));
  gate(canvas, { x: width - 1, y: quay + 2 }, box(x, quay, width - x, 5));
  for (let pier = random.int(3, 6); pier < width - 8; pier += random.int(10, 13)) {
    const length = random.int(7, 11);
    canvas.pave(box(pier, shore, 3, length), TILE.planks);
    canvas.gates.push({ x: pier + 1, y: shore + length - 1 });
    for (let berth = shore + random.int(1, 3); berth < shore + length; berth += random.int(3, 5)) {
      for (const [part, tile] of [TILE.stern, TILE.mast, TILE.bow].entries()) canvas.put(pier + 3 + part, berth, tile);
    }
    canvas.build(box(pier + 4, shore - 1, random.int(1, 3), 1), random.pick([TILE.crate, TILE.crate, TILE.stall]));
  }
  woods(canvas, 0.5);
  return { x, y: quay + 2 };
}
