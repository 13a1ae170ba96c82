import {
  cellAt,
  flood,
  type Grid,
  isFree,
  neighboursOf,
  type Point,
  pointAt,
  withBlocked,
} from '../../../algorithms/navigation/grid.ts';
import { cellsOf, type Mark, type Room } from '../ground/ground.ts';
import { MapError, quoted } from '../map-error.ts';
import { cellsInside, outlineOf } from './collision.ts';
import { tilesetOf, withoutFlips } from './layer-data.ts';
import { labelOf, type SavedLayer, type SavedMap, type SavedObject } from './saved-map.ts';

type Role = 'start' | 'exit' | 'door' | 'spot';

/** By an object's class. The last five let a map that World Forge wrote be edited and read back. */
const ROLES = new Map<string, Role>([
  ['start', 'start'],
  ['spawn', 'start'],
  ['exit', 'exit'],
  ['door', 'door'],
  ['spot', 'spot'],
  ['gateway', 'exit'],
  ['doorway', 'door'],
  ['npc', 'spot'],
  ['vassal', 'spot'],
  ['item', 'spot'],
]);

const WIDEST_DOOR = 16;

interface TeamMark {
  readonly role: Role;
  readonly at: Mark;
  /** For messages. */
  readonly label: string;
}

function classOf(map: SavedMap, { gid = 0, ...object }: SavedObject): string {
  const tileset = tilesetOf(map, gid);
  const tile = tileset?.tiles.find(({ id }) => tileset.firstgid + id === withoutFlips(gid));
  return object.type || object.class || tile?.type || tile?.class || '';
}

function markOf(map: SavedMap, grid: Grid, layer: SavedLayer, object: SavedObject): TeamMark[] {
  const label = `${labelOf('Object', object)} in layer ${quoted(layer.name)}`;
  const className = classOf(map, object);
  if (object.template && !className)
    throw new MapError(`${label} takes its class from a template file. Detach it in Tiled.`);
  const role = ROLES.get((className || object.name).trim().toLowerCase());
  // An exported item that is behind a lock goes wherever the lock does.
  if (!role || object.properties.some(({ name }) => name === 'lockId')) return [];
  const outline = outlineOf(map, layer, object);
  const mean = (axis: 'x' | 'y'): number => Math.floor(outline.reduce((sum, at) => sum + at[axis], 0) / outline.length);
  const middle = { x: mean('x'), y: mean('y') };
  const covered = role === 'door' || !isFree(grid, middle.x, middle.y) ? cellsInside(map, outline) : [];
  const free = (covered.length > 0 ? covered : [middle]).filter(({ x, y }) => isFree(grid, x, y));
  const [first, last] = [free[0], free.at(-1)];
  if (!first || !last)
    throw new MapError(`${label} at (${middle.x}, ${middle.y}) is in a wall or off the map. Move it onto open ground.`);
  const name = String(object.properties.find((property) => property.name === 'entityId')?.value ?? object.name);
  if (role !== 'door' || free.length === 1) return [{ role, label, at: { ...first, name } }];
  const [width, height] = [last.x - first.x + 1, last.y - first.y + 1];
  if (width * height !== free.length || Math.max(width, height) > WIDEST_DOOR) {
    throw new MapError(
      `${label} must cover one rectangle of open ground, at most ${WIDEST_DOOR} tiles across. Resize it.`,
    );
  }
  return [{ role, label, at: { ...first, name, width, height } }];
}

export function marksOf(map: SavedMap, grid: Grid): TeamMark[] {
  return map.layers.flatMap((layer) => layer.objects.flatMap((object) => markOf(map, grid, layer, object)));
}

/** What lies behind each door, as seen from the start. */
export function roomsOf(grid: Grid, start: Point, marks: readonly TeamMark[]): Room[] {
  const reached = new Set(flood(grid, cellAt(grid, start)));
  const lost = marks.find(({ at }) => !reached.has(cellAt(grid, at)));
  if (lost) throw new MapError(`${lost.label} cannot be reached from the start. Open a way to it.`);

  const doors = marks.filter(({ role }) => role === 'door');
  const shut = withBlocked(
    grid,
    doors.flatMap(({ at }) => cellsOf(at)),
  );
  if (!isFree(shut, start.x, start.y)) throw new MapError('The start is on a door. Move it onto open ground.');
  // Regions are numbered in the order that a walker from the start meets them.
  const regions: number[][] = [];
  const regionAt = new Map<number, number>();
  for (const cell of reached) {
    if (shut.blocked[cell] !== 0 || regionAt.has(cell)) continue;
    const region = flood(shut, cell);
    for (const member of region) regionAt.set(member, regions.length);
    regions.push(region);
  }
  const sidesOf = ({ at }: TeamMark): number[] => {
    const beside = cellsOf(at).flatMap((cell) => neighboursOf(shut, cellAt(grid, cell)));
    return [...new Set(beside.flatMap((cell) => regionAt.get(cell) ?? []))].sort((a, b) => a - b);
  };
  const sides = doors.map(sidesOf);
  const needed = marks
    .filter(({ role, at }) => role === 'exit' || (role === 'spot' && at.name))
    .map(({ at }) => regionAt.get(cellAt(grid, at)));
  const bypassed = (door: TeamMark): MapError =>
    new MapError(`${door.label} shuts nothing off. Make it the only way into a room, or change its class.`);
  return doors.map((door, index) => {
    const [near, ...beyond] = sides[index] as number[];
    if (beyond[0] === undefined) throw bypassed(door);
    const floor = regions[beyond[0]] as number[];
    const leadsOn = (region: number): boolean =>
      needed.includes(region) || sides.some((other, at) => at !== index && other.includes(region));
    const passage = near !== 0 || beyond.some(leadsOn);
    return { door: door.at, floor: floor.map((cell) => pointAt(grid, cell)), passage };
  });
}
