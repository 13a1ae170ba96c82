// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { holds, type Literal, type Operator, type State } from '../task.ts';

type Applicable = (state: State) => number[];

const compiled = new WeakMap<readonly Operator[], Applicable>();

/**
 * Lists the indices of the operators that apply in a state. Preconditions form a trie, laid out in pre-order as pairs:
 * a literal and where to jump when it fails, or -1 and an operator.
 */
export function successorGenerator(operators: readonly Operator[]): Applicable {
  const known = compiled.get(operators);
  if (known) return known;
  // Negative literals mostly hold, so they are tested last.
  const order = (a: Literal, b: Literal): number => (a & 1) - (b & 1) || a - b;
  const paths = operators.map(({ precondition }) => precondition.toSorted(order));
  const sorted = [...paths.keys()].sort((a, b) => {
    const left = paths[a]!;
    const right = paths[b]!;
    for (let at = 0; at < left.length && at < right.length; at++) {
      if (left[at] !== right[at]) return left[at]! - right[at]!;
    }
    return left.length - right.length;
  });
  const code: number[] = [];
  const open: number[] = [];
  const closeTo = (depth: number): void => {
    while (open.length > depth) code[open.pop()! + 1] = code.length;
  };
  for (const index of sorted) {
    const path = paths[index]!;
    let shared = 0;
    while (shared < open.length && code[open[shared]!] === path[shared]) shared++;
    closeTo(shared);
    for (const literal of path.slice(shared)) open.push(code.push(literal, 0) - 2);
    code.push(-1, index);
  }
  closeTo(0);
  const program = Int32Array.from(code);
  const applicable: Applicable = (state) => {
    const found: number[] = [];
    for (let at = 0; at < program.length; ) {
      const literal = program[at]!;
      if (literal < 0) found.push(program[at + 1]!);
      at = literal < 0 || holds(state, literal) ? at + 2 : program[at + 1]!;
    }
    return found;
  };
  compiled.set(operators, applicable);
  return applicable;
}
