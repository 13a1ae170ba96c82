import type { Point } from '../../algorithms/navigation/grid.ts';
import { findInventoryPath, type PathResult } from '../../algorithms/navigation/jump-point-search.ts';
import { doorsInTheWay, opens, type Pickup } from '../../algorithms/navigation/maze.ts';
import { find, type World } from '../world/world.ts';
import type { LocationMap, WorldMaps } from './location-map.ts';
import { describeLock, type LockedCell, lockedCells, mazeOf, nameOf } from './locks.ts';
import { quoted } from './map-error.ts';
import type { MapObject } from './objects.ts';

export interface Step {
  /** An NPC, vassal, item, lock or location. The walk crosses other maps if it has to. Going to an item takes it. */
  readonly to: string;
  /** Items and facts, by id, that are had or given up on arrival. */
  readonly gains?: readonly string[];
  readonly loses?: readonly string[];
}

/** The part of a step that lies on one map. */
export interface Leg {
  readonly step: number;
  readonly locationId: string;
  readonly waypoints: readonly Point[];
  readonly length: number;
}

export interface Stop {
  readonly step: number;
  readonly locationId: string;
  /** Ids of the items and facts that would open the first door in the way. Empty if no door is the cause. */
  readonly missing: readonly string[];
  readonly message: string;
}

export interface Walk {
  readonly legs: readonly Leg[];
  /** Items, facts and opened locks at the end. */
  readonly holding: readonly string[];
  /** Null if every step was walked. */
  readonly stopped: Stop | null;
}

type Fault = Pick<Stop, 'missing' | 'message'>;

function chestOf({ objects }: LocationMap, { id, lockId = id }: MapObject): MapObject | undefined {
  return objects.find((object) => object.type === 'chest' && object.id === lockId);
}

/** A detour is for keys that are needed. Each other one would double the search for nothing. */
function pathOn(
  map: LocationMap,
  from: Point,
  to: Point,
  holding: ReadonlySet<string>,
  taken: ReadonlySet<string>,
): PathResult {
  const maze = mazeOf(map);
  const direct = findInventoryPath(maze, from, to, { holding });
  if (direct.outcome !== 'locked') return direct;
  const keys = new Set(maze.doors.flatMap(({ opensWith }) => opensWith));
  let pickups: Pickup[] = map.objects
    .filter((object) => object.type === 'item' && keys.has(object.id) && !taken.has(object.id) && !chestOf(map, object))
    .map(({ x, y, id }) => ({ x, y, item: id }));
  for (const spare of pickups) {
    const others = pickups.filter((pickup) => pickup !== spare);
    if (doorsInTheWay({ ...maze, pickups: others }, from, to, holding)?.length === 0) pickups = others;
  }
  return findInventoryPath({ ...maze, pickups }, from, to, { holding });
}

/** The locations to pass through, without `from`, by the fewest exits. */
function journey(maps: WorldMaps, from: string, to: string): string[] | undefined {
  const ways = new Map<string, string[]>([[from, []]]);
  for (const [id, way] of ways) {
    if (id === to) return way;
    for (const next of maps.get(id)?.location.connections ?? [])
      if (!ways.has(next) && maps.has(next)) ways.set(next, [...way, next]);
  }
  return undefined;
}

function shutBy(world: World, { lock, opensWith }: LockedCell): Fault {
  return { missing: opensWith.filter((id) => id !== lock.id), message: describeLock(world, lock) };
}

function explain(world: World, result: PathResult): Fault {
  if (result.outcome === 'locked') return shutBy(world, result.doors[0] as LockedCell);
  return { missing: [], message: result.outcome === 'gaveUp' ? 'the search gave up' : 'walls cut it off' };
}

/** Walks the steps in order on the real maps. A key that lies on the same map as its door is fetched on the way. */
export function walk(
  world: World,
  maps: WorldMaps,
  start: { locationId: string; holding?: Iterable<string> },
  steps: readonly Step[],
): Walk {
  const first = maps.get(start.locationId);
  if (!first) throw new Error(`There is no map of ${start.locationId}.`);
  let map = first;
  let here = map.ground.start;
  const holding = new Set(start.holding);
  const taken = new Set(holding);
  const legs: Leg[] = [];
  const gain = (ids: readonly string[]): void => {
    for (const id of ids) {
      holding.add(id);
      taken.add(id);
    }
  };

  /** Null on arrival. */
  function go(step: number, objectId: string): Fault | null {
    const object = map.objects.find(({ id }) => id === objectId) as MapObject;
    const result = pathOn(map, here, object, holding, taken);
    if (result.outcome !== 'found') return explain(world, result);
    const chest = chestOf(map, object);
    const [lid] = chest ? lockedCells(chest) : [];
    if (lid && !opens(lid, holding)) return shutBy(world, lid);
    legs.push({ step, locationId: map.location.id, waypoints: result.waypoints, length: result.length });
    gain(result.collected);
    here = object;
    // A lock stays open for a player who later hands over its key.
    if (object.type === 'door' || chest || object.lockId) holding.add(object.lockId ?? object.id);
    return null;
  }

  function take(step: number, to: string): Fault | null {
    const id = find(world, 'item', to)?.holderId ?? to;
    const home = maps.get(id) ?? [...maps.values()].find(({ objects }) => objects.some((object) => object.id === id));
    const way = home && journey(maps, map.location.id, home.location.id);
    if (!way) return { missing: [], message: home ? 'no exits lead there' : 'it is on no map' };
    for (const next of way) {
      const fault = go(step, next);
      if (fault) return fault;
      const left = map.location.id;
      map = maps.get(next) as LocationMap;
      here = map.objects.find((object) => object.id === left) ?? map.ground.start;
    }
    return maps.has(id) ? null : go(step, id);
  }

  for (const [step, { to, gains = [], loses = [] }] of steps.entries()) {
    const fault = take(step, to);
    if (fault) {
      const message = `Cannot reach ${nameOf(world, to)} from ${quoted(map.location.name)}: ${fault.message}.`;
      return {
        legs,
        holding: [...holding],
        stopped: { step, locationId: map.location.id, missing: fault.missing, message },
      };
    }
    gain(find(world, 'item', to) ? [to, ...gains] : gains);
    for (const id of loses) holding.delete(id);
  }
  return { legs, holding: [...holding], stopped: null };
}
