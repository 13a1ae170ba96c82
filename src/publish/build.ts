import { provedMaps } from '../atlas/proved-maps.ts';
import { loadTeamMaps } from '../atlas/team-maps.ts';
import type { Violation } from '../canon/violation.ts';
import type { Gate } from '../gate/gate.ts';
import { rememberSpots } from '../maps/location-map.ts';
import type { Transaction } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import type { Season } from '../seasons/season.ts';
import type { World } from '../world/world.ts';
import { contentFilesOf } from './content.ts';

/** Content that the gate has passed as a whole. Only this can be released. */
export interface Build {
  /** Store this one: it remembers where things stand on the maps. */
  readonly world: World;
  readonly files: ReadonlyMap<string, Buffer>;
  /** The canon that it was checked against. */
  readonly canonVersion: number;
}

export function refusal(violations: readonly Violation[], fix: string): Failure {
  const more = violations.length > 1 ? ` (and ${violations.length - 1} more)` : '';
  const [first] = violations;
  const where = first?.identity ? ` in ${first.identity}` : '';
  return new Failure('REFUSED', `${first?.code}${where}: ${first?.message.replace(/\.$/, '')}${more}. ${fix}`);
}

/** Checks everything again, whoever wrote or approved it, and makes the files. */
export async function buildPackage(
  db: Transaction,
  gate: Gate,
  season: Season,
  unmapped: World,
  canonVersion: number,
): Promise<Build> {
  const violations = await gate.audit(unmapped);
  if (violations.length > 0) throw refusal(violations, 'Nothing was published: edit or revise it first.');
  const teamMaps = await loadTeamMaps(db);
  const world = rememberSpots(unmapped, provedMaps(unmapped, teamMaps));
  const files = contentFilesOf(world, { profile: season.profile, language: season.brief.language, teamMaps });
  return { world, files, canonVersion };
}
