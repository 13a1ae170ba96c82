import { countsSchema } from '../../../src/domain/entities/counts.ts';
import { mapOf, NO_TEAM_MAPS } from '../../../src/domain/maps/location-map.ts';
import { find, worldOf } from '../../../src/domain/world/world.ts';

export const SCENES = ['city', 'harbour', 'village', 'camp', 'temple', 'wilds', 'dungeon', 'dragon lair'];

// Entities with only the fields that maps read.
export const location = (id, kind, ...connections) => ({ type: 'location', id, name: `The ${id}`, kind, connections });
export const npc = (id, locationId, more = {}) => ({ type: 'npc', id, name: `Citizen ${id}`, locationId, ...more });
export const lock = (id, locationId, keyItemId, factId = null) => ({
  type: 'lock',
  id,
  name: `The ${id}`,
  locationId,
  keyItemId,
  factId,
});
export const item = (id, where) => ({
  type: 'item',
  id,
  name: `The ${id}`,
  locationId: null,
  lockId: null,
  holderId: null,
  ...where,
});

export function worldWith(entities, counts = {}) {
  return worldOf([{ type: 'story', id: 'story', counts: countsSchema.parse(counts) }, ...entities]);
}

/** One busy location called `here`, with neighbours. Each lock has its key lying about and a prize behind it. */
export function busyPlace(kind, { people = 15, locks = 4, exits = 3, counts = {} } = {}) {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
  return worldWith(
    [
      location('here', kind, ...times(exits, (index) => `town${index}`)),
      ...times(exits, (index) => location(`town${index}`, 'village', 'here')),
      ...times(people, (index) => npc(`person${index}`, 'here', index % 2 ? { type: 'vassal' } : {})),
      ...times(locks, (index) => [
        lock(`lock${index}`, 'here', `key${index}`),
        item(`key${index}`, { locationId: 'here' }),
        item(`prize${index}`, { locationId: 'here', lockId: `lock${index}` }),
      ]),
    ],
    counts,
  );
}

export const mapHere = (world, ground) =>
  mapOf(world, find(world, 'location', 'here'), ground ? teamWith(ground) : NO_TEAM_MAPS);
export const teamWith = (ground) => ({ ...NO_TEAM_MAPS, grounds: new Map([['here', ground]]) });

const CLASSES = { S: 'start', X: 'exit', Y: 'exit', D: 'door' };

/** A Tiled map from rows of text: `#` wall, `S` start, `X` and `Y` exits, `D` door, and a spot for any other letter. */
export function drawnMap(rows, names = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = [...rows.join('')];
  const tiles = (name, gidOf) => ({ type: 'tilelayer', name, width, height, data: cells.map(gidOf) });
  const objects = cells.flatMap((cell, index) => {
    const at = { x: 32 * (index % width), y: 32 * Math.floor(index / width), width: 32, height: 32 };
    return /\w/.test(cell) ? { id: index, name: names[cell] ?? '', type: CLASSES[cell] ?? 'spot', ...at } : [];
  });
  const size = { width, height, tilewidth: 32, tileheight: 32 };
  const tileset = {
    firstgid: 1,
    name: 'ours',
    image: 'ours.png',
    tilecount: 2,
    columns: 2,
    tilewidth: 32,
    tileheight: 32,
  };
  const layers = [
    tiles('Floor', () => 1),
    tiles('Walls', (cell) => (cell === '#' ? 2 : 0)),
    { type: 'objectgroup', name: 'Things', objects },
  ];
  return { type: 'map', orientation: 'orthogonal', ...size, tilesets: [tileset], layers };
}

// biome-ignore format: a picture
export const YARD = [
  '#########',
  'XS....#k#',
  '#.....D.#',
  '#.....#.#',
  '#########',
];
