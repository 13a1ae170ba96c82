// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { type Goal, isMet, type Operator, type State } from '../task.ts';
import { giversOf } from './relevance.ts';

/**
 * A lower bound that costs almost nothing: each unmet subgoal needs a last step. An operator that serves several
 * subgoals has its cost shared out evenly among them, so nothing is counted twice.
 */
export function lastStepBound(operators: readonly Operator[], goal: Goal): (state: State) => number {
  const givers = giversOf(operators);
  const lastSteps = goal.map(({ ways }) => [...new Set(ways.flat().flatMap((literal) => givers[literal] ?? []))]);
  const served = new Int32Array(operators.length);
  for (const index of lastSteps.flat()) served[index]!++;
  const shares = lastSteps.map((indices) =>
    indices.reduce((least, index) => Math.min(least, operators[index]!.cost / served[index]!), Infinity),
  );
  const wholeCosts = operators.every(({ cost }) => Number.isInteger(cost));
  return (state) => {
    let bound = 0;
    for (let index = 0; index < goal.length; index++) if (!isMet(state, goal[index]!)) bound += shares[index]!;
    return wholeCosts ? Math.max(0, Math.ceil(bound - 1e-6)) : bound;
  };
}
