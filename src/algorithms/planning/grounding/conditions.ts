import { PlanningError } from '../error.ts';
import { type Atom, type Binding, bind, type Formula } from '../pddl/model.ts';
import { formulaText } from '../pddl/print.ts';
import { bindings, type Universe } from '../pddl/universe.ts';
import type { Goal, Literal } from '../task.ts';

const MAX_WAYS = 4096;
const MAX_WORK = 20_000_000;

export interface Context {
  readonly universe: Universe;
  /** A ground atom's index, or its value if that never changes. */
  lookUp(terms: Atom): number | boolean;
  /** Called for each small piece of work, and throws when there has been too much. */
  spend(): void;
}

export function workLimit(check?: () => void): () => void {
  let work = 0;
  return () => {
    if (++work % 4096 === 0) check?.();
    if (work > MAX_WORK) {
      throw new PlanningError('PLANNING_LIMIT', 'The task is too large to ground; use fewer objects or parameters.');
    }
  };
}

function checkSize(ways: number): void {
  if (ways > MAX_WAYS) {
    const message = `A condition can be met in over ${MAX_WAYS} ways; move some of its "or" parts into actions of their own.`;
    throw new PlanningError('PLANNING_LIMIT', message);
  }
}

/** Adds `more` to a conjunction, unless they contradict each other. */
function conjoin(way: Literal[], more: readonly Literal[]): boolean {
  for (const literal of more) {
    if (way.includes(literal ^ 1)) return false;
    if (!way.includes(literal)) way.push(literal);
  }
  return true;
}

/** Disjunctive normal form: no ways is false, and one empty way is true. */
export function waysOf(formula: Formula, binding: Binding, context: Context, wanted = true): Literal[][] {
  context.spend();
  if (formula.kind === 'atom') {
    const terms = bind(formula.atom, binding);
    const found = terms[0] === '=' ? terms[1] === terms[2] : context.lookUp(terms);
    if (typeof found === 'number') return [[2 * found + (wanted ? 0 : 1)]];
    return found === wanted ? [[]] : [];
  }
  if (formula.kind === 'not') return waysOf(formula.body, binding, context, !wanted);

  const needsAll = (formula.kind === 'and' || formula.kind === 'forall') === wanted;
  let ways: Literal[][] = needsAll ? [[]] : [];
  /** False once the answer is settled. */
  const take = (part: Literal[][]): boolean => {
    const [first] = part;
    if (!needsAll) {
      const always = part.some((way) => way.length === 0);
      ways = always ? [[]] : ways.concat(part);
      checkSize(ways.length);
      return !always;
    }
    checkSize(ways.length * part.length);
    if (first && part.length === 1) ways = ways.filter((way) => conjoin(way, first));
    else ways = part.flatMap((more) => ways.map((way) => [...way]).filter((way) => conjoin(way, more)));
    return ways.length > 0;
  };
  if ('parts' in formula) {
    for (const part of formula.parts) if (!take(waysOf(part, binding, context, wanted))) break;
  } else {
    for (const inner of bindings(formula.variables, binding, context.universe)) {
      if (!take(waysOf(formula.body, inner, context, wanted))) break;
    }
  }
  return ways;
}

/** Conjuncts stay apart, so that they can be counted and named, and so that their alternatives do not multiply. */
export function subgoalsOf(formula: Formula, context: Context, binding: Binding = new Map()): Goal {
  if (formula.kind === 'and') return formula.parts.flatMap((part) => subgoalsOf(part, context, binding));
  if (formula.kind !== 'forall')
    return [{ text: formulaText(formula, binding), ways: waysOf(formula, binding, context) }];
  const parts: Goal[] = [];
  for (const inner of bindings(formula.variables, binding, context.universe)) {
    if (parts.push(subgoalsOf(formula.body, context, inner)) > 100_000) {
      throw new PlanningError('PLANNING_LIMIT', 'The goal has over 100,000 parts; use fewer objects or variables.');
    }
  }
  return parts.flat();
}
