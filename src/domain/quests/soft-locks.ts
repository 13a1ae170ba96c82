import { atomsOf, findDeadEnd } from '../../algorithms/planning/index.ts';
import { finishing, openingProgress, placeIn, standingAt, stateFor, taskOf } from './compile.ts';
import { type Fault, faultsInPlay } from './faults.ts';
import { interned, playThrough } from './prove.ts';
import { type Scenario, scenarioOf } from './scenario.ts';
import { sliceFor } from './slice.ts';
import { type Step, stepOf } from './steps.ts';

export interface SoftLockSearch {
  /** Steps that the rules allow, after which the quest cannot be finished. Null if none was found. */
  readonly softLock: { readonly wayIn: readonly Step[]; readonly faults: readonly Fault[] } | null;
  /** With a soft lock: no shorter way into one exists. Without: there is none. False if the budget left that open. */
  readonly exhaustive: boolean;
}

/**
 * Tries everything that a player can do in a quest and in those that share its props or informers, from before the first
 * of them: the key may be wasted a chapter early. Null for a quest that is not proved.
 */
export function searchSoftLocks(scenario: Scenario, key: string): SoftLockSearch | null {
  const proofs = playThrough(scenario);
  if (!proofs.some(({ questKey, verdict }) => questKey === key && verdict === 'solvable')) return null;
  const slice = interned(sliceFor(scenarioOf(scenario), key));
  const first = proofs.find(({ questKey }) => slice.quests.some((quest) => quest.key === questKey));
  const task = taskOf(slice);
  const state = stateFor(task, standingAt(openingProgress(slice), first?.startId ?? undefined));
  const { deadEnd, exhaustive } = findDeadEnd(task, { state, goal: finishing(task, key) });
  if (!deadEnd) return { softLock: null, exhaustive };
  const faults = faultsInPlay(slice, key, deadEnd.state, placeIn(atomsOf(task, deadEnd.state)));
  return { softLock: { wayIn: deadEnd.path.map(stepOf), faults }, exhaustive };
}
