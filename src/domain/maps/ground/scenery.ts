import type { Point } from '../../../algorithms/navigation/grid.ts';
import { TILE } from '../tiles.ts';
import { type Box, box, type Canvas, grown } from './canvas.ts';

export const ROOMS_A_MAP = 9;

/** Roof above, front wall below. */
export function house(canvas: Canvas, { x, y, width, height }: Box, roof: 'red' | 'slate' | 'thatch'): void {
  canvas.build(box(x, y, width, height - 1), TILE[`${roof}Roof`]);
  canvas.build(box(x, y, width, (height - 1) >> 1), TILE[`${roof}Ridge`]);
  canvas.build(box(x, y + height - 1, width, 1), TILE.window);
  canvas.put(x + (width >> 1), y + height - 1, TILE.doorway);
}

/** Lockable rooms wherever there is space, each with a path to its door. */
export function scatterRooms(canvas: Canvas, wall: number, floor: number, path: number, within?: Box): void {
  canvas.scatter(ROOMS_A_MAP, 5, 4, (area) => canvas.footpath(canvas.room(area, wall, floor), path), within);
}

/** A road from the hub to a gate on each side of the map, and forks to two more. */
export function crossroads(canvas: Canvas, hub: Point, floor: number): void {
  const { width, height, random } = canvas;
  const along = (length: number): number => (length >> 1) + random.int(-6, 6);
  const gates = [
    { x: 0, y: along(height) },
    { x: width - 1, y: along(height) },
    { x: along(width), y: 0 },
    { x: along(width), y: height - 1 },
    { x: random.int(2, 6), y: 0 },
    { x: width - random.int(3, 7), y: height - 1 },
  ];
  for (const gate of gates.slice(0, random.int(5, 6))) {
    canvas.road(hub, gate, floor);
    canvas.gates.push(gate);
  }
}

/** Woods on unclaimed land, thicker towards the edges. `density` is from 0 to 1. */
export function woods(canvas: Canvas, density: number, area: Box = canvas.whole): void {
  const [cover, conifers] = [canvas.noise(5), canvas.noise(11)];
  canvas.eachOpen(area, (cell, x, y) => {
    const edge = Math.max(0, 4 - Math.min(x, y, canvas.width - 1 - x, canvas.height - 1 - y));
    const luck = canvas.random.float();
    if (cover(cell) + luck * 0.3 - 0.15 < density + edge * 0.1) {
      canvas.solids[cell] = conifers(cell) > 0.55 ? TILE.pine : TILE.tree;
    } else if (luck > 0.99) canvas.solids[cell] = TILE.boulder;
    else if (luck > 0.92) canvas.floors[cell] = TILE.flowers;
  });
}

/** Visits an ellipse inside the area. `out` rises from 0 at its middle to 1 at its rim. */
export function eachInOval(canvas: Canvas, area: Box, visit: (at: Box, out: number) => void): void {
  canvas.each(area, (_, x, y) => {
    const across = (2 * (x - area.x) + 1) / area.width - 1;
    const down = (2 * (y - area.y) + 1) / area.height - 1;
    const out = Math.sqrt(across * across + down * down);
    if (out <= 1) visit(box(x, y, 1, 1), out);
  });
}

export function ring(canvas: Canvas, area: Box, wall: number, floor: number): void {
  canvas.build(area, wall);
  canvas.pave(grown(area, -1), floor);
}
