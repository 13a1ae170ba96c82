import { MapError, quoted } from '../map-error.ts';
import { parseTsx } from './parse-tmx.ts';
import { parseDocument, parseSavedMap } from './saved-map.ts';

type Fields = Record<string, unknown>;

/** All that bears on where a map's walls and marks are. */
function layoutIn(name: string, text: string): Fields {
  try {
    const fields: Fields = Object(text.startsWith('<') ? parseTsx(text) : JSON.parse(text));
    const { objectalignment = 'unspecified', tileoffset, tilewidth, tileheight } = fields;
    const tiles = ((fields.tiles ?? []) as Fields[]).map(({ id, type, class: kind, properties, objectgroup }) => {
      return { id, type, class: kind, properties, objectgroup: objectgroup && {} };
    });
    return { objectalignment, tileoffset, tilewidth, tileheight, tiles };
  } catch (cause) {
    throw new MapError(`The tileset ${quoted(name)} is damaged. Save it again from Tiled.`, { cause });
  }
}

/**
 * A map's text, with what its tileset files say of solid tiles, and of where tile objects stand, written into it. `read`
 * takes a file's name as the map gives it, and gives nothing for one that is not there.
 */
export async function withLinkedTilesets(
  content: string,
  read: (name: string) => Promise<string | undefined>,
): Promise<string> {
  const map = parseSavedMap(content);
  const layouts = new Map<unknown, Fields>();
  for (const name of new Set(map.tilesets.flatMap(({ source }) => source ?? []))) {
    const text = await read(name);
    if (text !== undefined) layouts.set(name, layoutIn(name, text.trim()));
  }
  if (layouts.size === 0) return content;
  const document = parseDocument(content.trim()) as { tilesets: Fields[] };
  const tilesets = document.tilesets.map((tileset) => ({ ...tileset, ...layouts.get(tileset.source) }));
  return JSON.stringify({ ...document, tilesets });
}
