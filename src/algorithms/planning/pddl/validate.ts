import {
  type Action,
  type Atom,
  atomText,
  type Binding,
  bind,
  type Domain,
  type Formula,
  type Problem,
} from './model.ts';
import { formulaText } from './print.ts';
import { bindings, universeOf } from './universe.ts';

export type Validation =
  | { readonly valid: true; readonly cost: number }
  /** `step` counts from 0, and is the plan's length when only the goal fails. */
  | { readonly valid: false; readonly step: number; readonly reason: string };

interface Run {
  readonly facts: ReadonlySet<string>;
  readonly cost: number;
}

/** Replays a plan on the task as written. It uses neither the grounder nor a search, so it can catch their faults. */
export function validatePlan(domain: Domain, problem: Problem, steps: readonly Atom[]): Validation {
  const universe = universeOf(domain, problem);
  const values = new Map(problem.values?.map(({ term, value }) => [atomText(term), value]));

  function holds(formula: Formula, binding: Binding, run: Run): boolean {
    switch (formula.kind) {
      case 'atom': {
        const terms = bind(formula.atom, binding);
        return terms[0] === '=' ? terms[1] === terms[2] : run.facts.has(atomText(terms));
      }
      case 'not':
        return !holds(formula.body, binding, run);
      case 'and':
        return formula.parts.every((part) => holds(part, binding, run));
      case 'or':
        return formula.parts.some((part) => holds(part, binding, run));
      default: {
        const deciding = formula.kind === 'exists';
        for (const inner of bindings(formula.variables, binding, universe)) {
          if (holds(formula.body, inner, run) === deciding) return deciding;
        }
        return !deciding;
      }
    }
  }

  function unmet(formula: Formula, binding: Binding, run: Run): string | undefined {
    const failed = (formula.kind === 'and' ? formula.parts : [formula]).find((part) => !holds(part, binding, run));
    return failed && `needs ${formulaText(failed, binding)}`;
  }

  function perform(action: Action, objects: readonly string[], run: Run): Run | string {
    const binding = new Map<string, string>();
    for (const [index, { name, types }] of action.parameters.entries()) {
      const object = objects[index] ?? '';
      if (!universe(types).has(object)) return `needs ${object} to be of type ${types.join(' or ')}`;
      binding.set(name, object);
    }
    const reason = unmet(action.precondition, binding, run);
    if (reason) return reason;
    const facts = new Set(run.facts);
    const added: Atom[] = [];
    for (const { forall = [], when, add, remove } of action.effects) {
      for (const inner of bindings(forall, binding, universe)) {
        if (when && !holds(when, inner, run)) continue;
        for (const terms of remove) facts.delete(atomText(bind(terms, inner)));
        for (const terms of add) added.push(bind(terms, inner));
      }
    }
    for (const terms of added) facts.add(atomText(terms));
    let cost = run.cost;
    for (const term of problem.minimiseCost ? (action.cost ?? []) : [1]) {
      const amount = typeof term === 'number' ? term : values.get(atomText(bind(term, binding)));
      if (amount === undefined) return 'has a cost that the problem does not give';
      cost += amount;
    }
    return { facts, cost };
  }

  // Actions may share a name, so a plan can have several readings. The cheapest that works counts.
  let runs: Run[] = [{ facts: new Set(problem.init.map(atomText)), cost: 0 }];
  for (const [step, terms] of steps.entries()) {
    const [name, ...objects] = terms;
    const outcomes = domain.actions
      .filter((action) => action.name === name && action.parameters.length === objects.length)
      .flatMap((action) => runs.map((run) => perform(action, objects, run)));
    runs = distinct(outcomes.filter((outcome) => typeof outcome !== 'string'));
    if (runs.length === 0) {
      return { valid: false, step, reason: `${atomText(terms)} ${outcomes[0] ?? 'is no action of the domain'}` };
    }
  }
  const reasons = runs.map((run) => unmet(problem.goal, new Map(), run));
  const best = runs[reasons.indexOf(undefined)];
  return best
    ? { valid: true, cost: best.cost }
    : { valid: false, step: steps.length, reason: `the goal ${reasons[0]}` };
}

/** One run for each state, cheapest first. */
function distinct(runs: Run[]): Run[] {
  if (runs.length < 2) return runs;
  const byState = new Map<string, Run>();
  for (const run of runs.sort((a, b) => a.cost - b.cost)) {
    const key = [...run.facts].sort().join();
    if (!byState.has(key)) byState.set(key, run);
  }
  return [...byState.values()];
}
