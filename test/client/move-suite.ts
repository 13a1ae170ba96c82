import { describe, expect, it } from 'vitest';
import { mapsOf, NO_TEAM_MAPS } from '../../src/domain/maps/location-map.ts';
import { readTiledGround } from '../../src/domain/maps/tiled/read.ts';
import { mapFilesOf } from '../../src/features/publishing/map-files.ts';
import { drawnMap, location, worldWith } from '../domain/maps/places.ts';
import { makePackage, vectors, writePackage } from './packages.ts';
import { scratchFolder } from './scenario.ts';

/** The usual test package with these locations, whose maps are written as the server writes them. */
function packageWith(places) {
  const {
    npcs,
    vassals,
    items,
    locks,
    locations: [quay],
  } = vectors('content');
  const locations = places.map(({ id, connections }) => ({ ...quay, ...location(id, 'city', ...connections) }));
  const typed = Object.entries({ npc: npcs, vassal: vassals, item: items, lock: locks });
  const world = worldWith([...locations, ...typed.flatMap(([type, all]) => all.map((each) => ({ ...each, type })))]);
  const grounds = new Map(
    places.map(({ id, rows, marks }) => [id, readTiledGround(JSON.stringify(drawnMap(rows, marks)))]),
  );
  const maps = mapFilesOf(world, mapsOf(world, { ...NO_TEAM_MAPS, grounds }), NO_TEAM_MAPS.levelStyle);
  const files = { ...Object.fromEntries(maps), 'season.json': JSON.stringify({ vassals, locations, chapters: [] }) };
  return writePackage(scratchFolder(), makePackage({ version: 1, files }));
}

export function describeMovement(game) {
  describe('real-time search', () => {
    for (const { name, runs, ...map } of vectors('moves')) {
      it(`takes the same steps, with the same work, ${name}`, async () => {
        for (const { options, ...expected } of runs) expect(await game('move', { ...map, options })).toEqual(expected);
      });
    }
  });

  describe('walking', () => {
    const { places, walks } = vectors('walks');
    for (const { name, ...walk } of walks) {
      it(name, async () => {
        const results = await game('walk', { ...walk, folder: packageWith(places) });
        expect(results).toEqual(walk.actions.map(({ gives }) => gives));
      });
    }
  });
}
