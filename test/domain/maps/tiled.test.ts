import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { MapError } from '../../../src/domain/maps/map-error.ts';
import { withLinkedTilesets } from '../../../src/domain/maps/tiled/linked-tilesets.ts';
import { readTiledGround } from '../../../src/domain/maps/tiled/read.ts';
import { toTmx } from '../../../src/domain/maps/tiled/tmx.ts';
import { toTiled } from '../../../src/domain/maps/tiled/write.ts';
import { TILE_NAMES, TILESET } from '../../../src/domain/maps/tiles.ts';
import { tilesetImage } from '../../../src/domain/maps/tileset-image.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { busyPlace, drawnMap, mapHere, npc, YARD } from './places.ts';

const WALLS = Uint8Array.from(YARD.join(''), (cell) => Number(cell === '#'));
const packed = (data, compress) => compress(Buffer.from(Uint32Array.from(data).buffer)).toString('base64');

const squaresOf = ({ data }, more = {}) =>
  data.flatMap((gid, cell) =>
    gid ? { x: 32 * (cell % 9), y: 32 * Math.floor(cell / 9), width: 32, height: 32, ...more } : [],
  );

function readEdited(edit) {
  const map = drawnMap(YARD);
  const [floor, walls, things] = map.layers;
  edit({ map, floor, walls, things, door: things.objects.find(({ type }) => type === 'door') });
  return readTiledGround(JSON.stringify(map));
}

test.each([
  ['JSON', JSON.stringify],
  ['TMX', toTmx],
])('a map written as %s reads back with the same walls, and everything where it was', (_, write) => {
  const world = apply(busyPlace('harbour'), { put: [npc('odd', 'here', { name: '<b>"Zoë" & co</b>' })] });
  const map = mapHere(world);
  const again = mapHere(world, readTiledGround(write(toTiled(map))));
  const outline = ({ objects }) =>
    objects.filter(({ lockId }) => !lockId).map(({ id, type, x, y }) => [id, type, x, y]);
  expect(again.ground.grid.blocked.map(Boolean)).toEqual(map.ground.grid.blocked.map(Boolean));
  expect(outline(again)).toEqual(outline(map));
});

test.each(
  Object.entries({
    'plain base64': ({ walls }) => Object.assign(walls, { data: packed(walls.data, (bytes) => bytes) }),
    zlib: ({ walls }) => Object.assign(walls, { compression: 'zlib', data: packed(walls.data, deflateSync) }),
    gzip: ({ walls }) => Object.assign(walls, { compression: 'gzip', data: packed(walls.data, gzipSync) }),
    zstd: ({ walls }) =>
      Object.assign(walls, {
        compression: 'zstd',
        data: 'KLUv/QRY9QAAOAIAAAACAAIJACsAnnoBdHcUE8BgCASAAQEYxh0RLIAucA==',
      }),
    'flipped tiles': ({ walls }) => Object.assign(walls, { data: walls.data.map((gid) => gid && gid + 2 ** 31) }),
    groups: ({ map }) => Object.assign(map, { layers: [{ type: 'group', name: 'All', layers: map.layers }] }),
    'an external tileset': ({ map }) =>
      Object.assign(map, { tilesets: [{ firstgid: 1, source: 'ours.tsx', objectalignment: 'unspecified' }] }),
    "Tiled 1.9's classes": ({ door }) => Object.assign(door, { type: undefined, class: 'Door' }),
    'a door that is a tile': ({ door }) => Object.assign(door, { gid: 1, y: door.y + 32 }),
    'a property on the layer': ({ walls }) =>
      Object.assign(walls, { name: 'Mauern', properties: [{ name: 'collides', value: true }] }),
    'a property on the tile': ({ map, walls }) => {
      walls.name = 'Mauern';
      map.tilesets[0].tiles = [{ id: 1, properties: [{ name: 'solid', value: true }] }];
    },
    'walls in a group that names them': ({ map, floor, walls, things }) => {
      const group = { type: 'group', name: 'Collision', layers: [{ ...walls, name: 'Stone' }] };
      map.layers = [floor, group, things];
    },
    'words run together': ({ walls }) => Object.assign(walls, { name: 'CollisionLayer' }),
    'a floor that says it is no wall': ({ floor }) => Object.assign(floor, { name: 'Ground (no collision)' }),
    'a property that only mentions walls': ({ walls }) =>
      Object.assign(walls, { properties: [{ name: 'wall_type', value: 'brick' }] }),
    'walls as shapes': ({ walls }) => Object.assign(walls, { type: 'objectgroup', objects: squaresOf(walls) }),
    'a property on each shape': ({ walls }) => {
      const objects = squaresOf(walls, { properties: [{ name: 'isSolid', value: true }] });
      Object.assign(walls, { type: 'objectgroup', name: 'Props', objects });
    },
  }),
)('a map saved with %s has the same walls and door', (_, edit) => {
  const { grid, rooms } = readEdited(edit);
  expect(grid.blocked).toEqual(WALLS);
  expect(rooms).toMatchObject([{ door: { x: 6, y: 2 }, floor: { length: 3 } }]);
});

test.each([
  ['Layer "Walls" has 44 tiles', ({ walls }) => walls.data.pop()],
  ['Layer "Floor" at (2, 1) has a tile that is in no tileset', ({ floor }) => floor.data.fill(9, 11, 12)],
  ['Layer "Walls" has damaged data', ({ walls }) => Object.assign(walls, { compression: 'zlib', data: 'AAAA' })],
  [
    'Layer "Walls" has damaged data, or more than the map holds',
    ({ walls }) => Object.assign(walls, { compression: 'gzip', data: packed(new Uint32Array(1e6), gzipSync) }),
  ],
  ['"width" is over the limit of 512', ({ map }) => Object.assign(map, { width: 100_000 })],
  ['untick Infinite', ({ map }) => Object.assign(map, { infinite: true })],
  ['must be orthogonal', ({ map }) => Object.assign(map, { orientation: 'isometric' })],
  ['Layer "Floor" is past the limit of 64 layers', ({ map, floor }) => map.layers.push(...Array(70).fill(floor))],
  ['Object 24 in layer "Things": "x" is missing or not valid', ({ door }) => Object.assign(door, { x: 'left' })],
  ['Object 24 in layer "Things" at (6, 0) is in a wall', ({ door }) => Object.assign(door, { y: 0 })],
  ['Object 24 in layer "Things" shuts nothing off', ({ walls }) => walls.data.fill(0, 33, 34)],
  ['Object 16 in layer "Things" cannot be reached', ({ walls }) => walls.data.fill(2, 25, 26)],
  ['does not say where its walls are', ({ walls }) => Object.assign(walls, { name: 'Mauern' })],
  ['Name their layer "collision"', ({ walls }) => Object.assign(walls, { type: 'imagelayer' })],
  ['has no way in', ({ things }) => things.objects.splice(0)],
])('a map is refused with: %s', (message, edit) => {
  expect(() => readEdited(edit)).toThrow(message);
});

test('whatever is done to a file, it is read or refused in one line', () => {
  const sources = [
    JSON.stringify(drawnMap(YARD)),
    toTmx(
      toTiled(
        mapHere(
          busyPlace('city', { people: 1, locks: 1 }),
          readEdited(() => {}),
        ),
      ),
    ),
  ];
  const patch = fc.constantFrom('', '0', '-1', '1e99', '.5', 'null', '"', '<', '\n', '[]');
  const damage = fc.property(fc.constantFrom(...sources), fc.nat(), fc.nat(3), patch, (source, place, length, text) => {
    const at = place % source.length;
    try {
      expect(
        toTiled(
          mapHere(
            busyPlace('city', { people: 1, locks: 1 }),
            readTiledGround(source.slice(0, at) + text + source.slice(at + length)),
          ),
        ).type,
      ).toBe('map');
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      expect(error.message).toMatch(/^.+\.$/);
    }
  });
  fc.assert(damage, { seed: 1, numRuns: 150 });
});

test('the tileset has the size that maps declare, and a picture for every tile', () => {
  const { width, height, data } = decode(tilesetImage());
  expect([width, height]).toEqual([TILESET.imagewidth, TILESET.imageheight]);
  const painted = new Set();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 3]) painted.add(((pixel / width) >> 4) * TILESET.columns + ((pixel % width) >> 4));
  }
  expect(painted.size).toBe(TILE_NAMES.length);
});

test.each([
  ['topleft', 0, 0],
  ['top', 16, 0],
  ['topright', 32, 0],
  ['left', 0, 16],
  ['center', 16, 16],
  ['right', 32, 16],
  ['bottomleft', 0, 32],
  ['bottom', 16, 32],
  ['bottomright', 32, 32],
  ['unspecified', 0, 32],
])('a tile object of a tileset aligned %s stands where it is drawn', async (objectalignment, across, down) => {
  const map = drawnMap(YARD);
  for (const object of map.layers[2].objects)
    Object.assign(object, { gid: 1, x: object.x + across - 40, y: object.y + down });
  const places = (text) => {
    const { start, rooms } = readTiledGround(text);
    return [start, rooms[0].door];
  };
  const expected = places(JSON.stringify(drawnMap(YARD)));
  const placement = { objectalignment, tileoffset: { x: 40, y: 0 } };
  expect(places(JSON.stringify({ ...map, tilesets: [{ ...map.tilesets[0], ...placement }] }))).toEqual(expected);

  const linked = JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source: 'ours.tsx' }] });
  const tsx = `<tileset tilewidth="32" tileheight="32" objectalignment="${objectalignment}"><tileoffset x="40" y="0"/></tileset>`;
  for (const file of [tsx, JSON.stringify(placement)])
    expect(places(await withLinkedTilesets(linked, async () => file))).toEqual(expected);
  expect(() => readTiledGround(linked, { stored: true })).toThrow(
    'takes its alignment from the tileset file "ours.tsx"',
  );
});

test.each([
  [
    'a property',
    '<tileset><tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>',
  ],
  [
    'a collision shape',
    '<tileset><tile id="2"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile></tileset>',
  ],
  ['a shape, in JSON', JSON.stringify({ tiles: [{ id: 2, objectgroup: { objects: [{ id: 1 }] } }] })],
])('a tile of a tileset file is solid by %s, and without the file the map is refused', async (_, file) => {
  const map = { ...drawnMap(YARD), tilesets: [{ firstgid: 1, source: 'ours.tsx' }] };
  const pond = YARD.join('').lastIndexOf('.');
  map.layers[0].data[pond] = 3;
  const linked = JSON.stringify(map);
  expect(readTiledGround(await withLinkedTilesets(linked, async () => file)).grid.blocked).toEqual(WALLS.with(pond, 1));
  expect(() => readTiledGround(linked)).toThrow(
    'uses the tileset file "ours.tsx", which says which of its tiles are solid',
  );
  expect(readTiledGround(linked, { stored: true }).grid.blocked).toEqual(WALLS);
});
