import { type Atom, and, type Effect, type Formula, isVariable, not, or, type Typed } from './model.ts';
import { expectLength, headOf, invalid, type List, listAt, listsFrom, unsupported, wordAt } from './syntax.ts';

const MAX_VARIABLES = 100;

/** What the names in an expression may mean. */
export interface Scope {
  readonly types: ReadonlySet<string>;
  readonly variables: ReadonlySet<string>;
  /** An undeclared predicate takes the arity of its first use. */
  readonly arities: Map<string, number>;
  /** When given, other objects are refused. */
  readonly objects?: ReadonlySet<string>;
}

/** Reads `a b - type c`. Types are checked against `known`, when it is given. */
export function readTyped(list: List, start: number, known?: ReadonlySet<string>): Typed[] {
  const groups: Typed[][] = [];
  let names: string[] = [];
  for (let index = start; index < list.items.length; index++) {
    const node = wordAt(list, index, 'a name');
    if (!node.word.startsWith('-')) {
      names.push(node.word);
      continue;
    }
    const type = node.word === '-' ? list.items[++index] : { ...node, word: node.word.slice(1) };
    if (!type || ('items' in type && (headOf(type) !== 'either' || type.items.length < 2))) {
      invalid(type ?? node, 'expected a type or (either TYPE...) after "-".');
    }
    const words = 'word' in type ? [type] : type.items.slice(1).map((_, at) => wordAt(type, at + 1, 'a type'));
    const unknown = known && words.find(({ word }) => !known.has(word));
    if (unknown) invalid(unknown, `the type "${unknown.word}" is not declared; add it to :types.`);
    groups.push(names.map((name) => ({ name, types: words.map(({ word }) => word) })));
    names = [];
  }
  return [...groups.flat(), ...names.map((name) => ({ name, types: ['object'] }))];
}

export function readVariables(list: List, scope: Scope): [Typed[], Scope] {
  const variables = readTyped(list, 0, scope.types);
  const names = variables.map(({ name }) => name);
  if (scope.variables.size + names.length > MAX_VARIABLES) {
    invalid(list, `there are over ${MAX_VARIABLES} variables; split the action.`);
  }
  for (const [index, name] of names.entries()) {
    if (!isVariable(name)) invalid(list, `"${name}" is not a variable; write "?${name}".`);
    if (names.indexOf(name) < index) invalid(list, `"${name}" is listed twice; rename one.`);
  }
  return [variables, { ...scope, variables: new Set([...scope.variables, ...names]) }];
}

export function readAtom(list: List, scope: Scope): Atom {
  const predicate = wordAt(list, 0, 'a predicate').word;
  if (isVariable(predicate)) invalid(list, `expected a predicate, not the variable "${predicate}".`);
  const terms = list.items.slice(1).map((_, index) => {
    const node = wordAt(list, index + 1, `an object or variable as an argument of "${predicate}"`);
    if (isVariable(node.word)) {
      if (!scope.variables.has(node.word)) invalid(node, `"${node.word}" is not a parameter here; declare it.`);
    } else if (scope.objects?.has(node.word) === false) {
      invalid(node, `the object "${node.word}" is not declared; add it to :objects.`);
    }
    return node.word;
  });
  const arity = predicate === '=' ? 2 : (scope.arities.get(predicate) ?? terms.length);
  if (arity !== terms.length) invalid(list, `"${predicate}" takes ${arity} arguments, not ${terms.length}.`);
  scope.arities.set(predicate, arity);
  return [predicate, ...terms];
}

export function readFormula(list: List, scope: Scope): Formula {
  if (list.items.length === 0) return and();
  const kind = headOf(list);
  const part = (index: number, inner = scope): Formula => readFormula(listAt(list, index, 'a condition'), inner);
  switch (kind) {
    case 'and':
    case 'or':
      return { kind, parts: list.items.slice(1).map((_, index) => part(index + 1)) };
    case 'not':
      expectLength(list, 2, '(not CONDITION)');
      return not(part(1));
    case 'imply':
      expectLength(list, 3, '(imply CONDITION CONDITION)');
      return or(not(part(1)), part(2));
    case 'exists':
    case 'forall': {
      expectLength(list, 3, `(${kind} (VARIABLES) CONDITION)`);
      const [variables, inner] = readVariables(listAt(list, 1, 'variables'), scope);
      return { kind, variables, body: part(2, inner) };
    }
  }
  const nested = list.items.some((node) => 'items' in node);
  if (kind === 'preference' && nested) unsupported(list, 'preferences');
  if (/^[<>]=?$/.test(kind ?? '') || (kind === '=' && nested)) unsupported(list, 'numeric conditions');
  return { kind: 'atom', atom: readAtom(list, scope) };
}

export function readCost(list: List, index: number): number {
  const node = wordAt(list, index, 'a number');
  const value = Number(node.word);
  if (!/^\d+(\.\d*)?(e[+-]?\d+)?$/.test(node.word) || !Number.isFinite(value)) {
    invalid(node, `"${node.word}" is not a cost; use a number that is 0 or more.`);
  }
  return value;
}

/** Flattens nested `forall` and `when` into one effect for each context. */
export function readEffects(root: List, outer: Scope): { effects: Effect[]; cost: (number | Atom)[] } {
  type Open = Effect & { add: Atom[]; remove: Atom[] };
  const top: Open = { add: [], remove: [] };
  const effects = [top];
  const cost: (number | Atom)[] = [];

  function read(list: List, scope: Scope, into: Open): void {
    if (list.items.length === 0) return;
    const kind = headOf(list);
    const nested = list.items.some((node) => 'items' in node);
    const within = (context: Partial<Effect>, inner: Scope): void => {
      const effect: Open = { ...into, ...context, add: [], remove: [] };
      effects.push(effect);
      read(listAt(list, 2, 'an effect'), inner, effect);
    };
    const changed = (node: List): Atom =>
      headOf(node) === '=' ? invalid(node, 'an effect cannot change equality; remove it.') : readAtom(node, scope);

    if (kind === 'and') for (const part of listsFrom(list, 1, 'an effect')) read(part, scope, into);
    else if (kind === 'not') {
      expectLength(list, 2, '(not ATOM)');
      into.remove.push(changed(listAt(list, 1, 'an atom')));
    } else if (kind === 'forall') {
      expectLength(list, 3, '(forall (VARIABLES) EFFECT)');
      const [variables, inner] = readVariables(listAt(list, 1, 'variables'), scope);
      const reused = into !== top && variables.find(({ name }) => scope.variables.has(name));
      if (reused) invalid(list, `"${reused.name}" is already in use here; rename it.`);
      within({ forall: [...(into.forall ?? []), ...variables] }, inner);
    } else if (kind === 'when') {
      expectLength(list, 3, '(when CONDITION EFFECT)');
      const condition = readFormula(listAt(list, 1, 'a condition'), scope);
      within({ when: into.when ? and(into.when, condition) : condition }, scope);
    } else if (nested && kind === 'increase' && headOf(listAt(list, 1, 'a function')) === 'total-cost') {
      expectLength(list, 3, '(increase (total-cost) AMOUNT)');
      if (into !== top) unsupported(list, 'conditional and quantified costs');
      const amount = list.items[2];
      if (amount && 'items' in amount) {
        if (/^[-+*/]$/.test(headOf(amount) ?? '')) unsupported(amount, 'arithmetic expressions');
        cost.push(readAtom(amount, scope));
      } else cost.push(readCost(list, 2));
    } else if (nested && /^(increase|decrease|assign|scale-up|scale-down)$/.test(kind ?? '')) {
      unsupported(list, 'numeric fluents');
    } else if (nested && (kind === 'oneof' || kind === 'probabilistic')) unsupported(list, 'uncertain effects');
    else into.add.push(changed(list));
  }

  read(root, outer, top);
  return { effects: effects.filter(({ add, remove }) => add.length + remove.length > 0), cost };
}
