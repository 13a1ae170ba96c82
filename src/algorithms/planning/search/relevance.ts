// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { type Literal, type Operator, rulesOf } from '../task.ts';

/**
 * The literals that can help to make `wanted` true, and the operators that give them. Dropping every other operator
 * keeps a cheapest plan, so one chapter is solved without a look at the rest of its season.
 */
export function relevantTo(all: readonly Operator[], wanted: Iterable<Literal>) {
  const givers = giversOf(all);
  const literals = new Set(wanted);
  const used = new Uint8Array(all.length);
  for (const literal of literals) {
    for (const index of givers[literal] ?? []) {
      if (used[index]) continue;
      used[index] = 1;
      for (const needed of conditionsOf(all[index]!)) literals.add(needed);
    }
  }
  return { literals, operators: used.includes(0) ? all.filter((_, index) => used[index]) : all };
}

/** A conditional effect may be wanted or feared, so its condition matters both ways. */
export function conditionsOf({ precondition, conditional }: Operator): readonly Literal[] {
  if (conditional.length === 0) return precondition;
  return [...precondition, ...conditional.flatMap(({ when }) => when.flatMap((literal) => [literal, literal ^ 1]))];
}

const cache = new WeakMap<readonly Operator[], (number[] | undefined)[]>();

/** For each literal, the indices of the operators that can make it true. */
export function giversOf(operators: readonly Operator[]): readonly (readonly number[] | undefined)[] {
  let givers = cache.get(operators);
  if (!givers) {
    givers = [];
    for (const [index, operator] of operators.entries()) {
      for (const { gives } of rulesOf(operator)) {
        for (const literal of gives) {
          givers[literal] ??= [];
          if (givers[literal]!.at(-1) !== index) givers[literal]!.push(index);
        }
      }
    }
    cache.set(operators, givers);
  }
  return givers;
}
