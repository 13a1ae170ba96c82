import type { Point } from '../../../algorithms/navigation/grid.ts';
import { TILE } from '../tiles.ts';
import { box, type Canvas, grown } from './canvas.ts';
import { ring, woods } from './scenery.ts';

/** A colonnaded nave with chapels down both sides, behind a forecourt with pools. */
export function temple(canvas: Canvas): Point {
  const { width, height, random } = canvas;
  const x = width >> 1;
  const half = Math.round(random.int(7, 9) * Math.sqrt(canvas.area));
  const bays = Math.floor((height - random.int(17, 20)) / 4);
  const nave = box(x - half, 3, 2 * half + 1, 4 * bays + 5);
  const front = nave.y + nave.height;
  const court = box(x - half - 5, front, 2 * half + 11, height - front - 2);
  const lane = front + 2;

  canvas.pave(box(court.x - 3, 1, court.width + 6, height - 2), TILE.grass);
  canvas.pave(court, TILE.paving);
  ring(canvas, nave, TILE.wall, TILE.marble);
  canvas.pave(box(x - 1, nave.y + 3, 3, nave.height - 3), TILE.carpet);
  canvas.build(box(x - 1, nave.y + 2, 3, 1), TILE.altar);
  canvas.pave(box(0, lane - 1, width, 3), TILE.paving);
  canvas.pave(box(x - 1, front, 3, height - front), TILE.paving);
  for (const side of [-1, 1]) {
    const outer = x + side * (half + 7);
    canvas.put(x + side * 3, nave.y + 2, TILE.statue);
    canvas.put(x + side * 5, nave.y + 2, TILE.fire);
    for (let bay = 0; bay < bays; bay++) {
      const y = nave.y + 2 + 4 * bay;
      const chapel = box(side < 0 ? nave.x - 4 : x + half, y, 5, 5);
      canvas.room(chapel, TILE.wall, TILE.carpet, side < 0 ? 'east' : 'west');
      for (let out = 4; out < half - 2; out += 5) canvas.put(x + side * out, y + 4, TILE.column);
      canvas.put(outer, y + 2, TILE.pine);
    }
    for (let out = 3; out <= half; out += 2) canvas.put(x + side * out, front, TILE.column);
    const pool = box(side < 0 ? x - half - 1 : x + 4, lane + 3, half - 2, court.height - 6);
    canvas.build(pool, TILE.water);
    canvas.build(box(side < 0 ? court.x : x + 2, height - 2, half + 4, 1), TILE.hedge);
    canvas.put(x + side * (half + 4), lane + 3, TILE.statue);
    canvas.gates.push({ x: side < 0 ? 0 : width - 1, y: lane });
    canvas.pave(box(outer - side - 1, 0, 2, 2), TILE.grass);
  }
  canvas.gates.push({ x, y: height - 1 });
  // The nave has a chapel for each bay, which grows more slowly than the map. Shrines in the grove make up the rest.
  const shrines = canvas.area > 1 ? 5 : 0;
  canvas.scatter(
    shrines,
    5,
    4,
    (area) => canvas.footpath(canvas.room(area, TILE.wall, TILE.marble), TILE.paving),
    grown(canvas.whole, -2),
  );
  woods(canvas, 0.35);
  return { x, y: lane };
}
