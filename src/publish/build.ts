import { provedMaps } from '../atlas/proved-maps.ts';
import { loadTeamMaps } from '../atlas/team-maps.ts';
import type { Canon } from '../canon/truth.ts';
import type { Violation } from '../canon/violation.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { type Gate, openGate } from '../gate/gate.ts';
import { proveWorld } from '../gate/proof/proof.ts';
import { rememberSpots } from '../maps/location-map.ts';
import type { Transaction } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import type { Platform } from '../platform/platform.ts';
import type { Season } from '../seasons/season.ts';
import type { Glossary } from '../world/glossary.ts';
import { labelOf } from '../world/label.ts';
import { findEntity, type World } from '../world/world.ts';
import { contentFilesOf } from './content.ts';
import { stringFilesOf } from './strings.ts';

/** Content that the gate has passed as a whole. Only this can be released. */
export interface Build {
  /** Store this one: it remembers where things stand on the maps. */
  readonly world: World;
  readonly files: ReadonlyMap<string, Buffer>;
  /** The canon that it was checked against. */
  readonly canonVersion: number;
}

export function refusal(violations: readonly Violation[], fix: string, world?: World): Failure {
  const more = violations.length > 1 ? ` (and ${violations.length - 1} more)` : '';
  const [first] = violations;
  const entity = world && findEntity(world, first?.identity ?? '');
  const where = entity
    ? ` in "${labelOf(world, entity).slice(0, 60)}"`
    : first?.identity
      ? ` in ${first.identity}`
      : '';
  return new Failure('REFUSED', `${first?.code}${where}: ${first?.message.replace(/\.$/, '')}${more}. ${fix}`);
}

/** Checks everything again, whoever wrote or approved it, and makes the files. */
export async function buildPackage(
  platform: Platform,
  gate: Gate,
  season: Season,
  unmapped: World,
  canonVersion: number,
): Promise<Build> {
  const { db } = platform;
  const violations = await gate.audit(unmapped);
  if (violations.length > 0) throw refusal(violations, 'Nothing was published: edit or revise it first.');
  const teamMaps = await loadTeamMaps(db);
  const world = rememberSpots(unmapped, await provedMaps(unmapped, teamMaps, await proveWorld(platform, unmapped)));
  const files = contentFilesOf(world, { profile: season.profile, language: season.brief.language, teamMaps });
  return { world, files: new Map([...files, ...(await stringFilesOf(db, season, world))]), canonVersion };
}

/** The canon as it stands for a world, which may be a held week that tells a secret. */
export async function canonFor(db: Transaction, world: World): Promise<{ canon: Canon; storedVersion: number }> {
  const { canonVersion: storedVersion } = await db.world.findFirstOrThrow();
  return {
    canon: await loadCanon(
      db,
      world.story.revelations.map(({ truthKey }) => truthKey),
    ),
    storedVersion,
  };
}

/** The gate for a world that no writer is at work on, with the canon that it holds. */
export async function openEditGate(
  platform: Platform,
  { id: seasonId, brief, profile }: Pick<Season, 'id' | 'brief' | 'profile'>,
  world: World,
  glossaryFor?: (canon: Canon) => Promise<Glossary>,
): Promise<{ gate: Gate; canon: Canon; storedVersion: number }> {
  const { canon, storedVersion } = await canonFor(platform.db, world);
  const { week } = world.story;
  const glossary = await glossaryFor?.(canon);
  const gate = await openGate(platform, { seasonId, brief, profile, week, mode: 'edit', canon, glossary });
  return { gate, canon, storedVersion };
}

export async function rebuildPackage(platform: Platform, season: Season, world: World): Promise<Build> {
  const { gate, storedVersion } = await openEditGate(platform, season, world);
  return buildPackage(platform, gate, season, world, storedVersion);
}
