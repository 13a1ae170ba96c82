import { cellAt, flood, type Grid, withBlocked } from '../../../algorithms/navigation/grid.ts';
import { COLLISION_LAYER, type Tileset } from '../../format/maps.ts';
import { cellsOf, type Ground, type Mark, reservePlaces } from '../ground/ground.ts';
import { MapError } from '../map-error.ts';
import { TILE, TILESET } from '../tiles.ts';
import { collisionOf, refuseUnreadTilesets } from './collision.ts';
import type { Art, ArtLayer } from './document.ts';
import { tilesOf, withoutFlips } from './layer-data.ts';
import { marksOf, roomsOf } from './marks.ts';
import { labelOf, MAP_LIMITS, parseSavedMap, type SavedLayer, type SavedMap } from './saved-map.ts';

/** A tileset in a file of its own does not say how many tiles it has. */
const ROOM_FOR_A_TILESET = 100_000;

function artOf(map: SavedMap, tiles: ReadonlyMap<SavedLayer, readonly number[]>, grid: Grid): Art {
  const { width, height, tilewidth, tileheight } = map;
  const tilesets = map.tilesets.map(
    ({ tiles, objectalignment, tileoffset, ...rest }) =>
      Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)) as Tileset,
  );
  const last = map.tilesets.at(-1);
  if (last?.name !== TILESET.name || last.tilecount !== TILESET.tilecount) {
    const used = [...tiles.values()].map((data) => data.reduce((most, gid) => Math.max(most, withoutFlips(gid)), 0));
    const firstgid = Math.max(
      last ? last.firstgid + (last.tilecount ?? ROOM_FOR_A_TILESET) : 1,
      ...used.map((gid) => gid + 1),
    );
    tilesets.push({ firstgid, ...TILESET });
  }
  const isCollision = (data: readonly number[]): boolean =>
    data.every((gid, cell) => (gid === 0) === (grid.blocked[cell] === 0));
  const kept = [...tiles].find(([{ name }, data]) => name === COLLISION_LAYER && isCollision(data))?.[0];
  const layers = [...tiles].map(([layer, data]): ArtLayer => {
    const { visible, opacity, offsetx, offsety } = layer;
    const name = layer.name === COLLISION_LAYER && layer !== kept ? `${COLLISION_LAYER} art` : layer.name;
    return { name, data, visible, opacity, ...((offsetx || offsety) && { offsetx, offsety }) };
  });
  const wall = (tilesets.at(-1) as Tileset).firstgid + TILE.wall - 1;
  if (!kept)
    layers.push({ name: COLLISION_LAYER, visible: false, data: Array.from(grid.blocked, (cell) => cell * wall) });
  return { width, height, tilewidth, tileheight, tilesets, layers };
}

/**
 * The ground of a team's own map, from the text of a .tmx or .tmj file. Throws `MapError`. A map that is `stored` may be
 * from a release that did not read tileset files, and must still open.
 */
export function readTiledGround(source: string, { stored = false, ignoresAlignment = false } = {}): Ground {
  const map = { ...parseSavedMap(source), ignoresAlignment };
  const tileLayers = map.layers.filter(({ type }) => type === 'tilelayer');
  const surplus = tileLayers[Math.floor(MAP_LIMITS.tiles / (map.width * map.height))];
  if (surplus)
    throw new MapError(
      `${labelOf('Layer', surplus)} takes the map past ${MAP_LIMITS.tiles} tiles in all. Merge some layers.`,
    );
  const tiles = new Map(tileLayers.map((layer) => [layer, tilesOf(map, layer)]));
  if (!stored) refuseUnreadTilesets(map, tiles);
  const grid = collisionOf(map, tiles);
  const marks = marksOf(map, grid);
  const marked = (wanted: string): Mark[] => marks.filter(({ role }) => role === wanted).map(({ at }) => at);

  const gates = marked('exit');
  const first = marked('start')[0] ?? gates[0];
  if (!first) throw new MapError('The map has no way in. Add a point object with the class "start" or "exit".');
  const start = { x: first.x, y: first.y };
  const rooms = roomsOf(grid, start, marks);
  const outside = new Set(
    flood(
      withBlocked(
        grid,
        rooms.flatMap(({ door }) => cellsOf(door)),
      ),
      cellAt(grid, start),
    ),
  );
  const posts = marked('spot').filter((at) => outside.has(cellAt(grid, at)));
  const innerPosts = marked('spot').filter((at) => !outside.has(cellAt(grid, at)));
  const places = reservePlaces(
    grid,
    start,
    rooms,
    marks.map(({ at }) => at),
  );
  return { grid, sky: null, start, gates, rooms, posts, innerPosts, ...places, art: artOf(map, tiles, grid) };
}
