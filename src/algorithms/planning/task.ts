// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import type { Atom } from './pddl/model.ts';
import type { Universe } from './pddl/universe.ts';

/** Twice an atom's index, plus 1 when it is negated: `literal ^ 1` is its opposite. */
export type Literal = number;

/** One bit an atom. Nothing changes a state once it has been handed out. */
export type State = Int32Array<ArrayBuffer>;

/** An action with its arguments filled in. A disjunctive precondition gives one operator for each way to meet it. */
export interface Operator {
  /** The action's name, then its arguments. */
  readonly step: Atom;
  readonly cost: number;
  readonly precondition: readonly Literal[];
  readonly effects: readonly Literal[];
  readonly conditional: readonly { readonly when: readonly Literal[]; readonly effects: readonly Literal[] }[];
}

/** One conjunct of a goal. It is met when all the literals of any one way hold. */
export interface Subgoal {
  readonly text: string;
  readonly ways: readonly (readonly Literal[])[];
}
export type Goal = readonly Subgoal[];

export interface Task {
  readonly atoms: readonly Atom[];
  readonly operators: readonly Operator[];
  readonly initial: State;
  readonly goal: Goal;
  /** Indices into `atoms`, by the atom's text. */
  readonly indices: ReadonlyMap<string, number>;
  /** The texts of atoms that are true in every state, and so have no bit. */
  readonly constants: ReadonlySet<string>;
  readonly universe: Universe;
}

/** A literal that can be read without its task. */
export interface Fact {
  readonly atom: Atom;
  readonly value: boolean;
}

export const factOf = (task: Task, literal: Literal): Fact => ({
  atom: task.atoms[literal >> 1]!,
  value: (literal & 1) === 0,
});

export const emptyState = (atoms: number): State => new Int32Array((atoms + 31) >> 5);

export function holds(state: State, literal: Literal): boolean {
  return (((state[literal >> 6]! >> ((literal >> 1) & 31)) ^ literal) & 1) === 1;
}

export function holdAll(state: State, literals: readonly Literal[]): boolean {
  for (let index = 0; index < literals.length; index++) if (!holds(state, literals[index]!)) return false;
  return true;
}

export function makeTrue(state: State, literal: Literal): void {
  if (literal & 1) state[literal >> 6]! &= ~(1 << ((literal >> 1) & 31));
  else state[literal >> 6]! |= 1 << ((literal >> 1) & 31);
}

export function isMet(state: State, { ways }: Subgoal): boolean {
  for (let index = 0; index < ways.length; index++) if (holdAll(state, ways[index]!)) return true;
  return false;
}

export function satisfies(state: State, goal: Goal): boolean {
  for (let index = 0; index < goal.length; index++) if (!isMet(state, goal[index]!)) return false;
  return true;
}

export function countUnmet(state: State, goal: Goal): number {
  let unmet = 0;
  for (let index = 0; index < goal.length; index++) if (!isMet(state, goal[index]!)) unmet++;
  return unmet;
}

export const isApplicable = (state: State, operator: Operator): boolean => holdAll(state, operator.precondition);

/** The state after an applicable operator. Conditions read the old state, and an add outlasts a delete. */
export function apply(state: State, operator: Operator, next: State = new Int32Array(state.length)): State {
  for (let word = 0; word < state.length; word++) next[word] = state[word]!;
  const { effects, conditional } = operator;
  for (let index = 0; index < effects.length; index++) makeTrue(next, effects[index]!);
  if (conditional.length === 0) return next;
  for (let negative = 1; negative >= 0; negative--) {
    for (const effect of conditional) {
      if (!holdAll(state, effect.when)) continue;
      for (const literal of effect.effects) if ((literal & 1) === negative) makeTrue(next, literal);
    }
  }
  return next;
}

/** The state after a plan, or undefined if one of its steps cannot be taken. */
export function replay(state: State, plan: readonly Operator[]): State | undefined {
  let current = state;
  for (const operator of plan) {
    if (!isApplicable(current, operator)) return undefined;
    current = apply(current, operator);
  }
  return current;
}

export function achieves(state: State, plan: readonly Operator[], goal: Goal): boolean {
  const end = replay(state, plan);
  return end !== undefined && satisfies(end, goal);
}

export const costOf = (plan: readonly Operator[]): number => plan.reduce((sum, { cost }) => sum + cost, 0);

/** What an operator can do when deletes are ignored: one rule for its plain effects, and one for each conditional. */
export function rulesOf({ precondition, effects, conditional }: Operator) {
  const rules = [{ needs: precondition, gives: effects }];
  for (const effect of conditional) rules.push({ needs: [...precondition, ...effect.when], gives: effect.effects });
  return rules;
}
