import type { Point } from '../../../algorithms/navigation/grid.ts';
import { COLLISION_LAYER, type TiledMap } from '../../format/maps.ts';
import type { Mark } from '../ground/ground.ts';
import { contentsOf, type Level } from '../levels/level.ts';
import type { LocationMap } from '../location-map.ts';
import type { MapObject } from '../objects.ts';
import { pictureOfLevel } from '../picture.ts';
import { MAX_TURN, routesOf } from '../routes.ts';
import { TILE } from '../tiles.ts';
import { type Art, type Draft, documentOf, ownArt, propertiesOf } from './document.ts';

function sprite(
  { tilewidth, tileheight, tilesets }: Art,
  tile: number,
  at: Pick<MapObject, 'x' | 'y' | 'width' | 'height'>,
) {
  const { x, y, width = 1, height = 1 } = at;
  const gid = (tilesets.at(-1)?.firstgid ?? 1) + tile - 1;
  // Tiled hangs a tile object from its bottom left corner.
  return { gid, x: x * tilewidth, y: (y + height) * tileheight, width: width * tilewidth, height: height * tileheight };
}

function centreOf({ tilewidth, tileheight }: Art, { x, y }: Point): Point {
  return { x: (x + 0.5) * tilewidth, y: (y + 0.5) * tileheight };
}

function line(art: Art, name: string, waypoints: readonly Point[]): Draft {
  const [first = { x: 0, y: 0 }] = waypoints;
  const polyline = waypoints.map(({ x, y }) => ({
    x: (x - first.x) * art.tilewidth,
    y: (y - first.y) * art.tileheight,
  }));
  return { name, type: 'route', ...centreOf(art, first), polyline };
}

export function toTiled(
  { location, ground, objects }: LocationMap,
  more: Readonly<Record<string, Draft[]>> = {},
): TiledMap {
  const { art } = ground;
  const story = objects.map((object): Draft => {
    const { type, name, id, keyItemId, factId, lockId } = object;
    return {
      name,
      type,
      ...sprite(art, TILE[type], object),
      properties: propertiesOf({ entityId: id, keyItemId, factId, lockId }),
    };
  });
  const start: Draft = { name: 'start', type: 'start', point: true, ...centreOf(art, ground.start) };
  const routes = routesOf(ground, objects).map(({ kind, waypoints }) => ({
    ...line(art, kind, waypoints),
    properties: propertiesOf({ maxTurn: MAX_TURN[kind] }),
  }));
  return documentOf(
    art,
    { routes, objects: [start, ...story], ...more },
    propertiesOf({ locationId: location.id, kind: location.kind }),
  );
}

/** With the doorways and gateways that nothing uses yet, so that they are still marked when the map is imported. */
export function toEditableTiled(map: LocationMap): TiledMap {
  const { art, rooms, gates } = map.ground;
  const { tilewidth, tileheight } = art;
  const unused = (type: string, marks: readonly Mark[]): Draft[] =>
    marks
      .filter(({ x, y }) => !map.objects.some((object) => object.x === x && object.y === y))
      .map(({ x, y, width = 1, height = 1, name = '' }) => ({
        name,
        type,
        x: x * tilewidth,
        y: y * tileheight,
        width: width * tilewidth,
        height: height * tileheight,
      }));
  const doors = rooms.map(({ door }) => door);
  return toTiled(map, { unused: [...unused('doorway', doors), ...unused('gateway', gates)] });
}

/** The tile layers, which last, and the object layers, which change. */
export function splitTiled(map: TiledMap): Record<'ground' | 'objects', TiledMap> {
  const only = (wanted: string): TiledMap => ({ ...map, layers: map.layers.filter(({ type }) => type === wanted) });
  return { ground: { ...only('tilelayer'), nextobjectid: 1 }, objects: only('objectgroup') };
}

export function levelToTiled(level: Level): TiledMap {
  const { rows, path, style } = level;
  const cells = rows.join('').split('');
  const width = rows[0]?.length ?? 0;
  const [backdrop, solids] = pictureOfLevel(level);
  const art = ownArt(width, rows.length, [
    { name: 'backdrop', data: backdrop },
    { name: COLLISION_LAYER, data: solids },
  ]);
  const marked = (characters: string, type: string, tile: number): Draft[] =>
    cells.flatMap((character, cell) =>
      characters.includes(character)
        ? { name: '', type, ...sprite(art, tile, { x: cell % width, y: Math.floor(cell / width) }) }
        : [],
    );
  const end = (type: string, at: Point): Draft => ({ name: type, type, point: true, ...centreOf(art, at) });
  const objects = [
    end('start', path[0] as Point),
    end('exit', path.at(-1) as Point),
    ...marked(style.enemies, 'enemy', TILE.enemy),
    ...marked(style.rewards, 'reward', TILE.coin),
  ];
  return documentOf(art, { objects }, propertiesOf({ view: 'side', ...contentsOf(style, rows) }));
}
