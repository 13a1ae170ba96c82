// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { PlanningError } from '../error.ts';
import { type Action, type Atom, atomText, type Binding, bind, type Domain, type Problem } from '../pddl/model.ts';
import { bindings, universeOf } from '../pddl/universe.ts';
import { emptyState, type Literal, makeTrue, type Operator, type Task } from '../task.ts';
import { type Context, subgoalsOf, waysOf, workLimit } from './conditions.ts';
import { createMatcher } from './matcher.ts';

export interface GroundOptions {
  /**
   * Keep the actions that the initial state cannot reach. The task then serves states that no play leads to, such as
   * one after an edit, and `findObstacles` can say what those actions lack. Default: false.
   */
  readonly anyState?: boolean;
  /** Predicates that no action changes but that may differ between states. Default: none. */
  readonly varying?: readonly string[];
  /** Default: 500,000. */
  readonly maxOperators?: number;
  /** Polled now and then. True ends the grounding with a `PLANNING_LIMIT` error. */
  readonly stop?: () => boolean;
}

export function ground(domain: Domain, problem: Problem, options: GroundOptions = {}): Task {
  const { anyState = false, varying = [], maxOperators = 500_000, stop } = options;
  const changed = domain.actions.flatMap(({ effects }) => effects.flatMap(({ add, remove }) => [...add, ...remove]));
  const fluents = new Set([...varying, ...changed.map(([predicate]) => predicate)]);
  const assumed = anyState ? fluents : new Set(varying);
  const given = problem.init.filter(([predicate]) => !fluents.has(predicate));
  const constants = new Set(given.map(atomText));
  const values = new Map(problem.values?.map(({ term, value }) => [atomText(term), value]));
  const universe = universeOf(domain, problem);
  const spend = workLimit(() => {
    if (stop?.()) throw new PlanningError('PLANNING_LIMIT', 'Grounding was stopped; allow it more time.');
  });

  const atoms: Atom[] = [];
  const indices = new Map<string, number>();
  const indexOf = (terms: Atom): number => {
    spend();
    const text = atomText(terms);
    let index = indices.get(text);
    if (index === undefined) {
      index = atoms.push(terms) - 1;
      indices.set(text, index);
      if (index > 1_000_000)
        throw new PlanningError('PLANNING_LIMIT', 'The task has over a million atoms; use fewer objects.');
    }
    return index;
  };
  const lookUp = (terms: Atom) => (fluents.has(terms[0]) ? indexOf(terms) : constants.has(atomText(terms)));
  const context: Context = { universe, lookUp, spend };
  const initial = problem.init.filter(([predicate]) => fluents.has(predicate)).map(indexOf);
  const reached = new Set(initial);
  const operators: Operator[] = [];

  function instantiate(action: Action, binding: Binding, step: Atom): void {
    const ways = waysOf(action.precondition, binding, context);
    if (ways.length === 0) return;
    let cost = 0;
    for (const term of problem.minimiseCost ? (action.cost ?? []) : [1]) {
      const amount = typeof term === 'number' ? term : values.get(atomText(bind(term, binding)));
      // PDDL makes an action inapplicable when it reads a value that is not defined.
      if (amount === undefined) return;
      if (!(amount >= 0))
        throw new PlanningError('PLANNING_MISUSE', `${atomText(step)} costs ${amount}; use 0 or more.`);
      cost += amount;
    }
    const plain: Literal[] = [];
    const conditional: { when: Literal[]; effects: Literal[] }[] = [];
    for (const { forall, when, add, remove } of action.effects) {
      for (const inner of forall ? bindings(forall, binding, universe) : [binding]) {
        for (const condition of when ? waysOf(when, inner, context) : [[]]) {
          const effects = condition.length === 0 ? plain : [];
          if (effects !== plain) conditional.push({ when: condition, effects });
          for (const terms of remove) effects.push(2 * indexOf(bind(terms, inner)) + 1);
          for (const terms of add) {
            const index = indexOf(bind(terms, inner));
            reached.add(index);
            effects.push(2 * index);
          }
        }
      }
    }
    for (const precondition of ways) operators.push({ step, cost, precondition, effects: plain, conditional });
    if (operators.length > maxOperators) {
      const message = `The task has over ${maxOperators} ground actions; give "${action.name}" fewer parameters or narrower types.`;
      throw new PlanningError('PLANNING_LIMIT', message);
    }
  }

  const isAssumed = (predicate: string): boolean => assumed.has(predicate);
  const learn = createMatcher(domain.actions, { universe, given, assumed: isAssumed, spend }, instantiate);
  for (const index of reached) learn(atoms[index]!);
  const goal = subgoalsOf(problem.goal, context);

  // Atoms that were mentioned but never reached are always false, and get no bit.
  const kept: Atom[] = [];
  const renumbered = atoms.map((terms, index) =>
    reached.has(index) || isAssumed(terms[0]) ? kept.push(terms) - 1 : -1,
  );
  const isPossible = (way: readonly Literal[]) => way.every((literal) => literal & 1 || renumbered[literal >> 1]! >= 0);
  const renumber = (literals: readonly Literal[]): Literal[] =>
    literals.map((literal) => 2 * renumbered[literal >> 1]! + (literal & 1)).filter((literal) => literal >= 0);
  const state = emptyState(kept.length);
  for (const index of initial) makeTrue(state, 2 * renumbered[index]!);
  return {
    atoms: kept,
    indices: new Map(kept.map((terms, index) => [atomText(terms), index])),
    constants,
    universe,
    initial: state,
    goal: goal.map(({ text, ways }) => ({ text, ways: ways.filter(isPossible).map(renumber) })),
    operators: operators
      .filter(({ precondition }) => isPossible(precondition))
      .map(({ step, cost, precondition, effects, conditional }) => {
        const always = new Set(effects);
        const stands = (literal: Literal): boolean => (literal & 1) === 0 || !always.has(literal ^ 1);
        return {
          step,
          cost,
          precondition: renumber(precondition),
          effects: renumber([...always].filter(stands)),
          conditional: conditional
            .filter(({ when }) => isPossible(when))
            .map((effect) => ({
              when: renumber(effect.when.filter((literal) => !precondition.includes(literal))),
              effects: renumber(effect.effects.filter(stands)),
            })),
        };
      }),
  };
}
