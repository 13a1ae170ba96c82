import type { Violation } from '../../domain/canon/violation.ts';
import { storable } from '../../platform/database/stored-json.ts';
import type { WritingRecord } from '../snapshots/approvals.ts';
import type { Attempt } from './run-tasks.ts';

export type Outcome = 'ACCEPTED' | 'REPAIRED' | 'REFUSED';

/** Each try with what became of it. A refused try is REPAIRED if a later one for the same task was accepted. */
export function outcomesOf(attempts: readonly Attempt[]): (Attempt & { status: Outcome })[] {
  const taskOf = ({ pass, identity }: Attempt): string => `${pass} ${identity}`;
  const accepted = new Set(attempts.filter(({ violations }) => violations.length === 0).map(taskOf));
  return attempts.map((attempt) => {
    if (attempt.violations.length === 0) return { ...attempt, status: 'ACCEPTED' };
    return { ...attempt, status: accepted.has(taskOf(attempt)) ? 'REPAIRED' : 'REFUSED' };
  });
}

/** Why each task that was never filled was refused the last time. */
export function finalRefusals(attempts: readonly Attempt[]): Violation[] {
  const refused = outcomesOf(attempts).filter(({ status }) => status === 'REFUSED');
  return [...new Map(refused.map(({ identity, violations }) => [identity, violations])).values()].flat();
}

export function writingRecord(attempts: readonly Attempt[]): WritingRecord {
  return {
    answers: attempts.length,
    accepted: attempts.filter(({ violations }) => violations.length === 0).length,
    refusals: storable(finalRefusals(attempts)),
  };
}
