/** A predicate and its terms. A term that starts with `?` is a variable, and the predicate `=` is equality. */
export type Atom = readonly [predicate: string, ...terms: string[]];

/** A variable, object or type with its types. Several mean `either`. */
export interface Typed {
  readonly name: string;
  readonly types: readonly string[];
}

export type Formula =
  | { readonly kind: 'atom'; readonly atom: Atom }
  | { readonly kind: 'not'; readonly body: Formula }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Formula[] }
  | { readonly kind: 'exists' | 'forall'; readonly variables: readonly Typed[]; readonly body: Formula };

export interface Effect {
  readonly forall?: readonly Typed[];
  readonly when?: Formula;
  readonly add: readonly Atom[];
  readonly remove: readonly Atom[];
}

export interface Action {
  readonly name: string;
  readonly parameters: readonly Typed[];
  readonly precondition: Formula;
  readonly effects: readonly Effect[];
  /** Numbers and static functions, summed. It counts only if the problem minimises cost; otherwise a step costs 1. */
  readonly cost?: readonly (number | Atom)[];
}

export interface Signature {
  readonly name: string;
  readonly parameters: readonly Typed[];
}

export interface Domain {
  readonly name: string;
  readonly types?: readonly Typed[];
  readonly constants?: readonly Typed[];
  readonly predicates?: readonly Signature[];
  readonly functions?: readonly Signature[];
  readonly actions: readonly Action[];
}

export interface Problem {
  readonly name: string;
  readonly objects?: readonly Typed[];
  readonly init: readonly Atom[];
  readonly values?: readonly { readonly term: Atom; readonly value: number }[];
  readonly goal: Formula;
  readonly minimiseCost?: boolean;
}

export type Binding = ReadonlyMap<string, string>;

export const atom = (...terms: Atom): Formula => ({ kind: 'atom', atom: terms });
export const not = (body: Formula): Formula => ({ kind: 'not', body });
export const and = (...parts: Formula[]): Formula => ({ kind: 'and', parts });
export const or = (...parts: Formula[]): Formula => ({ kind: 'or', parts });

export const isVariable = (term: string): boolean => term.startsWith('?');

/** `(at hero camp)`: how atoms and steps are printed, and the key under which they are found. */
export const atomText = (terms: Atom): string => `(${terms.join(' ')})`;

export function bind(terms: Atom, binding: Binding): Atom {
  return terms.map((term) => binding.get(term) ?? term) as unknown as Atom;
}

export function atomsIn(formula: Formula): Atom[] {
  if (formula.kind === 'atom') return [formula.atom];
  return 'parts' in formula ? formula.parts.flatMap(atomsIn) : atomsIn(formula.body);
}

export function atomsOfAction({ precondition, effects }: Action): Atom[] {
  const inEffects = effects.flatMap(({ when, add, remove }) => [...(when ? atomsIn(when) : []), ...add, ...remove]);
  return [...atomsIn(precondition), ...inEffects];
}
