// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { apply, type State, satisfies } from '../task.ts';
import { Heap } from './heap.ts';
import { type Instance, type Search, SearchSpace } from './space.ts';
import { successorGenerator } from './successors.ts';

const IDS = 2 ** 26;

/**
 * A*. The heuristic need not be consistent, so states are reopened. A state waits under its parent's bound and is
 * evaluated only when its turn comes: most of the last layer never is.
 */
export function* astar({ operators, start, goal }: Instance, heuristic: (state: State) => number): Search {
  const applicable = successorGenerator(operators);
  const space = new SearchSpace(start);
  const [state, next] = [start.slice(), start.slice()];
  const costs = [0];
  const bounds = [0];
  const evaluated = [false];
  const open = new Heap();
  // Ties go to the state nearest the goal, then to the newest.
  const enqueue = (id: number): void =>
    open.push(costs[id]! + bounds[id]!, Math.min(Math.ceil(bounds[id]!), IDS) * IDS + (IDS - 1 - id));

  enqueue(0);
  while (open.size > 0) {
    const id = IDS - 1 - (open.pop() % IDS);
    if (open.key !== costs[id]! + bounds[id]!) continue;
    if (satisfies(space.read(id, state), goal)) return space.pathTo(id, operators);
    if (space.full) return 'gave-up';
    if (!evaluated[id]) {
      yield;
      evaluated[id] = true;
      const bound = heuristic(state);
      if (costs[id]! + bound > open.key) {
        bounds[id] = bound;
        if (bound < Infinity) enqueue(id);
        continue;
      }
    } else yield;
    for (const index of applicable(state)) {
      const operator = operators[index]!;
      const cost = costs[id]! + operator.cost;
      let child = space.add(apply(state, operator, next), id, index);
      if (child >= 0) {
        bounds.push(Math.max(0, bounds[id]! - operator.cost));
        evaluated.push(false);
      } else {
        child = ~child;
        if (cost >= costs[child]! || bounds[child] === Infinity) continue;
        space.parents[child] = id;
        space.via[child] = index;
      }
      costs[child] = cost;
      enqueue(child);
    }
  }
  return 'exhausted';
}
