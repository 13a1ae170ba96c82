import { checkMap } from '../maps/check.ts';
import { mapsOf, type TeamMaps, type WorldMaps } from '../maps/location-map.ts';
import { Failure } from '../platform/failure.ts';
import type { World } from '../world/world.ts';

/** The world's maps, once they have been checked against its story. */
export function provedMaps(world: World, team: TeamMaps): WorldMaps {
  const maps = mapsOf(world, team);
  const [fault] = [...maps.values()].flatMap((map) => checkMap(world, map));
  if (fault) throw new Failure('UNWALKABLE', fault);
  return maps;
}
