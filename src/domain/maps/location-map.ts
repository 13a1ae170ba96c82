import type { Location } from '../entities/entity.ts';
import { visibleIn } from '../world/visible.ts';
import { apply, findEntity, type World } from '../world/world.ts';
import { generateGround } from './ground/generate.ts';
import type { Ground } from './ground/ground.ts';
import { DUNGEON_STYLE } from './levels/examples.ts';
import type { LevelStyle } from './levels/level.ts';
import { type MapObject, placeObjects } from './objects.ts';

/** What a team has brought. */
export interface TeamMaps {
  /** By location id. Every other location gets a generated one. */
  readonly grounds: ReadonlyMap<string, Ground>;
  readonly levelStyle: LevelStyle;
}

export const NO_TEAM_MAPS: TeamMaps = { grounds: new Map(), levelStyle: DUNGEON_STYLE };

export interface LocationMap {
  readonly location: Location;
  readonly ground: Ground;
  readonly objects: readonly MapObject[];
}

/** By location id. */
export type WorldMaps = ReadonlyMap<string, LocationMap>;

export function mapOf(world: World, location: Location, { grounds }: TeamMaps): LocationMap {
  const ground = grounds.get(location.id) ?? generateGround(location, world.story.counts);
  return { location, ground, objects: placeObjects(world, location, ground) };
}

/** With the items and locks of the chapters that have yet to open, whose places are kept for them. */
export function mapsOf(world: World, team: TeamMaps): WorldMaps {
  return new Map(world.locations.map((location) => [location.id, mapOf(world, location, team)]));
}

/** The maps as players get them this week. */
export function shownMaps(world: World, maps: WorldMaps): WorldMaps {
  const visible = visibleIn(world);
  const shown = ({ id }: MapObject): boolean => findEntity(visible, id) !== undefined;
  return new Map([...maps].map(([id, map]) => [id, { ...map, objects: map.objects.filter(shown) }]));
}

/** The same world, remembering where everything stands. It gives the same maps, and so does a rollback to it. */
export function rememberSpots(world: World, maps: WorldMaps): World {
  const cells = ({ objects }: LocationMap): Record<string, [number, number]> =>
    Object.fromEntries(objects.map(({ id, x, y }) => [id, [x, y]]));
  const spots = Object.fromEntries([...maps].map(([id, map]) => [id, cells(map)]));
  return apply(world, { put: [{ ...world.story, spots }] });
}
