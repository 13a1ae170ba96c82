import type { Violation } from '../../domain/canon/violation.ts';
import { labelOf } from '../../domain/world/label.ts';
import type { World } from '../../domain/world/world.ts';
import { findEntity } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';

/** The failure that tells a person of the first violation, and how to mend it. */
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
