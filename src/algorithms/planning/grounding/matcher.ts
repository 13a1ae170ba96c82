// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { type Action, type Atom, type Binding, type Formula, isVariable } from '../pddl/model.ts';
import { bindings, type Universe } from '../pddl/universe.ts';

interface Relation {
  readonly all: Atom[];
  /** The atoms with a given object, for each position. */
  readonly byPosition: Map<string, Atom[]>[];
}

interface Pattern {
  readonly action: Action;
  readonly body: readonly Atom[];
  readonly ranges: ReadonlyMap<string, ReadonlySet<string>>;
  readonly seen: Set<string>;
}

function requiredAtoms(formula: Formula): Atom[] {
  if (formula.kind === 'atom') return formula.atom[0] === '=' ? [] : [formula.atom];
  return formula.kind === 'and' ? formula.parts.flatMap(requiredAtoms) : [];
}

/**
 * Finds the arguments under which actions' required atoms are all known, as atoms become known one by one: a join for
 * each new atom, not a product of every parameter's range. Atoms of `assumed` predicates are taken to be known.
 */
export function createMatcher(
  actions: readonly Action[],
  options: { universe: Universe; given: readonly Atom[]; assumed(predicate: string): boolean; spend(): void },
  found: (action: Action, binding: Binding, step: Atom) => void,
): (terms: Atom) => void {
  const { universe, given, assumed, spend } = options;
  const relations = new Map<string, Relation>();
  const triggers = new Map<string, [Pattern, Atom][]>();
  const binding = new Map<string, string>();

  function record(terms: Atom): void {
    const relation = relations.get(terms[0]) ?? { all: [], byPosition: [] };
    relations.set(terms[0], relation);
    relation.all.push(terms);
    for (let position = 1; position < terms.length; position++) {
      relation.byPosition[position] ??= new Map();
      append(relation.byPosition[position]!, terms[position]!, terms);
    }
  }

  function candidates(wanted: Atom): readonly Atom[] {
    const relation = relations.get(wanted[0]);
    let fewest = relation?.all ?? [];
    for (let position = 1; relation && position < wanted.length; position++) {
      const term = wanted[position]!;
      const object = isVariable(term) ? binding.get(term) : term;
      const matching = object === undefined ? fewest : (relation.byPosition[position]?.get(object) ?? []);
      if (matching.length < fewest.length) fewest = matching;
    }
    return fewest;
  }

  function extend(pattern: Pattern, wanted: Atom, terms: Atom, rest: readonly Atom[]): void {
    spend();
    const bound: string[] = [];
    let fits = wanted.length === terms.length;
    for (let position = 1; fits && position < wanted.length; position++) {
      const term = wanted[position]!;
      const object = terms[position]!;
      const range = binding.has(term) ? undefined : pattern.ranges.get(term);
      fits = range ? range.has(object) : (binding.get(term) ?? term) === object;
      if (range) {
        binding.set(term, object);
        bound.push(term);
      }
    }
    if (fits) join(pattern, rest);
    for (const term of bound) binding.delete(term);
  }

  function join(pattern: Pattern, remaining: readonly Atom[]): void {
    if (remaining.length === 0) {
      const { name, parameters } = pattern.action;
      const free = parameters.filter((parameter) => !binding.has(parameter.name));
      for (const full of free.length > 0 ? bindings(free, binding, universe) : [binding]) {
        spend();
        const step: Atom = [name, ...parameters.map((parameter) => full.get(parameter.name)!)];
        const { size } = pattern.seen;
        if (pattern.seen.add(step.join(' ')).size > size) found(pattern.action, full, step);
      }
      return;
    }
    let best = 0;
    let fewest = candidates(remaining[0]!);
    for (let index = 1; index < remaining.length && fewest.length > 1; index++) {
      const matching = candidates(remaining[index]!);
      if (matching.length < fewest.length) [best, fewest] = [index, matching];
    }
    const rest = remaining.toSpliced(best, 1);
    for (const terms of fewest) extend(pattern, remaining[best]!, terms, rest);
  }

  // Ground atoms wait under their own text, so a task of many parameterless actions does not try each on every atom.
  const triggerKey = (terms: Atom): string => (terms.some(isVariable) ? terms[0] : `(${terms.join(' ')}`);
  for (const terms of given) record(terms);
  for (const action of actions) {
    // The join recurses once an atom. Leaving some out only admits more actions, which still test their preconditions.
    const body = requiredAtoms(action.precondition)
      .filter(([predicate]) => !assumed(predicate))
      .slice(0, 200);
    const ranges = new Map(action.parameters.map(({ name, types }) => [name, universe(types)]));
    const pattern = { action, body, ranges, seen: new Set<string>() };
    for (const wanted of body) append(triggers, triggerKey(wanted), [pattern, wanted]);
    join(pattern, body);
  }
  return (terms) => {
    record(terms);
    for (const key of [terms[0], triggerKey(terms)]) {
      for (const [pattern, wanted] of triggers.get(key) ?? []) {
        extend(pattern, wanted, terms, pattern.body.toSpliced(pattern.body.indexOf(wanted), 1));
      }
    }
  };
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
