import { cellAt, flood, withBlocked } from '../navigation/grid.ts';
import type { Part } from '../random/digest.ts';
import type { Location } from '../world/entities.ts';
import type { World } from '../world/world.ts';
import { generateGround } from './ground/generate.ts';
import { cellsOf, type Ground } from './ground/ground.ts';
import { quoted } from './map-error.ts';
import { type MapObject, type Placement, placeObjects } from './objects.ts';

export interface LocationMap {
  readonly location: Location;
  readonly ground: Ground;
  readonly objects: readonly MapObject[];
}

/** By location id. */
export type WorldMaps = ReadonlyMap<string, LocationMap>;

export interface MapSources {
  readonly seed: Part;
  /** The team's own maps by location id, from `readTiledGround`. */
  readonly grounds?: ReadonlyMap<string, Ground>;
  /** Last week's objects by location id, so that whatever stayed keeps its spot. */
  readonly previous?: ReadonlyMap<string, { readonly objects: readonly Placement[] }>;
}

export function mapsOf(world: World, { seed, grounds, previous }: MapSources): WorldMaps {
  return new Map(
    world.locations.map((location) => {
      const ground = grounds?.get(location.id) ?? generateGround(seed, location, world.story.counts);
      const objects = placeObjects(world, location, ground, previous?.get(location.id)?.objects);
      return [location.id, { location, ground, objects }];
    }),
  );
}

export function isLock({ type }: MapObject): boolean {
  return type === 'door' || type === 'chest';
}

/** Where a map disagrees with the story, a line each: what is locked away must be, and nothing else may be. */
export function checkMap({ location, ground, objects }: LocationMap): string[] {
  const { grid, start } = ground;
  const locks = objects.filter(isLock);
  const reached = new Uint8Array(grid.blocked.length);
  for (const cell of flood(withBlocked(grid, locks.flatMap(cellsOf)), cellAt(grid, start))) reached[cell] = 1;
  const place = `The map of ${quoted(location.name)}`;
  const holders = new Map([[cellAt(grid, start), '']]);
  return objects.flatMap((object) => {
    const cell = cellAt(grid, object);
    const name = quoted(object.name);
    if (isLock(object)) {
      const crowded = holders.has(cell);
      holders.set(cell, object.id);
      return crowded ? [`${place} has no room for the lock ${name}. Add a door, or open ground for a chest.`] : [];
    }
    if (object.lockId) {
      return reached[cell]
        ? [`${place} lets players reach ${name} without its lock. Leave one way into its room.`]
        : [];
    }
    return reached[cell]
      ? []
      : [`${place} shuts ${name} behind a lock that the story does not have. Move its mark or the door.`];
  });
}
