import type { Objective } from '../entities/vocabulary.ts';

// The order of a quest's objectives, which the clients, the proofs and the ink and Yarn exports all keep.

/**
 * The indices of the objectives that must be met before this one can be.
 *
 * A journey and a delivery wait for all that are listed before them. A fight waits only for helpers and other witnesses,
 * since the foe may guard what an earlier objective needs. A fact, an item, an open lock and a hire wait for nothing:
 * a player may come by them on another quest.
 */
export function awaitedObjectives(objectives: readonly Objective[], index: number): number[] {
  const { verb, npcId: foeId } = objectives[index] ?? {};
  const isAwaited = (earlier: Objective): boolean => {
    if (verb !== 'defeat') return verb === 'reach' || verb === 'deliver';
    return earlier.verb === 'hire' || (earlier.verb === 'learn' && earlier.npcId !== null && earlier.npcId !== foeId);
  };
  return objectives.slice(0, index).flatMap((earlier, at) => (isAwaited(earlier) ? at : []));
}

/** An objective's verb, numbered if the quest has already sent the player to that location: `reach`, then `reach2`. */
export function numberedVerb(objectives: readonly Objective[], index: number): string {
  const { verb = '', locationId } = objectives[index] ?? {};
  if (verb !== 'reach') return verb;
  const visits = objectives.slice(0, index + 1).filter((each) => each.verb === verb && each.locationId === locationId);
  return visits.length > 1 ? `${verb}${visits.length}` : verb;
}
