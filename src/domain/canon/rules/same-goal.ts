import type { EntityRule } from '../rule.ts';
import { fingerprint } from '../similarity.ts';

export const sameGoal: EntityRule = {
  code: 'SAME_GOAL',
  refuses: 'A mutation that leaves the NPC with the goal that they had.',
  advice: 'Give a goal that differs from the present one.',
  occasions: ['week'],
  example: { on: 'npc', passes: { changedInWeek: 3, goal: 'Find a second ferry' }, fails: { changedInWeek: 3 } },
  check({ entity, before }) {
    if (entity.type !== 'npc' || before?.type !== 'npc' || entity.changedInWeek === before.changedInWeek) return [];
    if (fingerprint(entity.goal) !== fingerprint(before.goal)) return [];
    return [{ field: 'goal', message: `${entity.name} was mutated but kept the same goal.` }];
  },
};
