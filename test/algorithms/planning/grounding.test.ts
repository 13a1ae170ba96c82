import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  and,
  apply,
  atomsOf,
  changeState,
  ground,
  isApplicable,
  operatorsFor,
  satisfies,
  solve,
  stateOf,
  validatePlan,
} from '../../../src/algorithms/planning/index.ts';
import { keep, load, randomTasks, texts } from './tasks.ts';

test('along any walk, the grounded task allows just the steps that the validator allows', () => {
  fc.assert(
    fc.property(randomTasks, fc.array(fc.nat(), { minLength: 4, maxLength: 4 }), ({ domain, problem }, choices) => {
      const task = ground(domain, problem);
      const steps = domain.actions.flatMap(({ name }) => problem.objects.map((object) => [name, object.name]));
      const walk = [];
      let state = task.initial;
      for (const choice of choices) {
        const usable = (step) => operatorsFor(task, step).find((operator) => isApplicable(state, operator));
        const allowed = steps.filter(
          (step) => validatePlan(domain, { ...problem, goal: and() }, [...walk, step]).valid,
        );
        expect(steps.filter(usable)).toEqual(allowed);
        expect(satisfies(state, task.goal)).toBe(validatePlan(domain, problem, walk).valid);
        if (allowed.length === 0) return;
        walk.push(allowed[choice % allowed.length]);
        state = apply(state, usable(walk.at(-1)));
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('parameters range over subtypes, either types and constants', () => {
  const { task } = load(
    `(define (domain zoo) (:types cat dog - pet pet fish stone) (:constants rex - dog)
      (:action feed :parameters (?x - (either pet fish)) :effect (fed ?x)))`,
    '(define (problem p) (:objects tom - cat cod - fish flint - stone) (:goal (fed tom)))',
  );
  expect(texts(task.operators)).toEqual(['(feed rex)', '(feed tom)', '(feed cod)']);
});

test('actions that share a name are told apart by their conditions and costs', () => {
  const { domain, problem, task } = load(
    `(define (domain toll) (:functions (total-cost) (fare ?x) - number)
      (:action cross :parameters (?x) :effect (and (over) (increase (total-cost) (fare ?x))))
      (:action cross :parameters (?x) :precondition (pass) :effect (and (over) (increase (total-cost) 2)))
      (:action beg :effect (pass)))`,
    '(define (problem p) (:objects ford) (:init (= (fare ford) 9)) (:goal (over)) (:metric minimize (total-cost)))',
  );
  expect(solve(task, { algorithm: 'astar' }).cost).toBe(2);
  expect(validatePlan(domain, problem, [['cross', 'ford']])).toEqual({ valid: true, cost: 9 });
  expect(validatePlan(domain, problem, [['beg'], ['cross', 'ford']])).toEqual({ valid: true, cost: 2 });
});

test('a state survives being written out as atoms', () => {
  const { task, problem } = keep();
  expect(stateOf(task, atomsOf(task, task.initial))).toEqual(task.initial);
  expect(stateOf(task, problem.init)).toEqual(task.initial);
});

test('an edit that the task cannot hold is refused, unless its predicate was declared to vary', () => {
  const change = { remove: [['path', 'hall', 'yard']] };
  const { task: fixed } = keep();
  expect(() => changeState(fixed, fixed.initial, change)).toThrow('(path hall yard) is always true');
  const { task } = keep(undefined, undefined, { varying: ['path'] });
  expect(solve(task).verdict).toBe('solvable');
  expect(solve(task, { state: changeState(task, task.initial, change) }).verdict).toBe('unsolvable');
});

test('a task that is too large is refused, naming the action', () => {
  const domain = '(define (domain big) (:action mix :parameters (?a ?b ?c ?d ?e ?f ?g ?h) :effect (mixed ?a)))';
  const problem = '(define (problem p) (:objects a b c d e f g h i j) (:goal (mixed a)))';
  expect(() => load(domain, problem, { maxOperators: 1000 })).toThrow(/over 1000 ground actions; give "mix"/);
  expect(() => load(domain, problem, { stop: () => true })).toThrow('Grounding was stopped');
});

test('a precondition with too many alternatives is refused', () => {
  const domain =
    '(define (domain d) (:action a :parameters (?y) :precondition (forall (?x) (or (p ?x) (q ?x))) :effect (and (p ?y) (q ?y))))';
  expect(() => load(domain, '(define (problem p) (:objects a b c d e f g h i j k l m) (:goal (p a)))')).toThrow(
    'over 4096 ways',
  );
});
