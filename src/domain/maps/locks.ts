import type { Door, Maze } from '../../algorithms/navigation/maze.ts';
import { find, findEntity, type World } from '../world/world.ts';
import { cellsOf } from './ground/ground.ts';
import type { LocationMap } from './location-map.ts';
import { quoted } from './map-error.ts';
import type { MapObject } from './objects.ts';

export interface LockedCell extends Door {
  readonly lock: MapObject;
}

/** A lock opens to its key, to its fact, and to whoever has opened it before. */
export function lockedCells(lock: MapObject): LockedCell[] {
  const opensWith = [lock.id, lock.keyItemId, lock.factId].flatMap((id) => id ?? []);
  return cellsOf(lock).map((at) => ({ ...at, opensWith, lock }));
}

interface LockedMaze extends Maze {
  readonly doors: readonly LockedCell[];
}

const mazes = new WeakMap<LocationMap, LockedMaze>();

/** The ground with its doors. A chest is in nobody's way. */
export function mazeOf(map: LocationMap): LockedMaze {
  const doors = (): LockedCell[] => map.objects.filter(({ type }) => type === 'door').flatMap(lockedCells);
  const maze = mazes.get(map) ?? { grid: map.ground.grid, doors: doors() };
  mazes.set(map, maze);
  return maze;
}

export function nameOf(world: World, id: string): string {
  const entity = findEntity(world, id);
  return quoted(entity && 'name' in entity ? entity.name : (find(world, 'fact', id)?.text ?? id));
}

/** `"The gate" needs the item "Brass key"`. */
export function describeLock(world: World, { name, keyItemId, factId }: MapObject): string {
  const needs = [keyItemId && `the item ${nameOf(world, keyItemId)}`, factId && `the fact ${nameOf(world, factId)}`];
  return `${quoted(name)} ${keyItemId || factId ? `needs ${needs.filter(Boolean).join(' or ')}` : 'has no key'}`;
}
