// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { type Goal, type Operator, rulesOf } from '../task.ts';

/** Lists packed end to end: list `i` runs from `starts[i]` up to `starts[i + 1]` in `items`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/**
 * The task with deletes ignored, as rules over facts. The facts are the literals that some condition reads, then one
 * that is always true, one for each subgoal and one for the goal. Every rule needs at least one fact.
 */
export interface Relaxation {
  /** The literal of each of the first facts. */
  readonly literals: Int32Array;
  readonly alwaysFact: number;
  readonly goalFact: number;
  readonly needs: Lists;
  readonly needCounts: Int32Array;
  readonly gives: Lists;
  readonly neededBy: Lists;
  readonly givenBy: Lists;
  /** Each rule's operator. The goal's rules belong to a free one past the last. */
  readonly owners: Int32Array;
  readonly ownedBy: Lists;
}

function pack(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (let index = 0; index < lists.length; index++) starts[index + 1] = starts[index]! + lists[index]!.length;
  const items = new Int32Array(starts[lists.length]!);
  let at = 0;
  for (const list of lists) for (const item of list) items[at++] = item;
  return { starts, items };
}

function invert(lists: readonly (readonly number[])[], size: number): Lists {
  const inverse = Array.from({ length: size }, (): number[] => []);
  for (let index = 0; index < lists.length; index++) for (const item of lists[index]!) inverse[item]!.push(index);
  return pack(inverse);
}

export function relax(operators: readonly Operator[], goal: Goal): Relaxation {
  const rules = operators.map(rulesOf);
  const facts = new Map<number, number>();
  const read = (literals: readonly number[]): void => {
    for (const literal of literals) if (!facts.has(literal)) facts.set(literal, facts.size);
  };
  for (const own of rules) for (const rule of own) read(rule.needs);
  for (const { ways } of goal) ways.forEach(read);

  const alwaysFact = facts.size;
  const goalFact = alwaysFact + goal.length + 1;
  const needs: number[][] = [];
  const gives: number[][] = [];
  const owners: number[] = [];
  const factsOf = (literals: readonly number[]): number[] =>
    literals.map((literal) => facts.get(literal) ?? -1).filter((fact) => fact >= 0);
  const addRule = (owner: number, needed: number[], given: number[]): void => {
    if (given.length === 0) return;
    needs.push(needed.length > 0 ? needed : [alwaysFact]);
    gives.push(given);
    owners.push(owner);
  };
  for (const [owner, own] of rules.entries())
    for (const rule of own) addRule(owner, factsOf(rule.needs), factsOf(rule.gives));
  const subgoalFacts = goal.map(({ ways }, index) => {
    for (const way of ways) addRule(operators.length, factsOf(way), [alwaysFact + 1 + index]);
    return alwaysFact + 1 + index;
  });
  addRule(operators.length, subgoalFacts, [goalFact]);
  return {
    literals: Int32Array.from(facts.keys()),
    alwaysFact,
    goalFact,
    needs: pack(needs),
    needCounts: Int32Array.from(needs, (needed) => needed.length),
    gives: pack(gives),
    neededBy: invert(needs, goalFact + 1),
    givenBy: invert(gives, goalFact + 1),
    owners: Int32Array.from(owners),
    ownedBy: invert(
      owners.map((owner) => [owner]),
      operators.length + 1,
    ),
  };
}
