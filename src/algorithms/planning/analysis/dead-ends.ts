// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { relax } from '../search/relaxation.ts';
import { relaxedPlanner } from '../search/relaxed-plan.ts';
import { conditionsOf, giversOf, relevantTo } from '../search/relevance.ts';
import { DEFAULT_EXPANSIONS, type Query, solveInstance } from '../search/solve.ts';
import { emptyState, makeTrue, type Operator, replay, type State, type Task } from '../task.ts';
import { mapStates } from './state-map.ts';

export interface DeadEndReport {
  /** A way into a state from which the goal is proved out of reach. The path is empty if the start is such a state. */
  readonly deadEnd?: { readonly path: readonly Operator[]; readonly state: State };
  /** With a dead end: no shorter way into one exists. Without: there is none. False if the budget left that open. */
  readonly exhaustive: boolean;
  readonly expansions: number;
}

/** Searches for the shortest run of actions after which the goal cannot be reached: a soft lock. */
export function findDeadEnd(task: Task, query: Query = {}): DeadEndReport {
  const { state: start = task.initial, goal = task.goal, expansions: most = DEFAULT_EXPANSIONS, stop } = query;
  // Only what helps the goal, what undoes that, and what leads to such undoing can matter. The rest is masked out.
  const helpful = relevantTo(
    task.operators,
    goal.flatMap(({ ways }) => ways.flat()),
  );
  const givers = giversOf(task.operators);
  const undoing = [...helpful.literals]
    .flatMap((literal) => givers[literal ^ 1] ?? [])
    .map((index) => task.operators[index]!);
  const leading = relevantTo(task.operators, [...helpful.literals, ...undoing.flatMap(conditionsOf)]);
  const operators = [...new Set([...leading.operators, ...undoing])];
  const mask = emptyState(task.atoms.length);
  for (const literal of leading.literals) makeTrue(mask, literal & ~1);

  let expansions = 0;
  const planner = relaxedPlanner(relax(helpful.operators, goal));
  const { space, alive, markAlive, complete } = mapStates({ operators, goal, starts: [start], mask }, (state) => {
    // Nothing deeper than a plain dead end can be the shortest.
    if (expansions >= most / 2 || stop?.() || !planner(state)) return false;
    expansions++;
    return true;
  });

  const state = start.slice();
  let settled = true;
  for (let id = 0; id < space.size; id++) {
    if (alive[id]) continue;
    if (stop?.()) return { exhaustive: false, expansions };
    space.read(id, state);
    if (!complete && expansions >= most && planner(state)) {
      settled = false;
      continue;
    }
    if (!complete && expansions < most) {
      const instance = { operators: helpful.operators, start: state, goal };
      const outcome = solveInstance(instance, planner, { expansions: most - expansions, stop });
      expansions += outcome.expansions;
      if (outcome.verdict === 'solvable') markAlive(id);
      if (outcome.verdict === 'unknown') settled = false;
      if (outcome.verdict !== 'unsolvable') continue;
    }
    const path = space.pathTo(id, operators);
    return { deadEnd: { path, state: replay(start, path)! }, exhaustive: settled, expansions };
  }
  return { exhaustive: complete, expansions };
}
