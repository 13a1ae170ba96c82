import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { withLinkedTilesets } from '../../../src/domain/maps/tiled/linked-tilesets.ts';
import { readTiledGround } from '../../../src/domain/maps/tiled/read.ts';
import { startTestServer } from '../../support/app.ts';
import { runCommand } from '../../support/command.ts';
import { goLive, readPackage, SMALL } from '../../support/world.ts';

const server = await startTestServer();
afterAll(() => server.close());
const { app } = server;
await goLive(app, { counts: { ...SMALL, locations: 8 } });

const at = (...path) => join(app.folder.path, ...path);
const worldforge = (...args) => runCommand(app.folder, 'map', ...args);
const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: at(), XDG_RUNTIME_DIR: at() };
const run = (program, ...args) => execFileSync(program, args, { env, stdio: 'pipe' });
const exported = await worldforge('export', 'maps');

/** Tiled exits with 0 even when a tileset is missing or a layer invisible, so the picture is what counts. */
function render(file) {
  run('tmxrasterizer', file, at('render.png'));
  const pixels = new Uint32Array(decode(readFileSync(at('render.png'))).data.slice().buffer);
  return { colours: new Set(pixels).size, blank: pixels.includes(0) };
}

test("Tiled renders every map and level of a package, and of an export, with World Forge's tiles", () => {
  expect(exported).toMatchObject({ code: 0 });
  const files = [join(app.settings.packagesDir, readPackage(app).folder), at('maps')].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (/\.tm[jx]$/.test(name) ? join(folder, name) : [])),
  );
  expect(files.length).toBeGreaterThan(3 * 8);
  for (const file of files) {
    const { colours, blank } = render(file);
    expect(colours, file).toBeGreaterThan(8);
    expect(blank, file).toBe(file.endsWith('.objects.tmj'));
  }
}, 120_000);

test.each(['csv', 'base64', 'zlib', 'gzip'])('a map that Tiled has saved again is read the same, as %s', (format) => {
  const original = readTiledGround(readFileSync(at('maps/ninelocks.tmx'), 'utf8'));
  run('tiled', '--export-map', 'json', at('maps/ninelocks.tmx'), at('maps/saved.json'));
  const saved = JSON.parse(readFileSync(at('maps/saved.json'), 'utf8'));
  // Tiled keeps the format of the last tile layer that it read.
  const zeros = Buffer.alloc(4 * saved.width * saved.height);
  const { [format]: data } = { base64: zeros, zlib: deflateSync(zeros), gzip: gzipSync(zeros) };
  if (data)
    saved.layers.push({
      ...saved.layers[0],
      id: 99,
      name: 'empty',
      encoding: 'base64',
      compression: format.replace('base64', ''),
      data: data.toString('base64'),
    });
  writeFileSync(at('maps/saved.json'), JSON.stringify(saved));
  run('tiled', '--export-map', 'tmx', at('maps/saved.json'), at('maps/saved.xml'));
  const text = readFileSync(at('maps/saved.xml'), 'utf8');
  expect(text).toContain(`"${format}"`);
  const { grid, start, rooms, gates } = readTiledGround(text);
  expect({ grid, start, rooms, gates }).toEqual({
    grid: original.grid,
    start: original.start,
    rooms: original.rooms,
    gates: original.gates,
  });
  expect(rooms.length).toBeGreaterThanOrEqual(9);
});

test('an exported map can be edited and imported, and a second export does not overwrite the edit', async () => {
  const file = at('maps/ninelocks.tmx');
  writeFileSync(file, readFileSync(file, 'utf8').replace('name="floor"', 'name="streets"'));
  expect(await worldforge('import', 'Ninelocks', file)).toMatchObject({ code: 0 });
  expect((await worldforge('list')).stdout).toMatch(/^Ninelocks .* imported/m);
  expect(await worldforge('export', 'maps')).toMatchObject({ code: 1, stderr: expect.stringContaining('add --force') });
}, 120_000);

const ALIGNMENTS = 'unspecified topleft top topright left center right bottomleft bottom bottomright'.split(' ');

test('a wall that is a tile object blocks just the cells that Tiled draws it on, however it is aligned', async () => {
  writeFileSync(at('block.png'), encode({ width: 8, height: 8, data: new Uint8Array(256).fill(255) }));
  const FLIPPED = 2 ** 31 + 2 ** 30;
  const tilesets = ALIGNMENTS.flatMap((alignment) =>
    ['', '<tileoffset x="4" y="-8"/>'].map((offset, index) => {
      const name = `${alignment}${index}.tsx`;
      const size = 'tilewidth="8" tileheight="8" tilecount="1" columns="1"';
      const image = '<image source="block.png" width="8" height="8"/>';
      writeFileSync(at(name), `<tileset name="t" ${size} objectalignment="${alignment}">${offset}${image}</tileset>`);
      return name;
    }),
  );
  const objects = tilesets.flatMap((_, column) =>
    [[0], [90], [0, FLIPPED]].map(
      ([rotation, flips = 0], row) =>
        `<object gid="${column + 1 + flips}" x="${96 * column + 48}" y="${160 * row + 80}" width="16" height="32" rotation="${rotation}"/>`,
    ),
  );
  const [width, height] = [12 * tilesets.length + 12, 60];
  const map = `<map version="1.8" orientation="orthogonal" width="${width}" height="${height}" tilewidth="8" tileheight="8">
    ${tilesets.map((name, index) => `<tileset firstgid="${index + 1}" source="${name}"/>`).join('')}
    <objectgroup name="Walls">${objects.join('')}</objectgroup>
    <objectgroup name="Marks"><object type="start" x="4" y="4"/></objectgroup></map>`;
  writeFileSync(at('aligned.tmx'), map);
  run('tmxrasterizer', '--hide-layer', 'Marks', at('aligned.tmx'), at('aligned.png'));
  const picture = decode(readFileSync(at('aligned.png')));
  const drawn = Uint8Array.from({ length: width * height }, (_, cell) => {
    const pixel = (Math.floor(cell / width) * 8 + 4) * picture.width + (cell % width) * 8 + 4;
    return Number(picture.data[4 * pixel + 3] > 0);
  });
  expect(drawn.filter(Boolean)).toHaveLength(8 * objects.length);
  const content = await withLinkedTilesets(map, async (name) => readFileSync(at(name), 'utf8'));
  expect(readTiledGround(content).grid.blocked).toEqual(drawn);
});
