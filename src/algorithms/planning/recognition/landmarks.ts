// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { operatorsFor } from '../grounding/lookup.ts';
import type { Atom } from '../pddl/model.ts';
import { type Goal, holds, type Literal, rulesOf, type State, type Task } from '../task.ts';
import { type Belief, beliefsFrom, priorsFor, type RecogniserOptions } from './belief.ts';

/** A goal is likely if its completion is within this of the best. */
const THRESHOLD = 0.1;
/** A goal that is further on by `THRESHOLD` is e times as probable. */
const SHARPNESS = 1 / THRESHOLD;

type Landmarks = ReadonlySet<Literal>;

const shared = ([first, ...rest]: readonly Landmarks[]): Landmarks | undefined =>
  first && new Set([...first].filter((literal) => rest.every((other) => other.has(literal))));

/**
 * For some literals, those that must hold on any way to them, leaving out what holds at the start. Undefined if they
 * are out of reach. This is Zhu and Givan's label propagation.
 */
function landmarkFinder(task: Task, state: State): (literals: readonly Literal[]) => Landmarks | undefined {
  const labels = Array.from({ length: 2 * task.atoms.length }, (_, literal): Landmarks | undefined =>
    holds(state, literal) ? new Set() : undefined,
  );
  const landmarksOf = (literals: readonly Literal[]): Landmarks | undefined =>
    literals.every((literal) => labels[literal])
      ? new Set(literals.flatMap((literal) => [...labels[literal]!]))
      : undefined;
  const rules = new Set(task.operators.flatMap(rulesOf));
  const users = labels.map((): ReturnType<typeof rulesOf> => []);
  for (const rule of rules) for (const literal of rule.needs) users[literal]!.push(rule);
  for (const rule of rules) {
    rules.delete(rule);
    const before = landmarksOf(rule.needs);
    if (!before) continue;
    for (const literal of rule.gives) {
      const known = labels[literal];
      const label = known ? [...known].filter((other) => other === literal || before.has(other)) : [...before, literal];
      if (label.length === known?.size) continue;
      labels[literal] = new Set(label);
      for (const user of users[literal]!) rules.add(user);
    }
  }
  return landmarksOf;
}

export interface LandmarkBelief extends Belief {
  /** The share of the goal's landmarks that the player has passed, from 0 to 1. */
  readonly completion: number;
}

/**
 * The goal-completion recogniser of Pereira, Oren and Meneguzzi. Landmarks are found once, and each player then costs
 * a few set look-ups and no search. The order of steps is ignored, as are steps that the task does not have.
 */
export function landmarkRecogniser(
  task: Task,
  goals: readonly Goal[],
  options: RecogniserOptions = {},
): (observed: readonly Atom[]) => LandmarkBelief[] {
  const priors = priorsFor(goals, options.priors);
  const landmarksOf = landmarkFinder(task, options.state ?? task.initial);
  const sharedBy = (ways: readonly (readonly Literal[])[]) => shared(ways.flatMap((way) => landmarksOf(way) ?? []));
  const targets = goals.map((goal) => {
    const parts = goal.map(({ ways }) => sharedBy(ways));
    return parts.includes(undefined) ? undefined : [...new Set(parts.flatMap((part) => [...part!]))];
  });
  const evidence = new WeakMap<object, Landmarks>();

  return (observed) => {
    const passed = new Set<Literal>();
    for (const step of observed) {
      const operators = operatorsFor(task, step);
      let shown = evidence.get(operators);
      if (!shown) {
        shown = sharedBy(operators.map(({ precondition, effects }) => [...precondition, ...effects])) ?? new Set();
        evidence.set(operators, shown);
      }
      for (const literal of shown) passed.add(literal);
    }
    const completions = targets.map((target) =>
      target?.length ? target.filter((literal) => passed.has(literal)).length / target.length : 0,
    );
    const logs = completions.map((completion, index) => (targets[index] ? SHARPNESS * completion : -Infinity));
    return beliefsFrom(logs, priors, SHARPNESS * THRESHOLD).map((belief, index) => ({
      ...belief,
      completion: completions[index]!,
    }));
  };
}
