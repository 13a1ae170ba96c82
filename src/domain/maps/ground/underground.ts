import type { Point } from '../../../algorithms/navigation/grid.ts';
import { TILE } from '../tiles.ts';
import { type Box, box, type Canvas, grown, middleOf } from './canvas.ts';
import { crossroads, eachInOval, ROOMS_A_MAP, scatterRooms } from './scenery.ts';

function litter(canvas: Canvas, floor: number, share: number): void {
  canvas.each(canvas.whole, (cell) => {
    if (canvas.solids[cell] === 0 && canvas.floors[cell] === floor && canvas.random.chance(share)) {
      canvas.decor[cell] = TILE.bones;
    }
  });
}

/** Halls joined by corridors, with cells cut into the rock behind them. */
export function dungeon(canvas: Canvas): Point {
  const { random } = canvas;
  canvas.solids.fill(TILE.rock);
  canvas.floors.fill(TILE.flagstones);
  const [columns, rows] = [Math.floor(canvas.width / 14), Math.floor(canvas.height / 14)];
  const halls: Box[] = [];
  const corridor = (from: Point, to: Point): void =>
    canvas.pave(box(from.x, from.y, to.x - from.x + 2, to.y - from.y + 2), TILE.flagstones);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      // Corridors run between these points, which every hall covers and no cell does.
      const joint = { x: 14 * column + 8, y: 14 * row + 8 };
      const [left, up] = [random.int(5, 6), random.int(1, 3)];
      const hall = box(joint.x - left, joint.y - up, left + random.int(2, 5), up + random.int(3, 5));
      halls.push(hall);
      canvas.pave(hall, TILE.flagstones);
      // Every hall joins one to its north or west, so all are connected. Some join both, which makes loops.
      const north = row > 0 && (column === 0 || random.chance(0.6));
      if (north) corridor({ x: joint.x, y: joint.y - 14 }, joint);
      if (column > 0 && (!north || random.chance(0.4))) corridor({ x: joint.x - 14, y: joint.y }, joint);
    }
  }
  const shuffled = random.shuffle(halls);
  for (const [index, hall] of shuffled.entries()) {
    if (index < (ROOMS_A_MAP + 1) * canvas.area) canvas.room(box(hall.x, hall.y - 4, 5, 4), TILE.wall, TILE.ash);
    const corner = { x: hall.x, y: hall.y + hall.height - 1 };
    if (index % 2 === 0) canvas.gates.push(corner);
    else canvas.put(corner.x, corner.y, random.pick([TILE.crate, TILE.statue, TILE.fire]));
    if (hall.height >= 7) canvas.put(hall.x + 2, hall.y + hall.height - 2, TILE.column);
  }
  const { solids, width } = canvas;
  canvas.eachOpen(canvas.whole, (cell, x) => {
    if (solids[cell + width] === 0) solids[cell] = x % 5 === 0 ? TILE.torch : TILE.wall;
    else if ([-1, 1, -width, width - 1, width + 1, -width - 1, 1 - width].some((step) => solids[cell + step] === 0)) {
      solids[cell] = TILE.wall;
    }
  });
  litter(canvas, TILE.flagstones, 0.015);
  const first = halls[Math.floor(rows / 2) * columns + (columns >> 1)] as Box;
  return { x: first.x + 5, y: first.y + 2 };
}

/** Tunnels into a great cavern, with lava round the hoard. */
export function lair(canvas: Canvas): Point {
  const hub = middleOf(canvas.whole);
  canvas.solids.fill(TILE.rock);
  canvas.floors.fill(TILE.ash);
  crossroads(canvas, hub, TILE.ash);
  const rough = canvas.noise(3);
  const cavern = grown(canvas.whole, -Math.round(canvas.height / 4));
  eachInOval(canvas, cavern, (at, out) => {
    const reach = out + 0.25 * rough(at.y * canvas.width + at.x);
    if (reach < 1.08) canvas.pave(at, reach < 0.42 ? TILE.gold : TILE.ash);
  });
  for (const [x, y] of [
    [-1, -2],
    [0, -2],
    [1, -2],
  ] as const)
    canvas.put(hub.x + x, hub.y + y, TILE.egg);
  scatterRooms(canvas, TILE.rock, TILE.gold, TILE.ash, grown(canvas.whole, -2));
  const [hollow, heat] = [canvas.noise(5), canvas.noise(8)];
  canvas.eachOpen(grown(canvas.whole, -2), (cell) => {
    if (hollow(cell) > 0.42 && heat(cell) > 0.48) canvas.solids[cell] = TILE.lava;
    else if (hollow(cell) > 0.55) canvas.solids[cell] = 0;
  });
  litter(canvas, TILE.ash, 0.03);
  return { x: hub.x, y: hub.y + 1 };
}
