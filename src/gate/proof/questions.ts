import { intentionsOf } from '../../director/intent/one-player.ts';
import { playbookOf } from '../../director/intent/playbook.ts';
import type { Board } from '../../story/proof/board.ts';
import { stateFor, taskOf } from '../../story/proof/compile.ts';
import { exportPddl } from '../../story/proof/export-pddl.ts';
import { type Link, linksOf } from '../../story/proof/links.ts';
import { mediateAction } from '../../story/proof/mediate-action.ts';
import { type Breach, mediateChange } from '../../story/proof/mediate-change.ts';
import { playThrough, proveQuests } from '../../story/proof/prove.ts';
import { searchSoftLocks } from '../../story/proof/soft-locks.ts';

/** The first of a run of boards that may not follow the one before it. */
function firstBreach(boards: readonly Board[], inPlay: readonly string[]): { step: number; breaches: Breach[] } | null {
  for (let step = 0; step + 1 < boards.length; step++) {
    const breaches = mediateChange(boards[step] as Board, boards[step + 1] as Board, inPlay);
    if (breaches.length > 0) return { step, breaches };
  }
  return null;
}

function links(board: Board, key: string): Link[] {
  const proof = playThrough(board).find(({ questKey, verdict }) => questKey === key && verdict === 'solvable');
  return proof ? linksOf(proof.stage, key, stateFor(taskOf(proof.stage), proof.start), proof.plan) : [];
}

/** All that may take a search. Arguments and answers are plain data, so that they can cross to another thread. */
export const QUESTIONS = {
  proveQuests,
  firstBreach,
  links,
  searchSoftLocks,
  mediateAction,
  exportPddl,
  playbookOf,
  intentionsOf,
};
export type Questions = typeof QUESTIONS;
