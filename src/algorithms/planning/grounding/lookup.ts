import { PlanningError } from '../error.ts';
import { type Atom, atomText, type Formula } from '../pddl/model.ts';
import { emptyState, type Goal, holds, makeTrue, type Operator, type State, type Task } from '../task.ts';
import { subgoalsOf, workLimit } from './conditions.ts';

/** Another goal for a grounded task. */
export function goalOf({ universe, indices, constants }: Task, formula: Formula): Goal {
  const lookUp = (terms: Atom) => indices.get(atomText(terms)) ?? constants.has(atomText(terms));
  return subgoalsOf(formula, { universe, lookUp, spend: workLimit() });
}

/** A state after an edit. An edit that the task cannot hold is refused, since ignoring it would give wrong proofs. */
export function changeState(
  task: Task,
  state: State,
  change: { add?: readonly Atom[]; remove?: readonly Atom[] },
): State {
  const next = state.slice();
  const set = (terms: Atom, value: boolean): void => {
    const text = atomText(terms);
    const index = task.indices.get(text);
    if (index !== undefined) makeTrue(next, 2 * index + (value ? 0 : 1));
    else if (task.constants.has(text) !== value) {
      const message = `${text} is always ${!value} in this task; ground it again from the new state, or with "anyState" and "varying".`;
      throw new PlanningError('PLANNING_MISUSE', message);
    }
  };
  for (const terms of change.remove ?? []) set(terms, false);
  for (const terms of change.add ?? []) set(terms, true);
  return next;
}

/** The state in which these atoms are true, along with the task's constants. */
export const stateOf = (task: Task, atoms: readonly Atom[]): State =>
  changeState(task, emptyState(task.atoms.length), { add: atoms });

/** The true atoms of a state, without the task's constants. */
export const atomsOf = (task: Task, state: State): Atom[] => task.atoms.filter((_, index) => holds(state, 2 * index));

const byStep = new WeakMap<readonly Operator[], Map<string, Operator[]>>();

/** The operators that a step can mean: none if the task has no such step, several if it can be taken in several ways. */
export function operatorsFor({ operators }: Task, step: Atom): readonly Operator[] {
  let index = byStep.get(operators);
  if (!index) {
    index = new Map();
    for (const operator of operators) {
      const text = atomText(operator.step);
      index.set(text, [...(index.get(text) ?? []), operator]);
    }
    byStep.set(operators, index);
  }
  return index.get(atomText(step)) ?? [];
}
