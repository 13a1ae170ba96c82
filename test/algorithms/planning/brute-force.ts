import { apply, isApplicable, satisfies } from '../../../src/algorithms/planning/index.ts';

/** Every reachable state with its depth, its cheapest cost and its successors. Play ends at the goal. */
export function stateGraph(task, start = task.initial) {
  const nodes = new Map([[start.join(), { state: start, depth: 0, cost: 0, next: [] }]]);
  for (const node of nodes.values()) {
    if (satisfies(node.state, task.goal)) continue;
    for (const operator of task.operators.filter((operator) => isApplicable(node.state, operator))) {
      const state = apply(node.state, operator);
      if (!nodes.has(state.join())) nodes.set(state.join(), { state, depth: node.depth + 1, cost: Infinity, next: [] });
      node.next.push([operator, nodes.get(state.join())]);
    }
  }
  const all = [...nodes.values()];
  for (const _ of all) {
    for (const node of all) {
      for (const [operator, next] of node.next) next.cost = Math.min(next.cost, node.cost + operator.cost);
      node.alive = satisfies(node.state, task.goal) || node.next.some(([, next]) => next.alive);
    }
  }
  return all;
}

export const cheapestCost = (task) =>
  Math.min(...stateGraph(task).map(({ state, cost }) => (satisfies(state, task.goal) ? cost : Infinity)));
