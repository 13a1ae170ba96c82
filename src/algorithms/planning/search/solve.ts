// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { apply, costOf, type Goal, isApplicable, type Operator, type State, satisfies, type Task } from '../task.ts';
import { astar } from './astar.ts';
import { bfws } from './bfws.ts';
import { greedy } from './greedy.ts';
import { landmarkCut } from './landmark-cut.ts';
import { lastStepBound } from './last-steps.ts';
import { relax } from './relaxation.ts';
import { type RelaxedPlanner, relaxedPlanner } from './relaxed-plan.ts';
import { relevantTo } from './relevance.ts';
import type { Instance, Search } from './space.ts';
import { iw, siw } from './width.ts';

export const DEFAULT_EXPANSIONS = 100_000;

const SEARCHES = {
  // Each is strong where the other is weak: BFWS on plateaus, greedy search among dead ends.
  dual: (instance, planner) => [greedy(instance, planner), bfws(instance, planner)],
  bfws: (instance, planner) => [bfws(instance, planner)],
  siw: (instance) => [siw(instance)],
  iw1: (instance) => [iw(instance, 1)],
  iw2: (instance) => [iw(instance, 2)],
  // Where LM-cut knows little, a bound that is far cheaper wins. It gets about as much time, so more turns.
  astar: (instance) => {
    const { operators, goal } = instance;
    const turns = Math.min(64, 4 + (operators.length >> 5));
    const cheap = astar(instance, lastStepBound(operators, goal));
    return [astar(instance, landmarkCut(operators, goal)), ...Array.from({ length: turns }, () => cheap)];
  },
} satisfies Record<string, (instance: Instance, planner: RelaxedPlanner) => Search[]>;

export type Algorithm = keyof typeof SEARCHES;
export const ALGORITHMS = Object.keys(SEARCHES) as Algorithm[];

export interface Budget {
  /** Default: 100,000. The same budget gives the same result on any machine. */
  readonly expansions?: number;
  /** Polled between expansions, for a deadline or a cancellation. True ends the search as if the budget were spent. */
  readonly stop?: () => boolean;
}

export interface Query extends Budget {
  /** Default: the task's initial state. */
  readonly state?: State;
  /** Default: the task's goal. */
  readonly goal?: Goal;
}

export interface SolveOptions extends Query {
  /** Default: `dual`. Only `astar` promises a cheapest plan. */
  readonly algorithm?: Algorithm;
}

export type Outcome =
  | {
      readonly verdict: 'solvable';
      readonly plan: readonly Operator[];
      readonly cost: number;
      readonly expansions: number;
    }
  | { readonly verdict: 'unsolvable' | 'unknown'; readonly expansions: number };

export function instanceOf(task: Task, { state = task.initial, goal = task.goal }: Query): Instance {
  const { operators } = relevantTo(
    task.operators,
    goal.flatMap(({ ways }) => ways.flat()),
  );
  return { operators, start: state, goal };
}

const solved = (plan: readonly Operator[], expansions: number): Outcome => ({
  verdict: 'solvable',
  plan,
  cost: costOf(plan),
  expansions,
});

/** Gives the searches one expansion each in turn, until one has an answer or the budget is spent. */
export function drive(searches: readonly Search[], { expansions: most = DEFAULT_EXPANSIONS, stop }: Budget): Outcome {
  let running = searches;
  let expansions = 0;
  while (running.length > 0) {
    const search = running[expansions % running.length]!;
    const { done, value } = search.next();
    if (!done) {
      if (expansions >= most || (expansions % 16 === 0 && stop?.())) break;
      expansions++;
    } else if (value === 'gave-up') running = running.filter((other) => other !== search);
    else return value === 'exhausted' ? { verdict: 'unsolvable', expansions } : solved(value, expansions);
  }
  return { verdict: 'unknown', expansions };
}

/** Drops each step, along with those that depend on it, if the goal is reached without them. */
function withoutDetours({ start, goal }: Instance, found: readonly Operator[]): readonly Operator[] {
  let plan = found;
  let before = start;
  // The work is quadratic, so a very long plan keeps the detours in its later steps.
  for (let at = 0, work = 0; at < plan.length && work < 2_000_000; work += plan.length - at) {
    let [state, spare] = [before.slice(), before.slice()];
    const rest: Operator[] = [];
    for (let later = at + 1; later < plan.length; later++) {
      if (!isApplicable(state, plan[later]!)) continue;
      [state, spare] = [apply(state, plan[later]!, spare), state];
      rest.push(plan[later]!);
    }
    if (satisfies(state, goal)) plan = [...plan.slice(0, at), ...rest];
    else before = apply(before, plan[at++]!);
  }
  return plan;
}

export function solveInstance(instance: Instance, planner: RelaxedPlanner, options: SolveOptions): Outcome {
  const { algorithm = 'dual' } = options;
  if (satisfies(instance.start, instance.goal)) return solved([], 0);
  if (!planner(instance.start)) return { verdict: 'unsolvable', expansions: 0 };
  const outcome = drive(SEARCHES[algorithm](instance, planner), options);
  return outcome.verdict === 'solvable' ? solved(withoutDetours(instance, outcome.plan), outcome.expansions) : outcome;
}

/** `unsolvable` is a proof. A spent budget, or a width search that fails, gives `unknown`. */
export function solve(task: Task, options: SolveOptions = {}): Outcome {
  const instance = instanceOf(task, options);
  return solveInstance(instance, relaxedPlanner(relax(instance.operators, instance.goal)), options);
}
