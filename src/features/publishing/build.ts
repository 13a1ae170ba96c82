import { withoutSpentConversations, withSettledConversations } from '../../domain/conversations/settle.ts';
import type { TeamMaps } from '../../domain/maps/location-map.ts';
import { rememberSpots } from '../../domain/maps/location-map.ts';
import { outlined } from '../../domain/story/main-plot.ts';
import type { World } from '../../domain/world/world.ts';
import type { Platform } from '../../platform/platform.ts';
import { inTurn } from '../../platform/turns.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import type { Gate } from '../gate/gate.ts';
import { presentProofs } from '../gate/proof/proof.ts';
import { recordSoftLocks, type StandingSoftLock } from '../gate/proof/soft-locks.ts';
import { refusal } from '../gate/refusal.ts';
import { loreVersion } from '../lore/library.ts';
import { provedMaps } from '../maps/proved-maps.ts';
import { loadTeamMaps } from '../maps/team-maps.ts';
import { passedAssets } from '../snapshots/proposals.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { contentFilesOf, withDecisionsIn } from './content.ts';
import { type Translating, translateForRelease, withStringsFiles } from './strings.ts';
import { findLatestPackage } from './version.ts';

/** Content that the gate has passed as a whole. Only this can be released. */
export interface Build {
  /** Store this one: it remembers where things stand on the maps. */
  readonly world: World;
  readonly files: ReadonlyMap<string, Buffer>;
  /** It can be staged with any, and released with none that blocks. */
  readonly softLocks: readonly StandingSoftLock[];
  /** The canon and the lore that it was checked against. */
  readonly canonVersion: number;
  /** The passed translations, maps and levels that it was made with. */
  readonly assets: string;
  readonly loreVersion: number;
}

export function softLocksOf(platform: Platform, world: World): Promise<StandingSoftLock[]> {
  return recordSoftLocks(platform, world, async () => {
    const latest = await findLatestPackage(platform.db);
    return latest && loadWorld(platform.db, latest.snapshotId);
  });
}

/** A package's files, the manifest aside. Nothing is checked here. */
export async function filesOf(
  platform: Platform,
  season: Season,
  world: World,
  teamMaps: TeamMaps,
): Promise<Build['files']> {
  const files = await contentFilesOf(world, { profile: season.profile, language: season.brief.language, teamMaps });
  return (await withStringsFiles(platform, season, { world, files })).files;
}

/** Checks everything again, whoever wrote or approved it, and makes the files. Only `translating` asks a model. */
export async function buildPackage(
  platform: Platform,
  gate: Gate,
  season: Season,
  stored: World,
  canonVersion: number,
  translating?: Translating,
): Promise<Build> {
  const { db } = platform;
  // The chapters of an earlier release get their beats.
  const unspent = await inTurn(() => withoutSpentConversations(outlined(stored)));
  const unmapped = await inTurn(() => withSettledConversations(unspent, season.profile));
  const checked = { canonVersion, loreVersion: await loreVersion(db) };
  const violations = await gate.audit(unmapped);
  if (violations.length > 0) throw refusal(violations, 'Nothing was published: edit or revise it first.', unmapped);
  const softLocks = await softLocksOf(platform, unmapped);
  const assets = await passedAssets(db);
  const teamMaps = await loadTeamMaps(db);
  const world = rememberSpots(unmapped, await provedMaps(unmapped, teamMaps, await presentProofs(platform, unmapped)));
  if (translating) await translateForRelease(platform, season, world, translating);
  return { world, softLocks, files: await filesOf(platform, season, world, teamMaps), ...checked, assets };
}

export async function rebuildPackage(
  platform: Platform,
  season: Season,
  world: World,
  translating?: Translating,
): Promise<Build> {
  const { gate, storedVersion } = await openEditGate(platform, season, world);
  return buildPackage(platform, gate, season, world, storedVersion, translating);
}

/** For a world that differs from the build's only in its tallies, which no check reads. */
export const withTalliesOf = (build: Build, world: World): Build => ({
  ...build,
  world,
  files: withDecisionsIn(build.files, world),
});
