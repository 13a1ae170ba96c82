import { TILESET_FILE } from '../format/maps.ts';

// biome-ignore format: a row for each sort of tile
/** In the order of the tileset's image. New tiles go last, since published maps hold these numbers. */
export const TILE_NAMES = [
  'grass', 'flowers', 'dirt', 'cobbles', 'paving', 'sand', 'planks', 'marble', 'carpet', 'flagstones', 'ash', 'crops',
  'gold', 'bones', 'water', 'lava', 'rock', 'cliff', 'wall', 'wallFace', 'tower', 'palisade', 'tree', 'pine',
  'hedge', 'boulder', 'redRidge', 'redRoof', 'slateRidge', 'slateRoof', 'thatchRidge', 'thatchRoof', 'window', 'doorway',
  'tentPeakLeft', 'tentPeakRight', 'tentLeft', 'tentRight', 'stall', 'crate', 'well', 'fire', 'column', 'statue', 'altar',
  'stern', 'mast', 'bow', 'torch', 'egg', 'exit', 'door', 'chest', 'item', 'npc', 'vassal', 'enemy', 'coin', 'darkness',
] as const;
export type TileName = (typeof TILE_NAMES)[number];

/** Each tile's number in a layer, where 0 is no tile. */
export const TILE = Object.fromEntries(TILE_NAMES.map((name, index) => [name, index + 1])) as Record<TileName, number>;

export const TILE_SIZE = 16;
const COLUMNS = 10;
const ROWS = Math.ceil(TILE_NAMES.length / COLUMNS);

export const TILESET = {
  name: 'worldforge',
  image: TILESET_FILE,
  imagewidth: COLUMNS * TILE_SIZE,
  imageheight: ROWS * TILE_SIZE,
  tilewidth: TILE_SIZE,
  tileheight: TILE_SIZE,
  tilecount: COLUMNS * ROWS,
  columns: COLUMNS,
  margin: 0,
  spacing: 0,
} as const;
