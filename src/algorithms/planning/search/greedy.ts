// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { apply, satisfies } from '../task.ts';
import { Heap } from './heap.ts';
import { Novelty } from './novelty.ts';
import type { RelaxedPlanner } from './relaxed-plan.ts';
import { type Instance, type Search, SearchSpace } from './space.ts';
import { successorGenerator } from './successors.ts';

const MAX_QUEUED = 16_000_000;

/**
 * Greedy best-first search on the FF heuristic, evaluated lazily. Among states of one estimate, those that bring a new
 * atom go first, and steps of the relaxed plan get a queue of their own. It is complete, and prunes relaxed dead ends.
 */
export function* greedy(instance: Instance, relaxedPlan: RelaxedPlanner): Search {
  const { operators, start, goal } = instance;
  const applicable = successorGenerator(operators);
  const novelty = new Novelty(instance, 1);
  const space = new SearchSpace(start);
  const [parentState, state] = [start.slice(), start.slice()];
  const [all, preferred] = [new Heap(), new Heap()];
  let best = Infinity;
  /** Turns owed to the preferred queue. Progress earns it a run of them; otherwise the queues alternate. */
  let credit = 0;

  for (let id = 0; ; ) {
    if (satisfies(state, goal)) return space.pathTo(id, operators);
    if (space.full || all.size > MAX_QUEUED) return 'gave-up';
    yield;
    const plan = relaxedPlan(state);
    if (plan) {
      if (plan.size < best) [best, credit] = [plan.size, credit + 1000];
      const key = plan.size + (novelty.see(state, plan.size, false) === 1 ? 0 : operators.length);
      for (const index of applicable(state)) {
        all.push(key, id * operators.length + index);
        if (plan.has(index)) preferred.push(key, id * operators.length + index);
      }
    }
    do {
      if (all.size === 0) return 'exhausted';
      const prefer = preferred.size > 0 && credit > 0;
      credit = prefer ? credit - 1 : Math.max(credit, 1);
      const edge = (prefer ? preferred : all).pop();
      const [parent, index] = [Math.floor(edge / operators.length), edge % operators.length];
      id = space.add(apply(space.read(parent, parentState), operators[index]!, state), parent, index);
    } while (id < 0);
  }
}
