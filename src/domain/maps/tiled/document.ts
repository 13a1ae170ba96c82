import type { Layer, Property, TiledLayer, TiledMap, TiledObject, Tileset } from '../../format/maps.ts';
import { TILE_SIZE, TILESET } from '../tiles.ts';

export interface ArtLayer {
  readonly name: string;
  /** Tile numbers, row by row, with Tiled's flip flags. */
  readonly data: readonly number[];
  readonly visible?: boolean;
  readonly opacity?: number;
  readonly offsetx?: number;
  readonly offsety?: number;
}

/** What a ground looks like. */
export interface Art {
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  /** World Forge's own is always the last. */
  readonly tilesets: readonly Tileset[];
  readonly layers: readonly ArtLayer[];
}

export function ownArt(width: number, height: number, layers: readonly ArtLayer[]): Art {
  const tilesets = [{ firstgid: 1, ...TILESET }];
  return { width, height, tilewidth: TILE_SIZE, tileheight: TILE_SIZE, tilesets, layers };
}

export type Draft = Pick<TiledObject, 'name' | 'type' | 'x' | 'y'> & Partial<TiledObject>;

export function propertiesOf(values: Readonly<Record<string, string | number | null | undefined>>): Property[] {
  return Object.entries(values).flatMap(([name, value]): Property[] =>
    value === null || value === undefined ? [] : [{ name, type: typeof value === 'number' ? 'int' : 'string', value }],
  );
}

export function documentOf(
  art: Art,
  groups: Readonly<Record<string, readonly Draft[]>>,
  properties: Property[],
): TiledMap {
  let nextlayerid = 1;
  let nextobjectid = 1;
  const { width, height } = art;
  const layer = (name: string): Layer => ({ id: nextlayerid++, name, x: 0, y: 0, opacity: 1, visible: true });
  const object = (draft: Draft): TiledObject => ({
    id: nextobjectid++,
    width: 0,
    height: 0,
    rotation: 0,
    visible: true,
    ...draft,
  });
  const layers = [
    ...art.layers.map((own): TiledLayer => ({ ...layer(own.name), type: 'tilelayer', width, height, ...own })),
    ...Object.entries(groups).map(
      ([name, drafts]): TiledLayer => ({
        ...layer(name),
        type: 'objectgroup',
        draworder: 'index',
        objects: drafts.map(object),
      }),
    ),
  ];
  return {
    type: 'map',
    version: '1.10',
    tiledversion: '1.10.2',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    ...art,
    nextlayerid,
    nextobjectid,
    properties,
    layers,
  };
}
