// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { relax } from '../search/relaxation.ts';
import { relaxedPlanner } from '../search/relaxed-plan.ts';
import { conditionsOf, giversOf, relevantTo } from '../search/relevance.ts';
import { DEFAULT_EXPANSIONS, type Query, solveInstance } from '../search/solve.ts';
import { type Instance, SearchSpace } from '../search/space.ts';
import { successorGenerator } from '../search/successors.ts';
import { apply, emptyState, makeTrue, type Operator, replay, type State, satisfies, type Task } from '../task.ts';

export interface DeadEndReport {
  /** A way into a state from which the goal is proved out of reach. The path is empty if the start is such a state. */
  readonly deadEnd?: { readonly path: readonly Operator[]; readonly state: State };
  /** With a dead end: no shorter way into one exists. Without: there is none. False if the budget left that open. */
  readonly exhaustive: boolean;
  readonly expansions: number;
}

/** Breadth-first, so states are numbered by depth. Play ends at the goal, so goal states are not expanded. */
function explore({ operators, start, goal }: Instance, mask: State, mayGoOn: (state: State) => boolean) {
  const project = (state: State): State => {
    for (let word = 0; word < state.length; word++) state[word]! &= mask[word]!;
    return state;
  };
  const applicable = successorGenerator(operators);
  const space = new SearchSpace(project(start.slice()));
  const [state, next] = [start.slice(), start.slice()];
  const sources: number[][] = [[]];
  let expanded = 0;
  for (; expanded < space.size && !space.full; expanded++) {
    if (satisfies(space.read(expanded, state), goal)) continue;
    if (!mayGoOn(state)) break;
    for (const index of applicable(state)) {
      const child = space.add(project(apply(state, operators[index]!, next)), expanded, index);
      if (child >= 0) sources.push([expanded]);
      else sources[~child]!.push(expanded);
    }
  }
  return { space, sources, complete: expanded === space.size };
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
  const { space, sources, complete } = explore({ operators, start, goal }, mask, (state) => {
    // Nothing deeper than a plain dead end can be the shortest.
    if (expansions >= most / 2 || stop?.() || !planner(state)) return false;
    expansions++;
    return true;
  });

  const alive = new Uint8Array(space.size);
  const markAlive = (id: number): void => {
    const open = [id];
    alive[id] = 1;
    for (const at of open) {
      for (const source of sources[at]!) {
        if (!alive[source]) open.push(source);
        alive[source] = 1;
      }
    }
  };
  const state = start.slice();
  for (let id = 0; id < space.size; id++) if (satisfies(space.read(id, state), goal)) markAlive(id);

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
