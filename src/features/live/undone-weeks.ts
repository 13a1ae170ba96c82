import type { Package } from '../../platform/database/database.ts';

/**
 * The weeks that players no longer have, each with the rollback that undid it. `packages` are one season's, oldest
 * first. A rollback goes back to a week as it ended, so one to an undone week makes that week stand again.
 */
export function undoneWeeks<P extends Pick<Package, 'week' | 'rolledBackTo'>>(packages: readonly P[]): Map<number, P> {
  const atEndOf = new Map<number, Map<number, P>>();
  let undone = new Map<number, P>();
  for (const released of packages) {
    const { week, rolledBackTo } = released;
    if (rolledBackTo !== null) {
      const next = new Map<number, P>();
      for (let number = 1; number <= week; number += 1) {
        if (number > rolledBackTo || atEndOf.get(rolledBackTo)?.has(number))
          next.set(number, undone.get(number) ?? released);
      }
      undone = next;
    }
    atEndOf.set(week, undone);
  }
  return undone;
}
