import { neighboursOf, type Point, pointAt } from '../../../algorithms/navigation/grid.ts';
import type { Random } from '../../../algorithms/random/stream.ts';
import { TILE } from '../tiles.ts';
import type { Room } from './ground.ts';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
export const grown = ({ x, y, width, height }: Box, by: number): Box =>
  box(x - by, y - by, width + 2 * by, height + 2 * by);
export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

/** What a cell is for. Scenery fills only `OPEN` cells, and paths go round `BUILT` ones, so no way is ever closed. */
const OPEN = 0;
const YARD = 1;
const ROAD = 2;
const BUILT = 3;

/** A ground being drawn. Whatever is in `solids` blocks the way. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly whole: Box;
  readonly random: Random;
  /** In usual maps. */
  readonly area: number;
  readonly floors: Uint8Array;
  readonly decor: Uint8Array;
  readonly solids: Uint8Array;
  readonly gates: Point[] = [];
  readonly rooms: Room[] = [];
  private readonly uses: Uint8Array;

  constructor(scale: number, random: Random) {
    this.width = 2 * Math.round(28 * scale) + 1;
    this.height = 2 * Math.round(21 * scale) + 1;
    this.whole = box(0, 0, this.width, this.height);
    this.random = random;
    this.area = scale * scale;
    this.floors = new Uint8Array(this.width * this.height).fill(TILE.grass);
    this.decor = new Uint8Array(this.floors.length);
    this.solids = new Uint8Array(this.floors.length);
    this.uses = new Uint8Array(this.floors.length);
  }

  each({ x: left, y: top, width, height }: Box, visit: (cell: number, x: number, y: number) => void): void {
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(this.width, left + width); x++) visit(y * this.width + x, x, y);
    }
  }

  /** Visits the cells that nothing has claimed. */
  eachOpen(area: Box, visit: (cell: number, x: number, y: number) => void): void {
    this.each(area, (cell, x, y) => this.uses[cell] === OPEN && visit(cell, x, y));
  }

  /** Clears the area and keeps it clear. */
  pave(area: Box, floor: number): void {
    this.each(area, (cell) => this.lay(cell, floor));
  }

  build(area: Box, solid: number): void {
    this.each(area, (cell) => {
      this.solids[cell] = solid;
      this.uses[cell] = BUILT;
    });
  }

  put(x: number, y: number, solid: number): void {
    this.build(box(x, y, 1, 1), solid);
  }

  /** An unclaimed area of this size with a yard round it, if a few tries find one. */
  claim(width: number, height: number, within: Box = grown(this.whole, -3)): Box | undefined {
    for (let tries = 0; tries < 60; tries++) {
      const x = within.x + Math.floor(this.random.float() * (within.width - width + 1));
      const y = within.y + Math.floor(this.random.float() * (within.height - height + 1));
      const area = box(x, y, width, height);
      let clear = true;
      this.each(grown(area, 1), (cell) => {
        clear &&= this.uses[cell] !== BUILT;
      });
      this.each(area, (cell) => {
        clear &&= this.uses[cell] === OPEN;
      });
      if (!clear) continue;
      this.eachOpen(grown(area, 1), (cell) => {
        this.uses[cell] = YARD;
        this.solids[cell] = 0;
      });
      return area;
    }
    return undefined;
  }

  /** Draws up to `count` things, more on a larger map, each on an area of its own. */
  scatter(count: number, width: number, height: number, draw: (area: Box) => void, within?: Box): void {
    for (let made = 0; made < Math.round(count * this.area); made++) {
      const area = this.claim(width, height, within);
      if (area) draw(area);
    }
  }

  /** A room that a lock can shut. Returns the cell outside its door. */
  room(area: Box, wall: number, floor: number, side: 'south' | 'east' | 'west' = 'south'): Point {
    const middle = middleOf(area);
    const outward = { south: { x: 0, y: 1 }, east: { x: 1, y: 0 }, west: { x: -1, y: 0 } }[side];
    const door =
      side === 'south'
        ? { x: middle.x, y: area.y + area.height - 1 }
        : { x: side === 'east' ? area.x + area.width - 1 : area.x, y: middle.y };
    const inside: Point[] = [];
    const open = (cell: number): void => {
      this.solids[cell] = 0;
      this.floors[cell] = floor;
    };
    this.build(area, wall);
    this.each(grown(area, -1), (cell, x, y) => {
      open(cell);
      inside.push({ x, y });
    });
    open(door.y * this.width + door.x);
    this.rooms.push({ door, floor: inside, passage: false });
    return { x: door.x + outward.x, y: door.y + outward.y };
  }

  /** A winding road, three cells wide, that bridges water. */
  road(from: Point, to: Point, floor: number): void {
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const [swayX, swayY] = [this.random.int(-16, 16), this.random.int(-16, 16)];
    for (let step = 0; step <= 2 * length; step++) {
      const t = step / (2 * length || 1);
      const bend = (t * (1 - t) * (1 - 2 * t) * Math.min(length, 30)) / 15;
      const x = Math.round(from.x + (to.x - from.x) * t + swayX * bend);
      const y = Math.round(from.y + (to.y - from.y) * t + swayY * bend);
      this.each(box(x - 1, y - 1, 3, 3), (cell) => {
        if (this.solids[cell] === TILE.water) this.lay(cell, TILE.planks);
        else if (this.uses[cell] !== ROAD) this.lay(cell, floor);
      });
    }
  }

  /** The shortest footpath from here to a road, round whatever is built. */
  footpath(from: Point, floor: number): void {
    const anywhere = { width: this.width, height: this.height, blocked: new Uint8Array(this.floors.length) };
    const cameFrom = new Map([[from.y * this.width + from.x, -1]]);
    for (const cell of cameFrom.keys()) {
      if (this.uses[cell] === ROAD) {
        for (let at = cameFrom.get(cell) ?? -1; at >= 0; at = cameFrom.get(at) ?? -1) this.lay(at, floor);
        return;
      }
      for (const next of neighboursOf(anywhere, cell)) {
        const walled = this.uses[next] === BUILT && this.solids[next] !== TILE.water;
        if (!walled && !cameFrom.has(next)) cameFrom.set(next, cell);
      }
    }
  }

  /** Smooth noise from 0 to 1, with features about `size` cells across. */
  noise(size: number): (cell: number) => number {
    const across = Math.ceil(this.width / size) + 2;
    const values = Array.from({ length: across * (Math.ceil(this.height / size) + 2) }, () => this.random.float());
    const mix = (a = 0, b = 0, t = 0): number => a + (b - a) * t;
    return (cell) => {
      const { x, y } = pointAt(this, cell);
      const corner = Math.floor(y / size) * across + Math.floor(x / size);
      const along = (first: number): number => mix(values[first], values[first + 1], (x % size) / size);
      return mix(along(corner), along(corner + across), (y % size) / size);
    };
  }

  private lay(cell: number, floor: number): void {
    this.floors[cell] = this.solids[cell] === TILE.water ? TILE.planks : floor;
    this.solids[cell] = 0;
    this.uses[cell] = ROAD;
  }
}
