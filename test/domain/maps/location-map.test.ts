import { expect, test } from 'vitest';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { checkMap } from '../../../src/domain/maps/check.ts';
import { generateGround, styleOf } from '../../../src/domain/maps/ground/generate.ts';
import { mapsOf, NO_TEAM_MAPS, rememberSpots } from '../../../src/domain/maps/location-map.ts';
import { MAX_TURN, routesOf } from '../../../src/domain/maps/routes.ts';
import { walk } from '../../../src/domain/maps/walk.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { routeIsValid } from '../../algorithms/navigation/reference.ts';
import { busyPlace, item, lock, mapHere, npc, SCENES, teamWith } from './places.ts';

const groundOf = (world, kind, seed) => generateGround({ id: `place${seed}`, kind }, world.story.counts);
const cellsById = ({ objects }) => Object.fromEntries(objects.map(({ id, x, y }) => [id, `${x},${y}`]));

test.each(SCENES)('everything on the map of a %s can be walked to, and its locks hold', (kind) => {
  for (let seed = 0; seed < 6; seed++) {
    const world = busyPlace(kind, { locks: 2 + 3 * seed, exits: 1 + seed, counts: { npcs: seed === 5 ? 200 : 40 } });
    const maps = mapsOf(world, teamWith(groundOf(world, kind, seed)));
    const map = maps.get('here');
    expect(checkMap(world, map)).toEqual([]);
    expect(new Set(Object.values(cellsById(map))).size).toBeGreaterThanOrEqual(map.objects.length - world.locks.length);
    const keysFirst = map.objects.toSorted((a, b) => b.id.startsWith('key') - a.id.startsWith('key'));
    const steps = keysFirst.map(({ id }) => ({ to: id }));
    expect(walk(world, maps, { locationId: 'here' }, steps).stopped).toBeNull();
  }
});

test.each(SCENES)('a %s has a patrol that comes back round, and no route turns too sharply', (kind) => {
  const world = busyPlace(kind);
  for (let seed = 0; seed < 3; seed++) {
    const { ground, objects } = mapHere(world, groundOf(world, kind, seed));
    const routes = routesOf(ground, objects);
    const { waypoints: round } = routes.find((route) => route.kind === 'patrol');
    expect(round.at(-1)).toEqual(round[0]);
    expect(routeIsValid(ground.grid, [...round, round[1]], MAX_TURN.patrol)).toBe(true);
    for (const { kind, waypoints } of routes) {
      expect(routeIsValid((kind === 'flight' && ground.sky) || ground.grid, waypoints, MAX_TURN[kind])).toBe(true);
    }
  }
});

test('as people and locks come and go, whatever stays keeps its cell', () => {
  const random = randomStream('weeks');
  let world = busyPlace('city', { people: 60, locks: 6 });
  for (let week = 0; week < 15; week++) {
    const before = mapHere(world);
    world = rememberSpots(world, mapsOf(world, NO_TEAM_MAPS));
    expect(mapHere(world).objects).toEqual(before.objects);
    const gone = random.pick(world.locks);
    const prizes = world.items.filter(({ lockId }) => lockId === gone.id);
    world = apply(world, {
      put: [
        npc(`new${week}`, 'here'),
        lock(`gate${week}`, 'here', 'key0'),
        item(`gem${week}`, { lockId: `gate${week}` }),
      ],
      remove: [random.pick(world.npcs), gone, ...prizes].map(({ id }) => id),
    });
    const after = mapHere(world);
    expect(after.ground).toBe(before.ground);
    expect(cellsById(after)).toHaveProperty(`new${week}`);
    expect({ ...cellsById(before), ...cellsById(after) }).toMatchObject(cellsById(before));
  }
});

test('a scene gets the look that its name suggests', () => {
  const kinds = ['DragonLair', 'old_crypt', 'Space port', 'mining town', 'war-camp'];
  expect(kinds.map(styleOf)).toEqual(['lair', 'dungeon', 'harbour', 'city', 'camp']);
});
