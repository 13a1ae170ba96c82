import type { Point } from '../../../algorithms/navigation/grid.ts';
import { TILE } from '../tiles.ts';
import { box, type Canvas, grown, middleOf } from './canvas.ts';
import { crossroads, eachInOval, house, scatterRooms, woods } from './scenery.ts';

function clearing(canvas: Canvas, { x, y }: Point, radius: number, floor: number): void {
  const area = box(x - radius - 1, y - radius, 2 * radius + 3, 2 * radius + 1);
  eachInOval(canvas, area, (at) => canvas.pave(at, floor));
}

/** Thatched cottages, barns and fields round a green with a well. */
export function village(canvas: Canvas): Point {
  const hub = middleOf(canvas.whole);
  crossroads(canvas, hub, TILE.dirt);
  clearing(canvas, hub, 4, TILE.dirt);
  canvas.put(hub.x, hub.y - 1, TILE.well);
  canvas.put(hub.x + 3, hub.y - 3, TILE.stall);
  canvas.scatter(3, 7, 5, (area) => canvas.each(area, (cell) => canvas.floors.fill(TILE.crops, cell, cell + 1)));
  const cottages = (count: number, width: number, inset: number): void =>
    canvas.scatter(
      count,
      width,
      3,
      (area) => {
        house(canvas, area, 'thatch');
        canvas.footpath({ x: middleOf(area).x, y: area.y + area.height }, TILE.dirt);
      },
      grown(canvas.whole, -inset),
    );
  cottages(7, 4, 10);
  scatterRooms(canvas, TILE.palisade, TILE.planks, TILE.dirt, grown(canvas.whole, -2));
  cottages(10, 3, 4);
  woods(canvas, 0.22);
  return { x: hub.x, y: hub.y + 1 };
}

/** Tents, stores and fires inside a palisade. */
export function camp(canvas: Canvas): Point {
  const hub = middleOf(canvas.whole);
  const fence = grown(canvas.whole, -3);
  const inside = grown(fence, -2);
  const trodden = canvas.noise(4);
  canvas.each(fence, (cell, x, y) => {
    const onFence = x === fence.x || y === fence.y || x === canvas.width - 4 || y === canvas.height - 4;
    if (onFence) canvas.put(x, y, TILE.palisade);
    else if (trodden(cell) > 0.45) canvas.floors[cell] = TILE.dirt;
  });
  for (const gate of [
    { x: 0, y: hub.y },
    { x: canvas.width - 1, y: hub.y },
    { x: hub.x, y: 0 },
    { x: hub.x, y: canvas.height - 1 },
  ]) {
    canvas.road(hub, gate, TILE.sand);
    canvas.gates.push(gate);
  }
  clearing(canvas, hub, 4, TILE.sand);
  canvas.put(hub.x, hub.y - 1, TILE.fire);
  scatterRooms(canvas, TILE.palisade, TILE.planks, TILE.dirt, inside);
  const parts = [TILE.tentPeakLeft, TILE.tentPeakRight, TILE.tentLeft, TILE.tentRight];
  const tent = ({ x, y }: Point): void => {
    for (const [index, part] of parts.entries()) canvas.put(x + (index % 2), y + (index >> 1), part);
  };
  canvas.scatter(30, 2, 2, tent, inside);
  canvas.scatter(6, 1, 1, (area) => canvas.build(area, TILE.fire), inside);
  canvas.scatter(6, 2, 1, (area) => canvas.build(area, TILE.crate), inside);
  const { width, height } = canvas;
  const outside = [
    box(0, 0, width, 3),
    box(0, height - 3, width, 3),
    box(0, 3, 3, height - 6),
    box(width - 3, 3, 3, height - 6),
  ];
  for (const strip of outside) woods(canvas, 0.3, strip);
  return { x: hub.x, y: hub.y + 1 };
}

/** Forest, a river, trails and ruins. */
export function wilds(canvas: Canvas): Point {
  const { width, height, random } = canvas;
  const hub = middleOf(canvas.whole);
  const meander = canvas.noise(7);
  const course = hub.x + random.pick([-1, 1]) * (width >> 2);
  for (let y = 0; y < height; y++) {
    canvas.build(box(course + Math.round(meander(y * width) * 8) - 5, y, 3, 1), TILE.water);
  }
  crossroads(canvas, hub, TILE.dirt);
  clearing(canvas, hub, 4, TILE.grass);
  for (const [x, y] of [
    [-2, -2],
    [2, -2],
    [-2, 2],
    [2, 2],
  ] as const)
    canvas.put(hub.x + x, hub.y + y, TILE.boulder);
  scatterRooms(canvas, TILE.boulder, TILE.ash, TILE.grass);
  woods(canvas, 0.52);
  return hub;
}
