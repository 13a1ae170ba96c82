// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { apply, type Goal, isMet, type Operator, replay, type State, satisfies } from '../task.ts';
import { Novelty } from './novelty.ts';
import { relax } from './relaxation.ts';
import { relaxedPlanner } from './relaxed-plan.ts';
import { type Instance, type Search, SearchSpace } from './space.ts';
import { successorGenerator } from './successors.ts';

interface WidthHooks {
  /** Ends the search at this state. Default: the goal holds. */
  accepts?(state: State): boolean;
  /** Sees each novel state, and may prune it. */
  keeps?(state: State, path: () => Operator[]): boolean;
}

/** IW(k) of Lipovetzky and Geffner: breadth-first search that drops states with no new set of up to k features. */
export function* iw(instance: Instance, width: 1 | 2, hooks: WidthHooks = {}): Search {
  const { operators, start, goal } = instance;
  const { accepts = (state: State) => satisfies(state, goal), keeps } = hooks;
  const applicable = successorGenerator(operators);
  const novelty = new Novelty(instance, width);
  const space = new SearchSpace(start);
  const [state, next] = [start.slice(), start.slice()];
  novelty.see(start, 0, false);
  for (let id = 0; id < space.size && !space.full; id++) {
    yield;
    novelty.expand(space.read(id, state));
    for (const index of applicable(state)) {
      const path = (): Operator[] => [...space.pathTo(id, operators), operators[index]!];
      if (accepts(apply(state, operators[index]!, next))) return path();
      if (novelty.see(next, 0, true) <= width && (keeps?.(next, path) ?? true)) space.add(next, id, index);
    }
  }
  return 'gave-up';
}

/** Whether the rest of the goal stays in relaxed reach without undoing the subgoals that are met. */
function isConsistent(operators: readonly Operator[], state: State, goal: Goal): boolean {
  const met = goal.filter((subgoal) => subgoal.ways.length === 1 && isMet(state, subgoal));
  const guarded = new Set(met.flatMap(({ ways }) => ways.flat()));
  const harmless = operators.filter(({ effects }) => !effects.some((literal) => guarded.has(literal ^ 1)));
  return relaxedPlanner(relax(harmless, goal))(state) !== undefined;
}

/** Serialised IW: one more subgoal at a time, never going back on one. */
export function* siw({ operators, start, goal }: Instance): Search {
  const plan: Operator[] = [];
  let state = start;
  while (!satisfies(state, goal)) {
    const met = isConsistent(operators, state, goal) ? goal.filter((subgoal) => isMet(state, subgoal)) : [];
    const open = goal.filter((subgoal) => !met.includes(subgoal));
    const accepts = (next: State): boolean =>
      satisfies(next, met) && open.some((subgoal) => isMet(next, subgoal)) && isConsistent(operators, next, goal);
    const instance = { operators, start: state, goal };
    let leg = yield* iw(instance, 1, { accepts });
    if (typeof leg === 'string') leg = yield* iw(instance, 2, { accepts });
    if (typeof leg === 'string') return leg;
    plan.push(...leg);
    state = replay(state, leg)!;
  }
  return plan;
}
