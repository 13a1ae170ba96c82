import type { Grounded } from '../../domain/plot/grounds.ts';
import { GROUNDED_FIELD } from '../../domain/plot/grounds.ts';
import { quotedLabel } from '../../domain/world/label.ts';
import type { World } from '../../domain/world/world.ts';
import type { Remedy } from '../../platform/failure.ts';
import { Failure } from '../../platform/failure.ts';

/** Stops stale text from reaching players. `fix` says what a person can do about it there. */
export function refuseStaleText(
  world: World,
  [first, ...more]: readonly Grounded[],
  fix: string,
  remedy: Remedy,
): void {
  if (!first) return;
  const others = more.length > 0 ? ` (${more.length} more ${more.length > 1 ? 'texts are' : 'text is'} stale.)` : '';
  throw new Failure(
    'STALE_TEXT',
    `The ${GROUNDED_FIELD[first.type]} of ${quotedLabel(world, first)} was written before something that it rests on changed.${others} ${fix}`,
    { remedy },
  );
}
