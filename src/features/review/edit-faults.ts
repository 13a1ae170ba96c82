import type { Violation } from '../../domain/canon/violation.ts';
import type { Unsoundness } from '../../domain/story/soundness.ts';
import type { World } from '../../domain/world/world.ts';
import { Failure, type Sentence, say, subject } from '../../platform/failure.ts';
import { objectionOf, refusal } from '../gate/refusal.ts';

export interface EditFault {
  readonly identity?: string | null | undefined;
  readonly field?: string | null | undefined;
  readonly words: string | Sentence;
}

/** A refusal that words the first of its faults, as suits one change. It keeps them all, for a file of many. */
export class FaultyEdit extends Failure {
  readonly faults: readonly EditFault[];

  constructor({ code, parts, remedy }: Failure, faults: readonly EditFault[]) {
    super(code, parts, { remedy });
    this.faults = faults;
  }
}

export function refuseUnsoundness(faults: readonly Unsoundness[]): void {
  const [first] = faults;
  if (!first) return;
  const all = faults.map(({ identity, message }) => ({ identity, words: message }));
  throw new FaultyEdit(new Failure('UNSOUND_EDIT', first.message), all);
}

export function refuseViolations(violations: readonly Violation[], world: World): void {
  if (violations.length === 0) return;
  // One text often breaks several rules at once.
  const seen = new Set<string>();
  const distinct = violations.filter(
    ({ identity, field, code }) => seen.size < seen.add(`${identity ?? code}.${field}`).size,
  );
  const all = distinct.map((violation) => ({
    ...violation,
    words: say`${subject('RULE', violation.code)}: ${objectionOf(violation)}.`,
  }));
  throw new FaultyEdit(refusal(violations, 'Nothing was changed.', world), all);
}
