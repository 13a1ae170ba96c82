import type { Call, Routine } from '../../algorithms/behavior/compile.ts';
import { mapFileName, TILESET_FILE, type TiledMap } from '../../domain/format/maps.ts';
import { levelOf } from '../../domain/maps/levels/generate.ts';
import type { LevelStyle } from '../../domain/maps/levels/level.ts';
import type { WorldMaps } from '../../domain/maps/location-map.ts';
import { routesOf } from '../../domain/maps/routes.ts';
import { levelToTiled, splitTiled, toTiled } from '../../domain/maps/tiled/write.ts';
import { tilesetImage } from '../../domain/maps/tileset-image.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import type { World } from '../../domain/world/world.ts';

export function mapFilesOf(world: World, maps: WorldMaps, levelStyle: LevelStyle): [string, Buffer][] {
  const files = [...maps].flatMap(([id, map]) => {
    const file = (part: Parameters<typeof mapFileName>[1], tiled: TiledMap): [string, Buffer] => [
      mapFileName(id, part),
      Buffer.from(`${JSON.stringify(tiled)}\n`),
    ];
    const { ground, objects } = splitTiled(toTiled(map));
    const level = levelOf(world, map.location, levelStyle);
    return [file('ground', ground), file('objects', objects), ...(level ? [file('level', levelToTiled(level))] : [])];
  });
  return [...files, [TILESET_FILE, Buffer.from(tilesetImage())]];
}

/** An action that follows a route gets its waypoints after the location's id, each as `x,y`. */
export function withWaypoints(routines: readonly Routine[], profile: GameProfile, maps: WorldMaps): Routine[] {
  const routed = (call: Call): Call => {
    const kind = profile.actions.find(({ name }) => name === call.name)?.route;
    const map = kind && maps.get(call.args[0] ?? '');
    const route = map && routesOf(map.ground, map.objects).find((each) => each.kind === kind);
    return route ? { ...call, args: [...call.args, ...route.waypoints.map(({ x, y }) => `${x},${y}`)] } : call;
  };
  return routines.map(({ when, perform }) => ({ when, perform: perform.map(routed) }));
}
