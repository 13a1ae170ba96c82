// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { holds, type State } from '../task.ts';
import { Heap } from './heap.ts';
import type { Relaxation } from './relaxation.ts';

/** The operator indices of a relaxed plan, whose size is the FF heuristic. Undefined proves the goal out of reach. */
export type RelaxedPlanner = (state: State) => Set<number> | undefined;

/** Supporters are chosen by the additive heuristic with every step costing 1, which guides best to any plan at all. */
export function relaxedPlanner(relaxation: Relaxation): RelaxedPlanner {
  const { literals, alwaysFact, goalFact, needs, needCounts, owners, ownedBy } = relaxation;
  const { starts: giveStarts, items: given } = relaxation.gives;
  const { starts: userStarts, items: users } = relaxation.neededBy;
  const goalOwner = ownedBy.starts.length - 2;
  const costs = new Float64Array(goalFact + 1);
  const supporters = new Int32Array(goalFact + 1);
  const sums = new Float64Array(owners.length);
  const waiting = new Int32Array(owners.length);
  const heap = new Heap();

  function settle(fact: number, cost: number): void {
    for (let at = userStarts[fact]!, end = userStarts[fact + 1]!; at < end; at++) {
      const rule = users[at]!;
      sums[rule]! += cost;
      if (--waiting[rule]! > 0) continue;
      // Sums can double at every step of a chain, and must not reach the infinity that means "unreachable".
      const total = Math.min(sums[rule]! + (owners[rule] === goalOwner ? 0 : 1), 1e15);
      for (let next = giveStarts[rule]!; next < giveStarts[rule + 1]!; next++) {
        const effect = given[next]!;
        if (total >= costs[effect]!) continue;
        costs[effect] = total;
        supporters[effect] = rule;
        heap.push(total, effect);
      }
    }
  }

  return (state) => {
    costs.fill(Infinity);
    supporters.fill(-1);
    sums.fill(0);
    waiting.set(needCounts);
    heap.size = 0;
    for (let fact = 0; fact < alwaysFact; fact++) if (holds(state, literals[fact]!)) costs[fact] = 0;
    costs[alwaysFact] = 0;
    for (let fact = 0; fact <= alwaysFact; fact++) if (costs[fact] === 0) settle(fact, 0);
    while (heap.size > 0 && supporters[goalFact] === -1) {
      const fact = heap.pop() | 0;
      if (heap.key === costs[fact]) settle(fact, heap.key);
    }
    if (supporters[goalFact] === -1) return undefined;

    const plan = new Set<number>();
    const open = [goalFact];
    for (const fact of open) {
      const rule = supporters[fact]!;
      if (rule < 0) continue;
      supporters[fact] = -1;
      if (owners[rule] !== goalOwner) plan.add(owners[rule]!);
      for (let at = needs.starts[rule]!; at < needs.starts[rule + 1]!; at++) open.push(needs.items[at]!);
    }
    return plan;
  };
}
