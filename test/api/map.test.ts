import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cellsAlong, isFree } from '../../src/algorithms/navigation/index.ts';
import { digest } from '../../src/algorithms/random/digest.ts';
import {
  BehaviorRunner,
  folderReader,
  levelOf,
  mapOf,
  readPackage,
  Walker,
  waypointsOf,
} from '../../src/client/node.ts';
import { DUNGEON_STYLE } from '../../src/domain/maps/levels/examples.ts';
import { loadTeamMaps, mapDigestOf } from '../../src/features/maps/team-maps.ts';
import { contentFilesOf } from '../../src/features/publishing/content.ts';
import { findLatestPackage } from '../../src/features/publishing/version.ts';
import { loadLiveSeason } from '../../src/features/snapshots/season.ts';
import { loadWorld } from '../../src/features/snapshots/snapshots.ts';
import { routeIsValid } from '../algorithms/navigation/reference.ts';
import { drawnMap, YARD } from '../domain/maps/places.ts';
import { openTestApp } from '../support/app.ts';
import { goLive, mutate, q, runWeeks, SMALL } from '../support/world.ts';

let app;
let first;
const latest = async () =>
  readPackage(folderReader(join(app.settings.packagesDir, (await findLatestPackage(app.db)).name)));
const live = async (selection) => (await app.query(`{ liveSeason { ${selection} } }`)).liveSeason;
const importMap = (location, map, caller?) =>
  mutate(
    app,
    `importMap(location: ${q(location)}, content: ${q(JSON.stringify(map))})`,
    'TeamMap',
    'locationId',
    caller,
  );
const importLevels = (content, legend = null) =>
  mutate(
    app,
    `importLevels(levels: [{ name: "cave.txt", content: ${q(content)} }], legend: ${q(legend)})`,
    'ExampleLevels',
    'levels',
  );

beforeAll(async () => {
  app = await openTestApp();
  // A search leaves something lying at its place, which is not to ship before its chapter.
  const chapters = [4, 5, 6].map((number) => ({ number, player: 'Search for the thing, and unlock its door.' }));
  await goLive(app, { counts: { ...SMALL, chapters: 6, locations: 8 }, outline: { chapters } });
  first = await latest();
  await runWeeks(app);
}, 120_000);
afterAll(() => app.close());

test('a package has a map of each location with its people, roads and shipped props, and nothing of later chapters', async () => {
  for (const { id, connections } of first.locations) {
    const here = [...first.npcs, ...first.vassals, ...first.locks, ...first.items].filter(
      ({ locationId }) => locationId === id,
    );
    expect(
      mapOf(first, id)
        .objects.map(({ id }) => id)
        .sort(),
    ).toEqual([...connections, ...here.map(({ id }) => id)].sort());
  }
  const { locations } = await live('locations { map { objects { shipped } } }');
  expect(locations.flatMap(({ map }) => map.objects)).toContainEqual({ shipped: false });
});

test('from week to week the ground has the same bytes, and what has not moved has the same cell', async () => {
  const later = await latest();
  for (const { id } of first.locations) {
    expect(Buffer.compare(later.file(`map.${id}.ground.tmj`), first.file(`map.${id}.ground.tmj`))).toBe(0);
    const now = mapOf(later, id).objects;
    const stayed = mapOf(first, id).objects.filter((object) => now.some((other) => other.id === object.id));
    expect(now).toEqual(expect.arrayContaining(stayed));
  }
});

test('the stored world gives the published bytes again', async () => {
  const [season, later] = [await loadLiveSeason(app.db), await latest()];
  const world = structuredClone(await loadWorld(app.db, season.headId));
  const files = await contentFilesOf(world, { profile: season.profile, language: season.brief.language });
  expect([...files].filter(([name, bytes]) => !bytes.equals(later.file(name))).map(([name]) => name)).toEqual([]);
});

test('trees carry the waypoints of their routes, and every NPC can walk their day', () => {
  const patrols = first.behaviors.flatMap(({ nodes }) => nodes).filter(({ name }) => name === 'Patrol');
  expect(patrols.length).toBeGreaterThan(0);
  for (const { args } of patrols) {
    expect(args.length).toBeGreaterThan(4);
    expect(routeIsValid(mapOf(first, args[0]).grid, waypointsOf(args), 90)).toBe(true);
  }
  const follow = (walker, args) => walker.follow(args);
  const actions = {
    MoveTo: (walker, [id]) => walker.moveTo(id),
    Patrol: follow,
    LeadCaravan: follow,
    Work: () => 'success',
  };
  for (const { id } of first.npcs) {
    const runner = new BehaviorRunner(first.tree(id), { conditions: {}, actions }, new Walker(first, id));
    let status = 'running';
    for (let tick = 0; status === 'running' && tick < 2000; tick++) status = runner.tick();
    expect(status).toBe('success');
  }
});

test("each chapter's walk keeps to open ground, and comes with all that is needed to draw it", async () => {
  const { chapters, locations } = await live(`
    chapters { walk { problem length legs { text location { id } waypoints { x y } } } }
    locations { id map { width height picture faults routes { kind } } }`);
  const grids = new Map(locations.map(({ id, map }) => [id, { ...map, blocked: map.picture.at(-1) }]));
  for (const { walk } of chapters) {
    expect(walk).toMatchObject({ problem: null, legs: { 0: { text: expect.stringMatching(/^(Go to|Take on) /) } } });
    for (const { location, waypoints } of walk.legs) {
      expect(cellsAlong(waypoints).filter(({ x, y }) => !isFree(grids.get(location.id), x, y))).toEqual([]);
    }
  }
  expect(locations.flatMap(({ map }) => map.faults)).toEqual([]);
});

test('a map on which a quest cannot be walked is refused with the missing item, and nothing is kept', async () => {
  const { locks } = await live('locks { name location { id } keyItem { name } }');
  const { name, location, keyItem } = locks[0];
  const roadBehindLock = drawnMap(['#######', '#S..D.X', '#######'], { D: name });
  await expect(importMap(location.id, roadBehindLock)).rejects.toMatchObject({
    code: 'UNWALKABLE',
    message: expect.stringContaining(`"${name}" needs the item "${keyItem.name}"`),
  });
  await expect(importMap(location.id, { ...drawnMap(YARD), width: 8 })).rejects.toMatchObject({ code: 'INVALID_MAP' });
  await expect(importMap('Atlantis', drawnMap(YARD))).rejects.toMatchObject({ code: 'LOCATION_NOT_FOUND' });
  await expect(importMap(location.id, drawnMap(YARD), { name: 'ann', role: 'ANALYST' })).rejects.toThrow('may not use');
  expect((await app.query('{ teamMaps { locationId } }')).teamMaps).toEqual([]);
});

test('a map that was imported while alignment was ignored goes on being read as its quests were walked', async () => {
  const map = drawnMap(YARD);
  map.tilesets[0].objectalignment = 'topleft';
  Object.assign(map.layers[2].objects[1], { gid: 1, y: 64 });
  const source = JSON.stringify(map);
  const row = { source, locationName: 'Yard', importedBy: 'ann', importedAt: new Date() };
  await app.db.teamMap.createMany({
    data: [
      { ...row, locationId: 'earlier', digest: digest(source) },
      { ...row, locationId: 'today', digest: mapDigestOf(source) },
    ],
  });
  const { grounds } = await loadTeamMaps(app.db);
  await app.db.teamMap.deleteMany();
  expect([grounds.get('earlier').start.y, grounds.get('today').start.y]).toEqual([1, 2]);
});

test('example levels are read as people save them, and refused by name if they cannot be used', async () => {
  const rows = DUNGEON_STYLE.examples[1];
  const spaced = rows.map((row) => row.replaceAll('.', ' '));
  expect((await importLevels(`\r\n${rows.join(' \r\n')}\r\n\r\n`)).levels).toEqual([rows.join('\n')]);
  expect((await importLevels(spaced.map((row) => row.trimEnd()).join('\n'))).levels).toEqual([spaced.join('\n')]);
  await expect(importLevels('....\n...\n####')).rejects.toThrow(
    'Example level "cave.txt" has a row 2 that is not 4 wide',
  );
  await expect(importLevels('----\n----\nXXXX')).rejects.toThrow('No example level has a floor');
  await expect(importLevels(rows.join('\n'), 'jumps: [[[3, -3]]]')).rejects.toThrow('Jump 1 skips a cell');
  await expect(importLevels(rows.join('\n'), 'sold: "#"')).rejects.toThrow('sold');
});

test("a team's map and example levels ship with the next week, until they are taken back", async () => {
  const place = first.locations.find(({ id }) => levelOf(first, id));
  await importMap(place.name.toUpperCase(), drawnMap(YARD));
  await importLevels('--------\n--*---!-\nXXXX-XXX', 'solid: [X]\nenemies: "!"\nrewards: "*"');
  await runWeeks(app);
  const own = await latest();
  expect(mapOf(own, place.id).tiled).toMatchObject({ width: 9, tilesets: [{ image: 'ours.png' }, {}] });
  expect(levelOf(own, place.id).height).toBe(3);

  await mutate(app, `removeMap(location: ${q(place.name)})`, 'TeamMap', 'locationId');
  await mutate(app, 'resetLevels', 'ExampleLevels', 'imported');
  expect((await live('locations { map { width } level { height } }')).locations).toContainEqual({
    map: { width: 57 },
    level: { height: 12 },
  });
});
