import type { Point } from '../../algorithms/navigation/grid.ts';
import type { RouteKind as RouteKindName, TiledMap } from '../../domain/format/maps.ts';
import { checkMap } from '../../domain/maps/check.ts';
import {
  type LocationMap as MapShape,
  mapsOf,
  shownMaps,
  type TeamMaps,
  type WorldMaps,
} from '../../domain/maps/location-map.ts';
import type { MapObject as ObjectShape } from '../../domain/maps/objects.ts';
import { pictureOfGround } from '../../domain/maps/picture.ts';
import { type QuestWalk, questWalker } from '../../domain/maps/quest-walks.ts';
import { MAX_TURN, type Route as RouteShape, routesOf } from '../../domain/maps/routes.ts';
import { toTmx } from '../../domain/maps/tiled/tmx.ts';
import { toEditableTiled } from '../../domain/maps/tiled/write.ts';
import { TILE, TILESET } from '../../domain/maps/tiles.ts';
import { tilesetImage } from '../../domain/maps/tileset-image.ts';
import type { World } from '../../domain/world/world.ts';
import { presentProofs } from '../../features/gate/proof/proof.ts';
import { loadTeamMaps } from '../../features/maps/team-maps.ts';
import type { Platform } from '../../platform/platform.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { can } from '../permissions.ts';
import type { View } from '../view.ts';
import { Entity, Location } from './entity.ts';
import { entityIn } from './world.ts';

interface LoadedMaps {
  readonly team: TeamMaps;
  readonly maps: WorldMaps;
  readonly shown: WorldMaps;
  walks(): Promise<QuestWalk[]>;
}

function loadMaps(platform: Platform, world: World, team: TeamMaps): LoadedMaps {
  const maps = mapsOf(world, team);
  let walks: Promise<QuestWalk[]> | undefined;
  return {
    team,
    maps,
    shown: shownMaps(world, maps),
    walks: () => (walks ??= presentProofs(platform, world).then((proofs) => proofs.flatMap(questWalker(world, maps)))),
  };
}

export const loadedMapsOf = batched(async ({ app }, worlds: readonly World[]) => {
  const team = await loadTeamMaps(app.db);
  const loaded = new Map<World, LoadedMaps>();
  for (const world of new Set(worlds)) loaded.set(world, loadMaps(app, world, team));
  return worlds.map((world) => loaded.get(world) as LoadedMaps);
});

export const Cell = builder.objectRef<Point>('Cell').implement({
  description: 'One tile of a map.',
  fields: (t) => ({
    x: t.exposeInt('x', { description: 'Its column, from 0 at the left.' }),
    y: t.exposeInt('y', { description: 'Its row, from 0 at the top.' }),
  }),
});

export const MapFormat = builder.enumType('MapFormat', {
  description: "One of Tiled's file formats.",
  values: { TMX: { value: 'tmx', description: 'XML.' }, TMJ: { value: 'tmj', description: 'JSON.' } },
});

export const writeAs = (format: 'tmx' | 'tmj', map: TiledMap): string =>
  format === 'tmx' ? toTmx(map) : `${JSON.stringify(map)}\n`;

export const PICTURE = 'Layers to draw, bottom first: for each cell, row by row, a tile of `tileset`, or 0 for none.';

const MapObjectType = builder.enumType('MapObjectType', {
  description: 'What stands on a map.',
  values: {
    EXIT: { value: 'exit', description: 'The road to another location.' },
    DOOR: { value: 'door', description: 'A quest lock that shuts a room.' },
    CHEST: {
      value: 'chest',
      description: 'A quest lock that is drawn as a chest, since the map had no room left for a door.',
    },
    ITEM: { value: 'item', description: 'An item that nobody carries.' },
    NPC: { value: 'npc', description: 'One of the cast, at their post.' },
    VASSAL: { value: 'vassal', description: 'Someone to hire.' },
  },
});

const MapObject = builder.objectRef<ObjectShape & { view: View; shipped: boolean }>('MapObject').implement({
  description: 'A part of the story at its place on a map.',
  fields: (t) => ({
    type: t.expose('type', { type: MapObjectType, description: 'What it is.' }),
    name: t.exposeString('name', { description: 'What players call it, or where an exit leads.' }),
    entityId: t.exposeID('id', { description: 'The id of `entity`.' }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'The person, item or quest lock, or the location that an exit leads to.',
      resolve: ({ view, id }) => entityIn(view, id),
    }),
    x: t.exposeInt('x', { description: 'Its column.' }),
    y: t.exposeInt('y', { description: 'Its row.' }),
    width: t.int({ description: "In cells. Only a team's door is over 1.", resolve: ({ width = 1 }) => width }),
    height: t.int({ description: 'In cells.', resolve: ({ height = 1 }) => height }),
    tile: t.int({ description: 'The tile of `tileset` that pictures it.', resolve: ({ type }) => TILE[type] }),
    shipped: t.exposeBoolean('shipped', { description: 'False while its chapter has yet to open.' }),
  }),
});

const RouteKind = builder.enumType('RouteKind', {
  description: 'Who a route is for.',
  values: {
    PATROL: { value: 'patrol', description: 'A round that ends where it began.' },
    CARAVAN: { value: 'caravan', description: 'Across the map from an exit, with turns that a cart can take.' },
    FLIGHT: { value: 'flight', description: 'Across the map in wide curves, over whatever is not tall.' },
  } satisfies Record<string, { value: RouteKindName; description: string }>,
});

const Route = builder.objectRef<RouteShape>('Route').implement({
  description: 'Straight sections with a limit on each turn.',
  fields: (t) => ({
    kind: t.expose('kind', { type: RouteKind, description: 'Who it is for.' }),
    maxTurn: t.int({ description: 'The sharpest turn allowed, in degrees.', resolve: ({ kind }) => MAX_TURN[kind] }),
    waypoints: t.expose('waypoints', { type: [Cell], description: 'The ends of its sections.' }),
  }),
});

const LocationMap = builder
  .objectRef<MapShape & { view: View; shown: MapShape; imported: boolean }>('LocationMap')
  .implement({
    description: "A location seen from above. A past week's is drawn on the team's present maps.",
    fields: (t) => ({
      imported: t.exposeBoolean('imported', { description: "Whether it is the team's own, and not generated." }),
      width: t.int({ description: 'In cells.', resolve: ({ ground }) => ground.grid.width }),
      height: t.int({ description: 'In cells.', resolve: ({ ground }) => ground.grid.height }),
      picture: t.field({
        type: t.listRef(t.listRef('Int')),
        description: `${PICTURE} A map with the team's own tiles is pictured as floor and wall.`,
        resolve: ({ ground }) => pictureOfGround(ground),
      }),
      start: t.field({
        type: Cell,
        description: 'Where a player appears who did not come through an exit.',
        resolve: ({ ground }) => ground.start,
      }),
      objects: t.field({
        type: [MapObject],
        description: 'What the story has here.',
        resolve: ({ view, objects, shown }) =>
          objects.map((object) => ({ ...object, view, shipped: shown.objects.includes(object) })),
      }),
      routes: t.field({
        type: [Route],
        description: 'Its patrol, caravan and flight. One that does not fit is left out.',
        resolve: ({ ground, shown }) => routesOf(ground, shown.objects),
      }),
      faults: t.stringList({
        description: 'Where it disagrees with the story. Any fault stops publication.',
        resolve: (map) => checkMap(map.view.world, map),
      }),
      file: t.string({
        description:
          'The text of one Tiled file with the ground and the shipped objects, fit to edit and import again.',
        args: { format: t.arg({ type: MapFormat, required: true, description: 'Which format.' }) },
        resolve: ({ shown }, { format }) => writeAs(format, toEditableTiled(shown)),
      }),
    }),
  });

builder.objectField(Location, 'map', (t) =>
  t.field({
    type: LocationMap,
    description: 'Its tile map.',
    async resolve({ view, id }, _args, context) {
      const { maps, shown, team } = await loadedMapsOf(context, view.whole);
      const map = (can(context.caller, 'secrets') ? maps : shown).get(id) as MapShape;
      return { ...map, view, shown: shown.get(id) as MapShape, imported: team.grounds.has(id) };
    },
  }),
);

const Tileset = builder.objectRef<typeof TILESET>('Tileset').implement({
  description: 'Square tiles in one image, numbered from 1, row by row.',
  fields: (t) => ({
    fileName: t.exposeString('image', { description: "The image's name in packages, and beside exported maps." }),
    image: t.string({
      description: 'The PNG, as a data URL.',
      resolve: () => `data:image/png;base64,${Buffer.from(tilesetImage()).toString('base64')}`,
    }),
    tileSize: t.exposeInt('tilewidth', { description: 'In pixels.' }),
    columns: t.exposeInt('columns', { description: 'Tiles in a row of the image.' }),
  }),
});

builder.queryField('tileset', (t) =>
  t.field({
    type: Tileset,
    description: "World Forge's own tiles, in which maps and levels are pictured.",
    authScopes: { can: 'read' },
    resolve: () => TILESET,
  }),
);
