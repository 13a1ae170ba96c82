import type { Violation } from '../../domain/canon/violation.ts';
import { labelOf } from '../../domain/world/label.ts';
import { findEntity, type World } from '../../domain/world/world.ts';
import { Failure, type Remedy, type Sentence, say, subject } from '../../platform/failure.ts';

const LONGEST_LABEL = 60;

export function entitySubject(world: World | undefined, identity: string): Sentence {
  const entity = world && findEntity(world, identity);
  const label = entity ? labelOf(world, entity) : null;
  return subject(
    'ENTITY',
    identity,
    label && label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}…` : label,
  );
}

/** What is wrong, and with which truth, without a full stop. */
export const objectionOf = ({ message, truthKey }: Violation): Sentence =>
  say`${message.replace(/\.$/, '')}${truthKey ? say` (${subject('TRUTH', truthKey)})` : ''}`;

/** The failure that tells a person of the first violation, and how to mend it. */
export function refusal(
  violations: readonly Violation[],
  fix: string | Sentence,
  world?: World,
  remedy?: Remedy,
): Failure {
  const [first] = violations;
  if (!first) return new Failure('REFUSED', fix, { remedy });
  const { code, identity, findingId } = first;
  const where = identity ? say` in ${entitySubject(world, identity)}` : '';
  const more = violations.length > 1 ? ` (and ${violations.length - 1} more)` : '';
  return new Failure('REFUSED', say`${subject('RULE', code)}${where}: ${objectionOf(first)}${more}. ${fix}`, {
    remedy: remedy ?? (findingId ? { action: 'OVERRULE_JUDGE', subjectId: findingId } : null),
  });
}
