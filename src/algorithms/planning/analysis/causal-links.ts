// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { PlanningError } from '../error.ts';
import {
  achieves,
  apply,
  type Fact,
  factOf,
  type Goal,
  holdAll,
  holds,
  type Literal,
  type Operator,
  type State,
  type Task,
} from '../task.ts';

/** A plan that reaches a goal from a state. */
export interface Course {
  readonly state: State;
  readonly plan: readonly Operator[];
  readonly goal: Goal;
}

export interface CausalLink {
  readonly fact: Fact;
  readonly literal: Literal;
  /** The index of the last step to make the fact true before it is used, or the state that the plan starts from. */
  readonly producer: number | 'state';
  readonly consumer: number | 'goal';
}

/**
 * What each step and the goal rely on, and where it comes from, in the order of use. A step relies on its precondition,
 * on the conditions of its effects that are used later, and on whatever keeps its harmful effects from firing.
 */
export function causalLinks(task: Task, { state, plan, goal }: Course): CausalLink[] {
  if (!achieves(state, plan, goal)) {
    throw new PlanningError('PLANNING_MISUSE', 'The plan does not reach the goal from this state; solve again first.');
  }
  const states = [state];
  for (const operator of plan) states.push(apply(states.at(-1)!, operator));

  const links: CausalLink[] = [];
  const consumers = new Map<Literal, Set<CausalLink['consumer']>>();
  const need = (literals: readonly Literal[], consumer: CausalLink['consumer']): void => {
    for (const literal of literals) consumers.set(literal, (consumers.get(literal) ?? new Set()).add(consumer));
  };
  const supply = (literal: Literal, producer: CausalLink['producer']): void => {
    for (const consumer of consumers.get(literal) ?? [])
      links.push({ fact: factOf(task, literal), literal, producer, consumer });
    consumers.delete(literal);
  };

  for (const { ways } of goal) need(ways.find((way) => holdAll(states.at(-1)!, way))!, 'goal');
  for (let step = plan.length - 1; step >= 0; step--) {
    const { precondition, effects, conditional } = plan[step]!;
    const before = states[step]!;
    const reads = [...precondition];
    const made = [...effects];
    for (const { when, effects: changes } of conditional) {
      const blocker = when.find((literal) => !holds(before, literal));
      if (blocker !== undefined) {
        if (changes.some((literal) => consumers.has(literal ^ 1))) reads.push(blocker ^ 1);
      } else if (changes.some((literal) => consumers.has(literal))) {
        reads.push(...when);
        made.push(...changes);
      }
    }
    for (const literal of made) supply(literal, step);
    need(reads, step);
  }
  for (const literal of consumers.keys()) supply(literal, 'state');
  const order = ({ consumer }: CausalLink): number => (consumer === 'goal' ? plan.length : consumer);
  return links.sort((a, b) => order(a) - order(b));
}
