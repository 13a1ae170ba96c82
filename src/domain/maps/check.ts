import { cellAt, flood, withBlocked } from '../../algorithms/navigation/grid.ts';
import { doorsInTheWay } from '../../algorithms/navigation/maze.ts';
import type { World } from '../world/world.ts';
import type { LocationMap } from './location-map.ts';
import { describeLock, type LockedCell, mazeOf } from './locks.ts';
import { quoted } from './map-error.ts';
import { answersTo, type MapObject } from './objects.ts';

/** Whoever has a mark here and is elsewhere now. A week may bring them, when nobody is there to mend the map. */
function awayFrom({ npcs, vassals, items }: World, { ground, objects }: LocationMap): MapObject[] {
  return [...npcs, ...vassals, ...items.filter(({ lockId }) => lockId === null)].flatMap((entity) => {
    const post = ground.innerPosts.find(({ name }) => answersTo(entity, name));
    const { type, id, name } = entity;
    return post && !objects.some((object) => object.id === id) ? { type, id, name, x: post.x, y: post.y } : [];
  });
}

/** Where a map disagrees with the story, a line each: what is locked away must be, and nothing else may be. */
export function checkMap(world: World, map: LocationMap): string[] {
  const { grid, start } = map.ground;
  const maze = mazeOf(map);
  if (maze.doors.length === 0) return [];
  const open = new Uint8Array(grid.blocked.length);
  for (const cell of flood(withBlocked(grid, maze.doors), cellAt(grid, start))) open[cell] = 1;
  const place = `The map of ${quoted(map.location.name)}`;
  return [...map.objects, ...awayFrom(world, map)].flatMap((object) => {
    const name = quoted(object.name);
    const own = object.type === 'door' ? object.id : object.lockId;
    if (open[cellAt(grid, object)]) {
      const leaks = maze.doors.some(({ lock }) => lock.id === own);
      return leaks
        ? [`${place} lets players reach ${name} without opening its quest lock. Leave one way into its room.`]
        : [];
    }
    const [door] = (doorsInTheWay(maze, start, object, own ? [own] : []) ?? []) as LockedCell[];
    if (!door) return [];
    const needs = describeLock(world, door.lock);
    return [`${place} shuts ${name} in, though the story does not: ${needs}. Move its mark or that door.`];
  });
}
