import { Decompress } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { MapError } from '../map-error.ts';
import { labelOf, type SavedLayer, type SavedMap, type SavedTileset } from './saved-map.ts';

/** The top four bits of a tile number flip and rotate it. */
export const withoutFlips = (gid: number): number => gid & 0x0fffffff;

export function tilesetOf({ tilesets }: SavedMap, gid: number): SavedTileset | undefined {
  return tilesets.findLast(({ firstgid }) => firstgid <= withoutFlips(gid));
}

/** Fed in small pieces, so that data which inflates past `size` is stopped at once. */
function inflate(bytes: Uint8Array, compression: string, size: number): Uint8Array {
  const out = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array): void => {
    out.set(chunk, length);
    length += chunk.length;
  };
  const stream = compression === 'zstd' ? new Unzstd(take) : new Decompress(take);
  for (let at = 0; at < bytes.length; at += 1024) stream.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return out.subarray(0, length);
}

function decode(layer: SavedLayer, base64: string, cells: number): number[] {
  try {
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bytes = layer.compression ? inflate(packed, layer.compression, cells * 4) : packed;
    const view = new DataView(bytes.buffer, 0, bytes.length);
    return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, index) => view.getUint32(index * 4, true));
  } catch (cause) {
    throw new MapError(
      `${labelOf('Layer', layer)} has damaged data, or more than the map holds. Save it again from Tiled.`,
      { cause },
    );
  }
}

/** A tile layer's numbers, each of them 0 or a tile that the map has. */
export function tilesOf(map: SavedMap, layer: SavedLayer): number[] {
  const { width, height } = map;
  const label = labelOf('Layer', layer);
  const data: unknown = typeof layer.data === 'string' ? decode(layer, layer.data, width * height) : layer.data;
  if (!Array.isArray(data) || data.length !== width * height) {
    const count = Array.isArray(data) ? data.length : 'no';
    throw new MapError(
      `${label} has ${count} tiles, but a ${width} by ${height} map needs ${width * height}. Save it again from Tiled.`,
    );
  }
  for (const gid of new Set(data)) {
    if (gid === 0) continue;
    const where = (): string => `${label} at (${data.indexOf(gid) % width}, ${Math.floor(data.indexOf(gid) / width)})`;
    const tileset = Number.isInteger(gid) && gid > 0 && gid < 2 ** 32 ? tilesetOf(map, gid) : undefined;
    if (tileset && !tileset.source && !tileset.image) {
      throw new MapError(`${where()} uses an embedded collection of images. Export that tileset to a file of its own.`);
    }
    if (!tileset || withoutFlips(gid) >= tileset.firstgid + (tileset.tilecount ?? Number.POSITIVE_INFINITY)) {
      throw new MapError(`${where()} has a tile that is in no tileset. Erase it, or add its tileset.`);
    }
  }
  return data;
}
