// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { apply, countUnmet, makeTrue, rulesOf } from '../task.ts';
import { Heap } from './heap.ts';
import { Novelty } from './novelty.ts';
import type { RelaxedPlanner } from './relaxed-plan.ts';
import { type Instance, Rows, type Search, SearchSpace } from './space.ts';
import { successorGenerator } from './successors.ts';

/**
 * Best-first width search, BFWS(f5) of Lipovetzky and Geffner: novelty first, then unmet subgoals. Novelty is measured
 * among states with as many subgoals unmet and as many atoms of the last relaxed plan reached. It is complete.
 */
export function* bfws(instance: Instance, relaxedPlan: RelaxedPlanner): Search {
  const { operators, start, goal } = instance;
  const applicable = successorGenerator(operators);
  const novelty = new Novelty(instance, 2);
  const space = new SearchSpace(start);
  const open = new Heap();
  const [state, next, parentAwaited, awaited] = [start.slice(), start.slice(), start.slice(), start.slice()];
  /** For each state, the atoms of its relaxed plan that its path has yet to make true. */
  const awaitedRows = new Rows(start.length);
  const unmetCounts: number[] = [];
  const reachedCounts: number[] = [];

  function admit(id: number, unmet: number, parent: number): void {
    let reached = 0;
    let alive = true;
    if (parent < 0 || unmet < unmetCounts[parent]!) {
      const plan = relaxedPlan(next);
      alive = plan !== undefined;
      awaited.fill(0);
      for (const index of plan ?? []) {
        for (const { gives } of rulesOf(operators[index]!)) {
          for (const literal of gives) if ((literal & 1) === 0) makeTrue(awaited, literal);
        }
      }
      for (let word = 0; word < next.length; word++) awaited[word]! &= ~next[word]!;
    } else {
      reached = reachedCounts[parent]!;
      for (let word = 0; word < next.length; word++) {
        for (let bits = parentAwaited[word]! & next[word]!; bits !== 0; bits &= bits - 1) reached++;
        awaited[word] = parentAwaited[word]! & ~next[word]!;
      }
    }
    awaitedRows.append(awaited);
    unmetCounts.push(unmet);
    reachedCounts.push(reached);
    if (!alive) return;
    const besideParent = parent >= 0 && unmet === unmetCounts[parent] && reached === reachedCounts[parent];
    const width = novelty.see(next, reached * (goal.length + 1) + unmet, besideParent);
    open.push(width * (goal.length + 1) + unmet, id);
  }

  admit(0, countUnmet(start, goal), -1);
  while (open.size > 0) {
    if (space.full) return 'gave-up';
    yield;
    const id = open.pop() | 0;
    novelty.expand(space.read(id, state));
    awaitedRows.read(id, parentAwaited);
    for (const index of applicable(state)) {
      const child = space.add(apply(state, operators[index]!, next), id, index);
      if (child < 0) continue;
      const unmet = countUnmet(next, goal);
      if (unmet === 0) return space.pathTo(child, operators);
      admit(child, unmet, id);
    }
  }
  return 'exhausted';
}
