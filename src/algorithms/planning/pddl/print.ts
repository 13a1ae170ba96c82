import { PlanningError } from '../error.ts';
import {
  type Action,
  type Atom,
  atomsIn,
  atomsOfAction,
  atomText,
  type Binding,
  bind,
  type Domain,
  type Effect,
  type Formula,
  isVariable,
  type Problem,
  type Signature,
  type Typed,
} from './model.ts';

const list = (...parts: readonly string[]): string => `(${parts.join(' ')})`;

/** Refuses what would be read back as something else. */
function nameText(name: string): string {
  if (/^\??[^\s();?-][^\s();?]*$/.test(name) && name === name.toLowerCase()) return name;
  const message = `${JSON.stringify(name)} cannot be a PDDL name; use lower-case letters, digits, "-" and "_".`;
  throw new PlanningError('PLANNING_MISUSE', message);
}

const checkedText = (terms: Atom): string => list(...terms.map(nameText));

function typedText({ name, types }: Typed): string {
  return `${nameText(name)} - ${types.length > 1 ? list('either', ...types.map(nameText)) : types.map(nameText)}`;
}

export function formulaText(formula: Formula, binding: Binding = new Map(), show = atomText): string {
  if (formula.kind === 'atom') return show(bind(formula.atom, binding));
  if ('parts' in formula) return list(formula.kind, ...formula.parts.map((part) => formulaText(part, binding, show)));
  if (formula.kind === 'not') return list('not', formulaText(formula.body, binding, show));
  const inner = new Map(binding);
  for (const { name } of formula.variables) inner.delete(name);
  return list(formula.kind, list(...formula.variables.map(typedText)), formulaText(formula.body, inner, show));
}

const conditionText = (formula: Formula): string => formulaText(formula, new Map(), checkedText);

function effectTexts({ forall, when, add, remove }: Effect): string[] {
  let parts = [...add.map(checkedText), ...remove.map((terms) => list('not', checkedText(terms)))];
  if (when) parts = [list('when', conditionText(when), list('and', ...parts))];
  return forall ? [list('forall', list(...forall.map(typedText)), list('and', ...parts))] : parts;
}

function actionText({ name, parameters, precondition, effects, cost = [] }: Action): string {
  const costs = cost.map((term) => `(increase (total-cost) ${typeof term === 'number' ? term : checkedText(term)})`);
  return `(:action ${nameText(name)}
    :parameters ${list(...parameters.map(typedText))}
    :precondition ${conditionText(precondition)}
    :effect ${list('and', ...effects.flatMap(effectTexts), ...costs)})`;
}

const section = (name: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`(${name}\n    ${lines.join('\n    ')})`] : [];

const signatureText = ({ name, parameters }: Signature): string => list(nameText(name), ...parameters.map(typedText));

function withUndeclared(declared: readonly Signature[], used: readonly Atom[]): Signature[] {
  const all = new Map(declared.map((signature) => [signature.name, signature]));
  for (const [name, ...terms] of used) {
    const parameters = terms.map((_, index) => ({ name: `?x${index + 1}`, types: ['object'] }));
    if (name !== '=' && !all.has(name)) all.set(name, { name, parameters });
  }
  return [...all.values()];
}

function undeclaredObjects(declared: readonly Typed[], used: readonly Atom[]): Typed[] {
  const names = new Set(used.flatMap((terms) => terms.slice(1)).filter((term) => !isVariable(term)));
  for (const { name } of declared) names.delete(name);
  return [...names].map((name) => ({ name, types: ['object'] }));
}

/** Strict PDDL for other planners: whatever a task built in code uses without declaring is declared for it. */
export function printPddl(domain: Domain, problem: Problem): { domain: string; problem: string } {
  const inDomain = domain.actions.flatMap(atomsOfAction);
  const used = [...inDomain, ...problem.init, ...atomsIn(problem.goal)];
  const declared = domain.constants ?? [];
  const others = [...(problem.objects ?? []), ...undeclaredObjects([...declared, ...(problem.objects ?? [])], used)];
  const named = new Set(inDomain.flatMap((terms) => terms.slice(1)));
  const constants = [...declared, ...others.filter(({ name }) => named.has(name))];
  const costs = domain.actions.flatMap(({ cost }) => cost ?? []);
  const hasCosts = problem.minimiseCost || costs.length > 0;
  const values = problem.values ?? [];
  const terms = [...costs.filter((cost) => typeof cost !== 'number'), ...values.map(({ term }) => term)];
  const functions = withUndeclared(domain.functions ?? [], terms).map(signatureText);
  const definition = (...lines: string[]): string => `(define ${lines.join('\n  ')})\n`;
  return {
    domain: definition(
      list('domain', nameText(domain.name)),
      hasCosts ? '(:requirements :adl :action-costs)' : '(:requirements :adl)',
      ...section(':types', (domain.types ?? []).map(typedText)),
      ...section(':constants', constants.map(typedText)),
      ...section(':predicates', withUndeclared(domain.predicates ?? [], used).map(signatureText)),
      ...section(':functions', hasCosts ? ['(total-cost)', ...functions] : functions),
      ...domain.actions.map(actionText),
    ),
    problem: definition(
      list('problem', nameText(problem.name)),
      list(':domain', domain.name),
      ...section(':objects', others.filter(({ name }) => !named.has(name)).map(typedText)),
      `(${[
        ':init',
        ...problem.init.map(checkedText),
        ...values.map(({ term, value }) => `(= ${checkedText(term)} ${value})`),
        ...(hasCosts ? ['(= (total-cost) 0)'] : []),
      ].join('\n    ')})`,
      list(':goal', conditionText(problem.goal)),
      ...(problem.minimiseCost ? ['(:metric minimize (total-cost))'] : []),
    ),
  };
}
