import type { Trail } from '../../src/domain/director/intent/guess.ts';
import type { Playbook } from '../../src/domain/director/intent/playbook.ts';
import { deedOf, objectOf } from '../../src/domain/quests/steps.ts';

/**
 * The baseline: a player is on the quest of their newest event that names a quest or is a step of one, leaving out the
 * quests that they have since turned in or given up. It knows the same walkthroughs as the recogniser.
 */
export function touchedLast({ routes }: Playbook): (trail: Trail) => string | undefined {
  const users = new Map<string, string[]>();
  for (const { quest, steps } of routes) {
    for (const deed of steps.filter(({ verb }) => verb !== 'reach').map(deedOf)) {
      const name = `${deed.type} ${objectOf(deed)}`;
      users.set(name, [...(users.get(name) ?? []), quest.key]);
    }
  }
  const playable = new Set(routes.map(({ quest }) => quest.key));
  return (trail) => {
    let touched: string[] = [];
    const done = new Set<string>();
    for (const deed of trail) {
      const keys = deed.questKey ? [deed.questKey] : (users.get(`${deed.type} ${objectOf(deed)}`) ?? []);
      // Of two quests that ask for the same hire, it is for the one that the player was already on.
      const key = touched.findLast((each) => keys.includes(each)) ?? keys.find((each) => !done.has(each));
      if (!key || !playable.has(key) || done.has(key)) continue;
      touched = touched.filter((each) => each !== key);
      if (deed.type === 'COMPLETE_QUEST') done.add(key);
      else if (deed.type !== 'ABANDON_QUEST') touched.push(key);
    }
    return touched.at(-1);
  };
}
