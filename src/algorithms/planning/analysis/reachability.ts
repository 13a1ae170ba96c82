// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { giversOf } from '../search/relevance.ts';
import type { Query } from '../search/solve.ts';
import {
  type Fact,
  factOf,
  type Goal,
  holds,
  type Literal,
  type Operator,
  rulesOf,
  type State,
  type Task,
} from '../task.ts';

/** Whether each literal can come to hold when deletes are ignored. False is a proof; true is not. */
export function reachableLiterals(task: Task, state: State): (literal: Literal) => boolean {
  const reached = new Set<Literal>();
  const waitingOn = new Map<Literal, { missing: number; gives: readonly Literal[] }[]>();
  for (let literal = 0; literal < 2 * task.atoms.length; literal++) {
    waitingOn.set(literal, []);
    if (holds(state, literal)) reached.add(literal);
  }
  for (const { needs, gives } of task.operators.flatMap(rulesOf)) {
    const rule = { missing: needs.length, gives };
    for (const literal of needs) waitingOn.get(literal)!.push(rule);
    if (needs.length === 0) for (const literal of gives) reached.add(literal);
  }
  for (const literal of reached) {
    for (const rule of waitingOn.get(literal)!)
      if (--rule.missing === 0) for (const given of rule.gives) reached.add(given);
  }
  return (literal) => reached.has(literal);
}

export interface Obstacle {
  readonly fact: Fact;
  /** The operators that would make the fact true, each with the unreachable facts that it lacks. May be empty. */
  readonly attempts: readonly { readonly operator: Operator; readonly missing: readonly Fact[] }[];
}

export interface Obstacles {
  /** The subgoals that are out of reach. Empty does not prove that a plan exists. */
  readonly unreachable: Goal;
  /** Every unreachable fact behind them, nearest the goal first. */
  readonly obstacles: readonly Obstacle[];
  /**
   * Where the trouble starts: one fact that nothing gives, or a group of facts that wait only for each other, such
   * as a key behind the door that it opens.
   */
  readonly causes: readonly { readonly kind: 'no-source' | 'cycle'; readonly facts: readonly Fact[] }[];
}

/** Why a goal is out of reach. Ground with `anyState`, or the operators that explain it will have been dropped. */
export function findObstacles(task: Task, query: Pick<Query, 'state' | 'goal'> = {}): Obstacles {
  const { state = task.initial, goal = task.goal } = query;
  const isReachable = reachableLiterals(task, state);
  const lacking = (literals: readonly Literal[]): Literal[] => literals.filter((literal) => !isReachable(literal));
  const givers = giversOf(task.operators);
  const unreachable = goal.filter(({ ways }) => !ways.some((way) => way.every(isReachable)));
  const roots = unreachable.flatMap(({ ways }) => ways.flatMap(lacking));

  const attemptsAt = new Map<Literal, { operator: Operator; missing: Literal[] }[]>();
  const blocked = new Set(roots);
  for (const literal of blocked) {
    const attempts = (givers[literal] ?? []).flatMap((index) => {
      const operator = task.operators[index]!;
      const rules = rulesOf(operator).filter(({ gives }) => gives.includes(literal));
      return rules.map(({ needs }) => ({ operator, missing: lacking(needs) }));
    });
    attemptsAt.set(
      literal,
      attempts.sort((a, b) => a.missing.length - b.missing.length),
    );
    for (const { missing } of attempts) for (const next of missing) blocked.add(next);
  }

  const toFacts = (literals: readonly Literal[]): Fact[] => literals.map((literal) => factOf(task, literal));
  // Taking the key from each room where it does not lie explains nothing, so attempts like that are not followed.
  const causes = rootCauses(roots, (literal) => {
    const attempts = attemptsAt.get(literal)!;
    const real = attempts.filter(({ missing }) => missing.every((lacked) => givers[lacked]));
    return (attempts.length === 1 ? attempts : real).flatMap(({ missing }) => missing);
  });
  return {
    unreachable,
    obstacles: [...attemptsAt].map(([literal, attempts]) => ({
      fact: factOf(task, literal),
      attempts: attempts.map(({ operator, missing }) => ({ operator, missing: toFacts(missing) })),
    })),
    causes: causes.map(({ kind, literals }) => ({ kind, facts: toFacts(literals) })),
  };
}

/**
 * The groups of literals that wait for nothing outside themselves. A ring that does wait for something else, such as
 * walking to and fro behind a locked door, is a symptom and is left out.
 */
function rootCauses(roots: readonly Literal[], waitsFor: (literal: Literal) => Literal[]) {
  const closures = new Map<Literal, Set<Literal>>();
  const closureOf = (start: Literal): Set<Literal> => {
    let closure = closures.get(start);
    if (!closure) {
      closure = new Set([start]);
      for (const literal of closure) for (const next of waitsFor(literal)) closure.add(next);
      closures.set(start, closure);
    }
    return closure;
  };
  const causes: { kind: 'no-source' | 'cycle'; literals: Literal[] }[] = [];
  const reported = new Set<Literal>();
  for (const literal of new Set(roots.flatMap((root) => [...closureOf(root)]))) {
    const group = [...closureOf(literal)];
    if (reported.has(literal) || !group.every((member) => closureOf(member).has(literal))) continue;
    for (const member of group) reported.add(member);
    causes.push({ kind: waitsFor(literal).length === 0 ? 'no-source' : 'cycle', literals: group });
  }
  return causes;
}
