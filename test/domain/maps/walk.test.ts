import { expect, test } from 'vitest';
import { checkMap } from '../../../src/domain/maps/check.ts';
import { mapsOf } from '../../../src/domain/maps/location-map.ts';
import { readTiledGround } from '../../../src/domain/maps/tiled/read.ts';
import { walk } from '../../../src/domain/maps/walk.ts';
import { drawnMap, item, location, lock, mapHere, npc, teamWith, worldWith, YARD } from './places.ts';

const groundOf = (names, rows = YARD) => readTiledGround(JSON.stringify(drawnMap(rows, names)));
const vault = (keyAt) =>
  worldWith([
    location('here', 'city', 'there'),
    location('there', 'camp', 'here'),
    npc('ada', 'there'),
    lock('gate', 'here', 'key', 'password'),
    { type: 'fact', id: 'password', text: 'Say friend' },
    item('key', { locationId: keyAt }),
    item('gem', { lockId: 'gate' }),
  ]);
const walked = (world, ground, ...steps) => walk(world, mapsOf(world, teamWith(ground)), { locationId: 'here' }, steps);
const WITHOUT_DOOR = YARD.map((row) => row.replace(/[Dk]/, '#'));

test.each([
  ['door', YARD],
  ['chest', WITHOUT_DOOR],
])('a %s stops whoever has neither key nor fact, and the stop names both', (type, rows) => {
  const [world, ground] = [vault('there'), groundOf({}, rows)];
  expect(mapHere(world, ground).objects.find(({ id }) => id === 'gate').type).toBe(type);
  expect(walked(world, ground, { to: 'gem' }).stopped).toEqual({
    step: 0,
    locationId: 'here',
    missing: ['key', 'password'],
    message: 'Cannot reach "The gem" from "The here": "The gate" needs the item "The key" or the fact "Say friend".',
  });
  expect(walked(world, ground, { to: 'key' }, { to: 'gem' }).stopped).toBeNull();
  expect(walked(world, ground, { to: 'ada', gains: ['password'] }, { to: 'gem' }).stopped).toBeNull();
  expect(walked(world, ground, { to: 'key' }, { to: 'ada', loses: ['key'] }, { to: 'gem' }).stopped.step).toBe(2);
});

test('a walk leaves one map by its exit and enters the next by the exit that leads back', () => {
  const [world, ground] = [vault('there'), groundOf()];
  const { legs } = walked(world, ground, { to: 'ada' });
  const back = mapsOf(world, teamWith(ground))
    .get('there')
    .objects.find(({ id }) => id === 'here');
  expect(legs[0]).toMatchObject({
    locationId: 'here',
    waypoints: [
      { x: 1, y: 1 },
      { x: 0, y: 1 },
    ],
    length: 1,
  });
  expect(legs[1].waypoints[0]).toEqual({ x: back.x, y: back.y });
});

test('a key on the same map as its door is fetched on the way', () => {
  expect(walked(vault('here'), groundOf(), { to: 'gem' })).toMatchObject({
    stopped: null,
    holding: ['key', 'gate', 'gem'],
  });
});

test('a map that puts a key behind its own door is at fault, and the fault names the key', () => {
  const [world, ground] = [vault('here'), groundOf({ D: 'The gate', k: 'the KEY' })];
  expect(walked(world, ground, { to: 'gem' }).stopped.missing).toContain('key');
  expect(checkMap(world, mapHere(world, ground))).toEqual([
    expect.stringContaining('shuts "The key" in, though the story does not: "The gate" needs the item "The key"'),
  ]);
});

test('no lock takes the door of a room where the team has put somebody', () => {
  const world = worldWith([location('here', 'city'), npc('ada', 'here'), lock('gate', 'here', null)]);
  const map = mapHere(world, groundOf({ k: 'Citizen ada' }));
  expect(map.objects).toMatchObject([{ type: 'chest' }, { id: 'ada', x: 7, y: 1 }]);
  expect(checkMap(world, map)).toEqual([]);
});

test('a mark behind a locked door is at fault before a week brings its person there', () => {
  const world = vault('there');
  expect(checkMap(world, mapHere(world, groundOf({ D: 'The gate', k: 'Citizen ada' })))).toEqual([
    expect.stringContaining('shuts "Citizen ada" in'),
  ]);
});

test('an item behind a lock lies on the mark that names it', () => {
  const world = vault('there');
  for (const y of [1, 3]) {
    const rows = YARD.map((row) => row.replace('k', '.')).with(y, `${YARD[y].slice(0, 7)}k#`);
    const map = mapHere(world, groundOf({ D: 'The gate', k: 'The gem' }, rows));
    expect(map.objects.find(({ id }) => id === 'gem')).toMatchObject({ x: 7, y });
    expect(checkMap(world, map)).toEqual([]);
  }
});

test('no lock takes a door that opens on both a room and the way out', () => {
  const world = vault('there');
  const map = mapHere(world, groundOf({}, ['#######', '#S..D.#', '####.##', '####X##']));
  expect(checkMap(world, map)).toEqual([]);
});

test('a map with room for almost nothing still holds everything', () => {
  const world = vault('here');
  expect(walked(world, groundOf({}, ['S.#']), { to: 'key' }, { to: 'gem' }, { to: 'ada' }).stopped).toBeNull();
});
