import { intentionsOf } from '../../../domain/director/intent/one-player.ts';
import { playbookOf } from '../../../domain/director/intent/playbook.ts';
import { stateFor, taskOf } from '../../../domain/quests/compile.ts';
import { exportPddl } from '../../../domain/quests/export-pddl.ts';
import { type Link, linksOf } from '../../../domain/quests/links.ts';
import { mediateAction } from '../../../domain/quests/mediate-action.ts';
import { type Breach, mediateChange } from '../../../domain/quests/mediate-change.ts';
import { playThrough, proveQuests } from '../../../domain/quests/prove.ts';
import type { Scenario } from '../../../domain/quests/scenario.ts';
import { describeSoftLock, searchSoftLocks, softLocksAdded, softLocksIn } from '../../../domain/quests/soft-locks.ts';

/** The first of a run of scenarios that may not follow the one before it. */
function firstBreach(
  scenarios: readonly Scenario[],
  inPlay: readonly string[],
  refuseSoftLocks: boolean,
): { step: number; breaches: Breach[] } | null {
  for (let step = 0; step + 1 < scenarios.length; step++) {
    const [before, after] = [scenarios[step] as Scenario, scenarios[step + 1] as Scenario];
    const breaches = mediateChange(before, after, inPlay);
    for (const lock of refuseSoftLocks && breaches.length === 0 ? softLocksAdded(before, after) : [])
      breaches.push({ kind: 'softLock', questKey: lock.questKey, message: describeSoftLock(after, lock) });
    if (breaches.length > 0) return { step, breaches };
  }
  return null;
}

function links(scenario: Scenario, key: string): Link[] {
  const proof = playThrough(scenario).find(({ questKey, verdict }) => questKey === key && verdict === 'solvable');
  return proof ? linksOf(proof.stage, key, stateFor(taskOf(proof.stage), proof.start), proof.plan) : [];
}

/** All that may take a search. Arguments and answers are plain data, so that they can cross to another thread. */
export const QUESTIONS = {
  proveQuests,
  firstBreach,
  links,
  searchSoftLocks,
  softLocksIn,
  softLocksAdded,
  mediateAction,
  exportPddl,
  playbookOf,
  intentionsOf,
};
export type Questions = typeof QUESTIONS;
