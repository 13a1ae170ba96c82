import { readAtom, readCost, readEffects, readFormula, readTyped, readVariables, type Scope } from './expressions.ts';
import {
  type Action,
  type Atom,
  and,
  atomsIn,
  atomsOfAction,
  type Domain,
  type Problem,
  type Signature,
  type Typed,
} from './model.ts';
import {
  expectLength,
  headOf,
  invalid,
  type List,
  listAt,
  listsFrom,
  readNodes,
  unsupported,
  wordAt,
} from './syntax.ts';

const UNSUPPORTED_SECTIONS = new Map([
  [':durative-action', 'durative actions'],
  [':derived', 'derived predicates'],
  [':axiom', 'axioms'],
  [':constraints', 'trajectory constraints'],
  [':process', 'processes'],
  [':event', 'events'],
  [':task', 'hierarchical tasks'],
  [':method', 'hierarchical tasks'],
]);

function readDefinition(text: string, kind: 'domain' | 'problem', allowed: readonly string[]) {
  const nodes = readNodes(text).filter((node) => !('items' in node && headOf(node) === 'in-package'));
  const file: List = { line: 1, column: 1, items: nodes };
  const form = `(define (${kind} NAME) ...)`;
  const [root, extra] = nodes;
  if (!root || !('items' in root) || headOf(root) !== 'define') invalid(root ?? file, `expected ${form}.`);
  if (extra) invalid(extra, `the ${kind} has ended before this; check for an extra ")".`);
  const title = listAt(root, 1, `"${kind} NAME"`);
  if (headOf(title) !== kind) invalid(title, `expected ${form}; give the domain first, then the problem.`);
  const all = listsFrom(root, 2, 'a section');
  for (const section of all) {
    const { word } = wordAt(section, 0, 'a section name');
    const feature = UNSUPPORTED_SECTIONS.get(word);
    if (feature) unsupported(section, feature);
    if (!allowed.includes(word)) invalid(section, `"${word}" is no section of a ${kind}; use ${allowed.join(', ')}.`);
  }
  const sections = (name: string): List[] => all.filter((section) => headOf(section) === name);
  return { root, name: wordAt(title, 1, 'a name').word, sections };
}

const typeNames = (types: readonly Typed[]): Set<string> =>
  new Set(['object', ...types.flatMap(({ name, types: parents }) => [name, ...parents])]);

const aritiesOf = (signatures: readonly Signature[]): Map<string, number> =>
  new Map(signatures.map(({ name, parameters }) => [name, parameters.length]));

function readAction(list: List, outer: Scope): Action {
  const { word: name } = wordAt(list, 1, 'the name of the action');
  const fields = new Map<string, List>();
  for (let index = 2; index < list.items.length; index += 2) {
    const key = wordAt(list, index, ':parameters, :precondition or :effect');
    if (![':parameters', ':precondition', ':effect'].includes(key.word)) {
      invalid(key, `expected :parameters, :precondition or :effect, not "${key.word}".`);
    }
    if (fields.has(key.word)) invalid(key, `${key.word} is given twice; keep one.`);
    fields.set(key.word, listAt(list, index + 1, `the value of ${key.word}`));
  }
  const field = (key: string): List => fields.get(key) ?? { ...list, items: [] };
  const [parameters, scope] = readVariables(field(':parameters'), outer);
  const precondition = readFormula(field(':precondition'), scope);
  return { name, parameters, precondition, ...readEffects(field(':effect'), scope) };
}

/** `:requirements` are not checked, because published files often get them wrong: what a file uses decides. */
export function parseDomain(text: string): Domain {
  const allowed = [':requirements', ':types', ':constants', ':predicates', ':functions', ':action'];
  const { name, sections } = readDefinition(text, 'domain', allowed);
  const types = sections(':types').flatMap((section) => readTyped(section, 1));
  const known = typeNames(types);
  const signature = (list: List): Signature => ({
    name: wordAt(list, 0, 'a name').word,
    parameters: readTyped(list, 1, known),
  });
  const constants = sections(':constants').flatMap((section) => readTyped(section, 1, known));
  const predicates = sections(':predicates').flatMap((section) => listsFrom(section, 1, 'a predicate').map(signature));
  const functions = sections(':functions')
    .flatMap(({ items }) => items.slice(1))
    .flatMap((node) => {
      if ('items' in node) return headOf(node) === 'total-cost' ? [] : [signature(node)];
      return /^-?(number)?$/.test(node.word) ? [] : unsupported(node, 'object fluents');
    });
  const scope: Scope = { types: known, variables: new Set(), arities: aritiesOf([...predicates, ...functions]) };
  const actions = sections(':action').map((section) => readAction(section, scope));
  return { name, types, constants, predicates, functions, actions };
}

export function parseProblem(text: string, domain: Domain): Problem {
  const allowed = [':domain', ':requirements', ':objects', ':init', ':goal', ':metric', ':length'];
  const { root, name, sections } = readDefinition(text, 'problem', allowed);
  const types = typeNames(domain.types ?? []);
  const objects = sections(':objects').flatMap((section) => readTyped(section, 1, types));
  const inDomain = domain.actions.flatMap(atomsOfAction);
  const names = new Set([...(domain.constants ?? []), ...objects].map((object) => object.name));
  for (const terms of inDomain) for (const term of terms.slice(1)) names.add(term);
  const arities = aritiesOf([...(domain.predicates ?? []), ...(domain.functions ?? [])]);
  for (const terms of inDomain) arities.set(terms[0], terms.length - 1);
  const scope: Scope = { types, variables: new Set(), arities };

  // Without types, a fact is enough to introduce an object. With them, no action could use it: it is a slip.
  const initScope = types.size > 1 ? { ...scope, objects: names } : scope;
  const init: Atom[] = [];
  const values: { term: Atom; value: number }[] = [];
  for (const list of sections(':init').flatMap((section) => listsFrom(section, 1, 'a fact'))) {
    const kind = headOf(list);
    if (kind === '=') {
      expectLength(list, 3, '(= (FUNCTION OBJECT...) NUMBER)');
      const term = readAtom(listAt(list, 1, 'a function'), initScope);
      if (term[0] !== 'total-cost') values.push({ term, value: readCost(list, 2) });
    } else if (kind === 'at' && list.items.some((node) => 'items' in node)) unsupported(list, 'timed initial literals');
    else if (kind !== 'not') init.push(readAtom(list, initScope));
  }
  for (const terms of init) for (const term of terms.slice(1)) names.add(term);

  const [section, second] = sections(':goal');
  if (!section || second) invalid(second ?? root, 'a problem needs exactly one :goal.');
  const goalScope = { ...scope, objects: names, arities: new Map(arities) };
  const parts = listsFrom(section, 1, 'a goal').map((list) => readFormula(list, goalScope));
  const goal = parts.length === 1 && parts[0] ? parts[0] : and(...parts);
  const unknown = atomsIn(goal).find(([predicate]) => predicate !== '=' && !arities.has(predicate));
  if (unknown) invalid(section, `the goal's predicate "${unknown[0]}" appears nowhere else; check its spelling.`);

  const [metric] = sections(':metric');
  if (metric) {
    const direction = wordAt(metric, 1, '"minimize"').word;
    if (direction !== 'minimize' || headOf(listAt(metric, 2, 'total-cost')) !== 'total-cost') {
      unsupported(metric, 'metrics other than "minimize (total-cost)"');
    }
  }
  return { name, objects, init, values, goal, minimiseCost: metric !== undefined };
}

/** Ground atoms or steps, one after another: a plan in the competition's format, for example. */
export function parseAtoms(text: string): Atom[] {
  return listsFrom({ line: 1, column: 1, items: readNodes(text) }, 0, 'a step').map((list) =>
    readAtom(list, { types: new Set(), variables: new Set(), arities: new Map() }),
  );
}
