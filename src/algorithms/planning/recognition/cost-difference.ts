// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { reachableLiterals } from '../analysis/reachability.ts';
import { operatorsFor } from '../grounding/lookup.ts';
import type { Atom } from '../pddl/model.ts';
import { type Budget, solve } from '../search/solve.ts';
import { emptyState, type Goal, makeTrue, type Operator, type Task } from '../task.ts';
import { type Belief, beliefsFrom, priorsFor, type RecogniserOptions } from './belief.ts';
import { doubtsFrom, lowerBound } from './estimates.ts';

export interface CostBelief extends Belief {
  /** How much more the goal costs by way of the observed steps than without them. Infinite if it is out of reach. */
  readonly detour: number;
  /** For a likely goal: what a plan that explains the observations does after the last of them. */
  readonly nextSteps: readonly Operator[];
}

export interface CostRecognition {
  /** Whether the detours come from cheapest plans. If not, all of them are estimates. */
  readonly exact: boolean;
  readonly beliefs: readonly CostBelief[];
}

export interface CostOptions extends RecogniserOptions, Budget {
  /** How strongly a detour counts against a goal, for each unit of cost. Default: 1. */
  readonly beta?: number;
}

/** Ramírez and Geffner's compilation: a task whose plans must contain the observed steps in order. */
function embedding(task: Task, observed: readonly (readonly Operator[])[]) {
  const marker = (count: number): number => 2 * (task.atoms.length + count);
  const atoms = [
    ...task.atoms,
    ...Array.from({ length: observed.length + 1 }, (_, count): Atom => ['seen', `${count}`]),
  ];
  const initial = emptyState(atoms.length);
  initial.set(task.initial);
  makeTrue(initial, marker(0));
  const copies = observed.flatMap((operators, count) =>
    operators.map((operator) => ({
      ...operator,
      precondition: [...operator.precondition, marker(count)],
      effects: [...operator.effects, marker(count) ^ 1, marker(count + 1)],
    })),
  );
  const embedded: Task = { ...task, atoms, initial, operators: [...task.operators, ...copies] };
  const allSeen = { text: '(all observed steps)', ways: [[marker(observed.length)]] };
  const isCopy = new Set<Operator>(copies);
  return {
    embedded,
    through: (goal: Goal): Goal => [...goal, allSeen],
    remainder: (plan: readonly Operator[]) => plan.slice(plan.findLastIndex((operator) => isCopy.has(operator)) + 1),
  };
}

/**
 * Plan recognition as planning, after Ramírez and Geffner: the less the observed steps add to a goal's cost, the more
 * probable it is. `expansions` (default: 5,000) bounds each search. If one runs out, or the steps cannot all have
 * happened, every cost is estimated by LM-cut instead, so that goals are compared on one scale, and weighed with other signs.
 */
export function recogniseByCost(
  whole: Task,
  goals: readonly Goal[],
  observed: readonly Atom[],
  options: CostOptions = {},
): CostRecognition {
  const { beta = 1, expansions = 5000, stop } = options;
  const priors = priorsFor(goals, options.priors);
  const task = { ...whole, initial: options.state ?? whole.initial };
  const isReachable = reachableLiterals(task, task.initial);
  const possible = observed
    .map((step) => operatorsFor(task, step).filter(({ precondition }) => precondition.every(isReachable)))
    .filter((operators) => operators.length > 0);
  const { embedded, through, remainder } = embedding(task, possible);

  const plans: (readonly Operator[] | undefined)[] = [];
  let detours: number[] = [];
  for (const goal of goals) {
    const direct = solve(task, { goal, algorithm: 'astar', expansions, stop });
    const via =
      direct.verdict === 'solvable'
        ? solve(embedded, { goal: through(goal), algorithm: 'astar', expansions, stop })
        : direct;
    if (via.verdict === 'unknown') break;
    plans.push(via.verdict === 'solvable' ? via.plan : undefined);
    detours.push(via.verdict === 'solvable' && direct.verdict === 'solvable' ? via.cost - direct.cost : Infinity);
  }
  const exact = detours.length === goals.length && detours.some(Number.isFinite);
  if (!exact) {
    detours = goals.map((goal) => {
      const direct = lowerBound(task, goal)(task.initial);
      return direct === Infinity ? direct : Math.max(0, lowerBound(embedded, through(goal))(embedded.initial) - direct);
    });
  }

  const logLikelihood = (detour: number): number => -beta * detour - Math.log1p(Math.exp(-beta * detour));
  const { doubts, margin } = exact ? { doubts: detours, margin: 0 } : doubtsFrom(task, goals, possible, detours);
  const best = beliefsFrom(
    doubts.map((doubt) => -doubt),
    priors,
    margin,
  );
  const beliefs = beliefsFrom(doubts.map(logLikelihood), priors, 0).map(({ probability }, index) => {
    const { likely } = best[index]!;
    let plan = plans[index];
    if (likely && !plan) {
      const outcome = solve(embedded, { goal: through(goals[index]!), expansions, stop });
      if (outcome.verdict === 'solvable') plan = outcome.plan;
    }
    return { probability, likely, detour: detours[index]!, nextSteps: likely ? remainder(plan ?? []) : [] };
  });
  return { exact, beliefs };
}
