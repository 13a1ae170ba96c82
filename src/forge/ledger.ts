import type { Violation } from '../canon/violation.ts';
import type { WritingRecord } from '../seasons/approvals.ts';
import type { Attempt } from './commission.ts';

export type Outcome = 'ACCEPTED' | 'REPAIRED' | 'REFUSED';

/** Each try with what became of it. A refused try is REPAIRED if a later one for the same order was accepted. */
export function outcomesOf(ledger: readonly Attempt[]): (Attempt & { status: Outcome })[] {
  const orderOf = ({ pass, identity }: Attempt): string => `${pass} ${identity}`;
  const accepted = new Set(ledger.filter(({ violations }) => violations.length === 0).map(orderOf));
  return ledger.map((attempt) => {
    if (attempt.violations.length === 0) return { ...attempt, status: 'ACCEPTED' };
    return { ...attempt, status: accepted.has(orderOf(attempt)) ? 'REPAIRED' : 'REFUSED' };
  });
}

/** Why each order that was never filled was refused the last time. */
export function finalRefusals(ledger: readonly Attempt[]): Violation[] {
  const refused = outcomesOf(ledger).filter(({ status }) => status === 'REFUSED');
  return [...new Map(refused.map(({ identity, violations }) => [identity, violations])).values()].flat();
}

export function writingRecord(ledger: readonly Attempt[]): WritingRecord {
  return {
    answers: ledger.length,
    accepted: ledger.filter(({ violations }) => violations.length === 0).length,
    refusals: storable(finalRefusals(ledger)),
  };
}

/** As JSON that PostgreSQL takes. A refused answer can hold a NUL or half a surrogate pair, which it does not. */
export function storable(value: object): object {
  return JSON.parse(
    JSON.stringify(value, (_key, field) =>
      typeof field === 'string' ? field.replace(/[\0\p{Cs}]/gu, '\uFFFD') : field,
    ),
  );
}
