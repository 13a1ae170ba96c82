import type { Violation } from '../canon/violation.ts';
import type { Gate } from '../gate/gate.ts';
import { Failure } from '../platform/failure.ts';
import type { Season } from '../seasons/season.ts';
import type { World } from '../world/world.ts';
import { contentFilesOf } from './content.ts';

/** Content that the gate has passed as a whole. Only this can be released. */
export interface Build {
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
export async function buildPackage(gate: Gate, season: Season, world: World, canonVersion: number): Promise<Build> {
  const violations = await gate.audit(world);
  if (violations.length > 0) throw refusal(violations, 'Nothing was published: edit or revise it first.');
  const files = contentFilesOf(world, { profile: season.profile, language: season.brief.language });
  return { world, files, canonVersion };
}
