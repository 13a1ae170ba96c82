import type { Context } from '../../domain/canon/rule.ts';
import { type Admission, admit, audit, type Objections, type Proposal } from '../../domain/canon/validator.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import { batchesOf } from '../../domain/world/groups.ts';
import { entitiesOf, type World } from '../../domain/world/world.ts';
import { mapInTurns } from '../../platform/turns.ts';

// The rules are pure, and a large cast would hold the event loop for a second. Each slice first sets the index to its
// own world, so whatever uses the same gate in between cannot change the result.

const PROPOSALS_A_SLICE = 25;
const ENTITIES_A_SLICE = 100;

export async function admitByRules(
  start: World,
  proposals: readonly Proposal[],
  context: Context,
  objections: Objections,
): Promise<Admission> {
  let world = start;
  const parts = await mapInTurns(batchesOf(proposals, PROPOSALS_A_SLICE), (slice) => {
    const part = admit(world, slice, context, objections);
    world = part.world;
    return { violations: part.violations, accepted: part.accepted };
  });
  return {
    world,
    violations: parts.flatMap(({ violations }) => violations),
    accepted: parts.flatMap(({ accepted }) => accepted),
  };
}

export async function auditByRules(
  world: World,
  context: Omit<Context, 'occasion'>,
  objections: Objections,
): Promise<Violation[]> {
  const slices = batchesOf(entitiesOf(world), ENTITIES_A_SLICE);
  return (await mapInTurns(slices, (entities) => audit(world, context, objections, entities))).flat();
}
