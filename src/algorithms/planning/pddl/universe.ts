import { atomsIn, atomsOfAction, type Binding, type Domain, isVariable, type Problem, type Typed } from './model.ts';

/** The objects that belong to any of these types, in the order of their declaration. */
export type Universe = (types: readonly string[]) => ReadonlySet<string>;

/** Names that are used but not declared count as plain objects: story domains often leave them out. */
export function universeOf(domain: Domain, problem: Problem): Universe {
  const declared = [...(domain.constants ?? []), ...(problem.objects ?? [])];
  const used = [...problem.init, ...atomsIn(problem.goal), ...domain.actions.flatMap(atomsOfAction)]
    .flatMap((terms) => terms.slice(1))
    .filter((term) => !isVariable(term));
  const known = new Map([['object', new Set([...declared.map(({ name }) => name), ...used])]]);
  const subtypes = new Map<string, string[]>();
  for (const { name, types } of domain.types ?? []) {
    for (const parent of types) subtypes.set(parent, [...(subtypes.get(parent) ?? []), name]);
  }
  return (types) => {
    const key = types.includes('object') ? 'object' : types.join(' ');
    let members = known.get(key);
    if (!members) {
      const family = new Set(types);
      for (const type of family) for (const subtype of subtypes.get(type) ?? []) family.add(subtype);
      members = new Set(declared.filter((o) => o.types.some((type) => family.has(type))).map(({ name }) => name));
      known.set(key, members);
    }
    return members;
  };
}

/** Every way to extend `binding` to these variables. */
export function* bindings(variables: readonly Typed[], binding: Binding, universe: Universe): Generator<Binding> {
  const [first, ...rest] = variables;
  if (!first) yield binding;
  else if (variables.every(({ types }) => universe(types).size > 0)) {
    for (const object of universe(first.types)) {
      yield* bindings(rest, new Map(binding).set(first.name, object), universe);
    }
  }
}
