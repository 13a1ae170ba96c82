export const ROUTE_KINDS = ['patrol', 'caravan', 'flight'] as const;
export type RouteKind = (typeof ROUTE_KINDS)[number];

/** The picture that the maps of a package refer to. */
export const TILESET_FILE = 'worldforge-tiles.png';

/**
 * A location's map is two files, so that a game fetches the `ground` once and the `objects` only when they move.
 * Dungeons and lairs also have a side-view `level`. Each is a whole map in Tiled's JSON format.
 */
export function mapFileName(locationId: string, part: 'ground' | 'objects' | 'level'): string {
  return `map.${locationId}.${part}.tmj`;
}

/** In every map that is written, a cell is blocked exactly where this layer has a tile. */
export const COLLISION_LAYER = 'collision';

type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Embedded, with an `image`, or a reference to a `source` file that the game has. */
export type Tileset = Attributes & { readonly firstgid: number };

export interface Property {
  readonly name: string;
  readonly type: 'string' | 'int';
  readonly value: string | number;
}

export interface TiledObject {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: 0;
  readonly visible: true;
  readonly gid?: number;
  readonly point?: true;
  readonly polyline?: readonly { readonly x: number; readonly y: number }[];
  readonly properties?: readonly Property[];
}

export interface Layer {
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly id: number;
  readonly name: string;
  readonly x: 0;
  readonly y: 0;
  readonly opacity: number;
  readonly visible: boolean;
}

export type TiledLayer =
  | (Layer & {
      readonly type: 'tilelayer';
      readonly width: number;
      readonly height: number;
      readonly data: readonly number[];
    })
  | (Layer & { readonly type: 'objectgroup'; readonly draworder: 'index'; readonly objects: readonly TiledObject[] });

/** A map in Tiled's JSON format, ready for `JSON.stringify`. */
export interface TiledMap {
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly tilesets: readonly Tileset[];
  readonly type: 'map';
  readonly version: string;
  readonly tiledversion: string;
  readonly orientation: 'orthogonal';
  readonly renderorder: 'right-down';
  readonly infinite: false;
  readonly nextlayerid: number;
  readonly nextobjectid: number;
  readonly properties: readonly Property[];
  readonly layers: readonly TiledLayer[];
}
