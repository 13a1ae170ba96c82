import fc from 'fast-check';
import {
  and,
  atom,
  atomText,
  ground,
  not,
  operatorsFor,
  or,
  parseAtoms,
  parseDomain,
  parseProblem,
} from '../../../src/algorithms/planning/index.ts';

export const KEEP = `; A small adventure: rooms, doors, and keys that are used up.
(define (domain keep)
  (:requirements :adl)
  (:types room item)
  (:predicates (at ?r - room) (path ?a ?b - room) (locked ?r - room) (opens ?i - item ?r - room)
               (lies ?i - item ?r - room) (has ?i - item) (well ?r - room))
  (:action walk :parameters (?from ?to - room)
    :precondition (and (at ?from) (or (path ?from ?to) (path ?to ?from)) (not (locked ?to)))
    :effect (and (not (at ?from)) (at ?to)))
  (:action take :parameters (?i - item ?r - room)
    :precondition (and (at ?r) (lies ?i ?r))
    :effect (and (not (lies ?i ?r)) (has ?i)))
  (:action unlock :parameters (?r - room ?i - item)
    :precondition (and (has ?i) (opens ?i ?r) (exists (?near - room) (and (at ?near) (path ?near ?r))))
    :effect (and (not (locked ?r)) (not (has ?i))))
  (:action throw :parameters (?i - item ?r - room)
    :precondition (and (at ?r) (well ?r) (has ?i))
    :effect (not (has ?i))))`;

export const keepProblem = (facts = '(lies key yard)', goal = '(has crown)') => `(define (problem heist) (:domain keep)
  (:objects hall yard tower vault - room key spare crown rose - item)
  (:init (at hall) (path hall yard) (path hall tower) (path hall vault) (locked vault)
         (opens key vault) (lies crown vault) (lies rose tower) ${facts})
  (:goal ${goal}))`;

export function load(domainText, problemText, options?) {
  const domain = parseDomain(domainText);
  const problem = parseProblem(problemText, domain);
  return { domain, problem, task: ground(domain, problem, options) };
}

export const keep = (facts?, goal?, options?) => load(KEEP, keepProblem(facts, goal), options);
export const texts = (plan) => plan.map(({ step }) => atomText(step));
export const operator = (task, text) => operatorsFor(task, parseAtoms(text)[0])[0];

const OBJECTS = ['a', 'b'];
const variable = (name) => [{ name, types: ['object'] }];

function atoms(terms) {
  const term = fc.constantFrom(...terms);
  return fc.oneof(fc.tuple(fc.constantFrom('p', 'q'), term), fc.tuple(fc.constantFrom('r', 's', 't')));
}

function formulas(terms, depth = 2) {
  const positive = atoms(terms).map((terms) => atom(...terms));
  if (depth === 0) return fc.oneof({ arbitrary: positive, weight: 2 }, { arbitrary: positive.map(not), weight: 1 });
  const parts = fc.array(formulas(terms, depth - 1), { maxLength: 2 });
  const name = `?v${depth}`;
  return fc.oneof(
    { arbitrary: formulas(terms, 0), weight: 3 },
    { arbitrary: parts.map((all) => and(...all)), weight: 3 },
    parts.map((all) => or(...all)),
    formulas(terms, depth - 1).map(not),
    fc
      .tuple(fc.constant('='), fc.constantFrom(...terms), fc.constantFrom(...terms))
      .map((terms) => not(atom(...terms))),
    fc.record({
      kind: fc.constantFrom('exists', 'forall'),
      variables: fc.constant(variable(name)),
      body: formulas([...terms, name], depth - 1),
    }),
  );
}

const changes = (terms) => ({
  add: fc.array(atoms(terms), { minLength: 1, maxLength: 2 }),
  remove: fc.array(atoms(terms), { maxLength: 2 }),
});

const actions = fc.record({
  parameters: fc.constant(variable('?x')),
  precondition: formulas(['?x', ...OBJECTS]),
  effects: fc
    .tuple(
      fc.record(changes(['?x', 'a'])),
      fc.array(
        fc.record({ forall: fc.constant(variable('?y')), when: formulas(['?x', '?y'], 1), ...changes(['?x', '?y']) }),
        { maxLength: 1 },
      ),
    )
    .map(([plain, conditional]) => [plain, ...conditional]),
  cost: fc.tuple(fc.constantFrom(0, 1, 1, 2.5, 7)),
});

/** Tasks of seven atoms that use every feature, small enough to check by brute force. */
export const randomTasks = fc.record({
  domain: fc.array(actions, { minLength: 3, maxLength: 6 }).map((all) => ({
    name: 'random',
    actions: all.map((action, index) => ({ name: `act${index}`, ...action })),
  })),
  problem: fc.record({
    name: fc.constant('random'),
    objects: fc.constant(OBJECTS.flatMap(variable)),
    init: fc.array(atoms(OBJECTS), { maxLength: 3 }),
    goal: fc.array(formulas(OBJECTS, 1), { minLength: 2, maxLength: 4 }).map((parts) => and(...parts)),
    minimiseCost: fc.boolean(),
  }),
});
