import { cellAt, type Grid, type Point } from '../../../algorithms/navigation/grid.ts';
import { MapError, quoted } from '../map-error.ts';
import { tilesetOf, withoutFlips } from './layer-data.ts';
import { labelOf, MAP_LIMITS, type SavedLayer, type SavedMap, type SavedObject } from './saved-map.ts';
import { boxOf } from './tile-objects.ts';

const BLOCKING = /\b(?<!\b(?:no|non|not) )(?:collisions?|collides?|colliders?|walls?|blocked|obstacles?|solids?)\b/i;

/** True of `Walls 2`, `CollisionLayer` and `is_solid`, and not of `Wallpaper` or `NoCollision`. */
function namesWalls(name: string): boolean {
  return BLOCKING.test(name.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, ' '));
}

/** Only a flag says so: `wall_type: brick` is about something else. */
function saysItBlocks({ properties }: Pick<SavedLayer, 'properties'>): boolean | undefined {
  const flag = properties.find(({ name, value }) => namesWalls(name) && /^(true|false|1|0)$/.test(String(value)));
  return flag && /true|1/.test(String(flag.value));
}

function blocks(layer: SavedLayer): boolean {
  return saysItBlocks(layer) ?? (namesWalls(layer.name) || (layer.group !== undefined && blocks(layer.group)));
}

/** The object's outline on the map, in cells. */
export function outlineOf(map: SavedMap, layer: SavedLayer, object: SavedObject): Point[] {
  const { x: left, y: top, width, height } = boxOf(map, layer, object);
  const oval = (_: unknown, index: number): Point => ({
    x: (width / 2) * (1 + Math.cos((index * Math.PI) / 12)),
    y: (height / 2) * (1 + Math.sin((index * Math.PI) / 12)),
  });
  const rectangle = [
    { x: left, y: top },
    { x: left + width, y: top },
    { x: left + width, y: top + height },
    { x: left, y: top + height },
  ];
  const corners = object.polygon ?? (object.ellipse ? Array.from({ length: 24 }, oval) : rectangle);
  const [cos, sin] = [Math.cos((object.rotation * Math.PI) / 180), Math.sin((object.rotation * Math.PI) / 180)];
  return corners.map(({ x, y }) => ({
    x: (layer.offsetx + object.x + x * cos - y * sin) / map.tilewidth,
    y: (layer.offsety + object.y + x * sin + y * cos) / map.tileheight,
  }));
}

/** The cells of the map whose centres are inside the outline, row by row. */
export function cellsInside({ width, height }: SavedMap, outline: readonly Point[]): Point[] {
  const cells: Point[] = [];
  const rows = outline.map(({ y }) => y);
  const bottom = Math.min(height, Math.max(...rows));
  for (let y = Math.max(0, Math.floor(Math.min(...rows))); y < bottom; y++) {
    const crossings = outline.flatMap((a, index) => {
      const b = outline.at(index - 1) as Point;
      return a.y > y + 0.5 === b.y > y + 0.5 ? [] : [a.x + ((y + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y)];
    });
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const right = Math.min(width, (crossings[index + 1] as number) - 0.5);
      for (let x = Math.max(0, Math.ceil((crossings[index] as number) - 0.5)); x < right; x++) cells.push({ x, y });
    }
  }
  return cells;
}

/** The cells that a wall touches. One too thin to cover a cell's centre blocks the cells along its line. */
function cellsUnder(map: SavedMap, layer: SavedLayer, object: SavedObject): Point[] {
  const outline = outlineOf(map, layer, { ...object, polygon: object.polyline ?? object.polygon });
  const inside = object.polyline ? [] : cellsInside(map, outline);
  if (inside.length > 0) return inside;
  const along = outline.slice(1).flatMap((b, index) => {
    const a = outline[index] as Point;
    const steps = Math.min(4 * MAP_LIMITS.side, Math.ceil(2 * (Math.abs(b.x - a.x) + Math.abs(b.y - a.y))));
    return Array.from({ length: steps }, (_, step) => ({
      x: Math.floor(a.x + ((b.x - a.x) * step) / steps),
      y: Math.floor(a.y + ((b.y - a.y) * step) / steps),
    }));
  });
  return along.filter(({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height);
}

/** Any tile of a tileset file that has not been read might be solid. */
export function refuseUnreadTilesets(map: SavedMap, tiles: ReadonlyMap<SavedLayer, readonly number[]>): void {
  for (const [layer, data] of tiles) {
    for (const gid of blocks(layer) ? [] : new Set(data)) {
      const { source, objectalignment } = tilesetOf(map, gid) ?? {};
      if (!source || objectalignment) continue;
      throw new MapError(
        `${labelOf('Layer', layer)} uses the tileset file ${quoted(source)}, which says which of its tiles are solid. Embed the tileset in Tiled, or import the map with the command while that file is in place.`,
      );
    }
  }
}

/** Where nobody can stand, by any of the ways in which Tiled's users mark that. */
export function collisionOf(map: SavedMap, tiles: ReadonlyMap<SavedLayer, readonly number[]>): Grid {
  const grid = { width: map.width, height: map.height, blocked: new Uint8Array(map.width * map.height) };
  const solid = new Set(
    map.tilesets.flatMap(({ firstgid, tiles }) =>
      tiles.filter((tile) => saysItBlocks(tile) ?? tile.objectgroup !== undefined).map(({ id }) => firstgid + id),
    ),
  );
  for (const [layer, data] of tiles) {
    const wholeLayer = blocks(layer);
    for (const [cell, gid] of data.entries())
      if (gid !== 0 && (wholeLayer || solid.has(withoutFlips(gid)))) grid.blocked[cell] = 1;
  }
  let covered = 0;
  for (const layer of map.layers) {
    for (const object of layer.objects) {
      if (!(saysItBlocks(object) ?? (blocks(layer) || namesWalls(object.type || object.class)))) continue;
      const cells = cellsUnder(map, layer, object);
      covered += cells.length;
      if (covered > MAP_LIMITS.tiles)
        throw new MapError(
          `${labelOf('Layer', layer)} has shapes that cover over ${MAP_LIMITS.tiles} tiles in all. Merge them.`,
        );
      for (const at of cells) grid.blocked[cellAt(grid, at)] = 1;
    }
  }
  const drawn = map.layers.filter(({ type }) => type === 'tilelayer' || type === 'objectgroup');
  if (!grid.blocked.includes(1) && !drawn.some(blocks)) {
    throw new MapError(
      'The map does not say where its walls are. Name their layer "collision", or give it a true property "collides".',
    );
  }
  // Where a map paints its floor with tiles, a cell with none is a hole.
  const floors = [...tiles].filter(([layer]) => !blocks(layer)).map(([, data]) => data);
  if (floors.length > 0 && !map.layers.some(({ type }) => type === 'imagelayer')) {
    for (const cell of grid.blocked.keys()) if (floors.every((data) => data[cell] === 0)) grid.blocked[cell] = 1;
  }
  return grid;
}
