import { digest } from '../../algorithms/random/digest.ts';
import type { Location } from '../../domain/entities/entity.ts';
import { quoted } from '../../domain/maps/map-error.ts';
import { answersTo } from '../../domain/maps/objects.ts';
import { readTiledGround } from '../../domain/maps/tiled/read.ts';
import { find, type World } from '../../domain/world/world.ts';
import type { TeamMap, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { proveWorld } from '../gate/proof/proof.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { provedMaps } from './proved-maps.ts';
import { refusing } from './refusing.ts';
import { loadTeamMaps } from './team-maps.ts';

type Place = Pick<Location, 'id' | 'name' | 'gameKey'>;

async function worldsInUse(db: Transaction): Promise<World[]> {
  const seasons = await db.season.findMany({ where: { status: { in: ['DRAFT', 'LIVE'] } }, orderBy: { id: 'asc' } });
  return Promise.all(seasons.flatMap(({ headId }) => (headId ? loadWorld(db, headId) : [])));
}

function choose(places: readonly Place[], wanted: string, lack: string): Place {
  const distinct = [...new Map(places.map((place) => [place.id, place])).values()];
  const [place, other] = distinct.filter((each) => answersTo(each, wanted));
  if (place && !other) return place;
  const fault = place
    ? `${quoted(wanted)} names two locations, ${place.id} and ${other?.id}`
    : `${lack} ${quoted(wanted)}`;
  throw new Failure('LOCATION_NOT_FOUND', `${fault}: give the name or id of one location.`, {
    remedy: { action: 'LIST_MAPS' },
  });
}

interface MapImport {
  /** An id, name or game key. */
  readonly location: string;
  /** The text of a .tmx or .tmj file. */
  readonly content: string;
  readonly by: string;
}

/** Keeps a team's map only if the live season and the drafts can be walked on it. It ships with the next package. */
export async function importMap(platform: Platform, { location, content, by }: MapImport): Promise<TeamMap> {
  const { db, now } = platform;
  const worlds = await worldsInUse(db);
  const places = worlds.flatMap(({ locations }) => locations);
  const { id, name } = choose(places, location, 'No draft or live season has a location');
  const ground = refusing('INVALID_MAP', () => readTiledGround(content));
  const team = await loadTeamMaps(db);
  const grounds = new Map(team.grounds).set(id, ground);
  for (const world of worlds) {
    if (find(world, 'location', id)) await provedMaps(world, { ...team, grounds }, await proveWorld(platform, world));
  }
  const row = { locationName: name, source: content, digest: digest(content), importedBy: by, importedAt: now() };
  return db.teamMap.upsert({ where: { locationId: id }, create: { locationId: id, ...row }, update: row });
}

/** The location has a generated map again from the next package on. */
export async function removeMap({ db }: Platform, location: string): Promise<TeamMap> {
  const rows = await db.teamMap.findMany({ select: { locationId: true, locationName: true } });
  const current = (await worldsInUse(db)).flatMap(({ locations }) => locations);
  const places = rows.map(
    ({ locationId: id, locationName: name }) => current.find((place) => place.id === id) ?? { id, name, gameKey: null },
  );
  return db.teamMap.delete({ where: { locationId: choose(places, location, 'No map was imported for').id } });
}
