import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  atom,
  ground,
  PlanningError,
  parseAtoms,
  parseDomain,
  printPddl,
  solve,
  validatePlan,
} from '../../../src/algorithms/planning/index.ts';
import { KEEP, keep, keepProblem, load, randomTasks } from './tasks.ts';

const inDomain = (text) => () => parseDomain(`(define (domain d) (:predicates (p ?x))\n${text})`);

test('case, line endings and a byte-order mark change nothing', () => {
  for (const ending of ['\r\n', '\r']) {
    expect(parseDomain(`\uFEFF${KEEP.toUpperCase().replaceAll('\n', ending)}`)).toEqual(parseDomain(KEEP));
  }
});

test.each([
  ['(:action a :effect (p ?y))', 'line 2, column 23: "?y" is not a parameter here'],
  ['(:action a :effect (p))', 'line 2, column 20: "p" takes 1 arguments, not 0'],
  ['(:action a :parameters (?x - cart))', 'line 2, column 30: the type "cart" is not declared'],
  ['(:action a :efect (p b))', 'line 2, column 12: expected :parameters, :precondition or :effect'],
  ['(:action a :effect (p b)', 'line 1, column 1: this "(" is never closed'],
  ['(:action a :effect (increase (total-cost) -1))', '"-1" is not a cost'],
  ['(:durative-action a)', 'line 2, column 1: durative actions are not supported'],
  ['(:derived (p ?x) (q))', 'derived predicates are not supported'],
  ['(:action a :precondition (> (fuel) 1))', 'numeric conditions are not supported'],
  ['(:action a :effect (decrease (fuel) 1))', 'numeric fluents are not supported'],
  ['(:action a :effect (when (q) (increase (total-cost) 1)))', 'conditional and quantified costs are not supported'],
  ['('.repeat(5000), 'nesting is deeper than 100'],
])('a fault in a domain is placed and named (%#)', (text, message) => {
  expect(inDomain(text)).toThrow(message);
});

test('a misspelt goal or fact is an error, not an unsolvable task', () => {
  expect(() => keep('', '(has crwon)')).toThrow('the object "crwon" is not declared');
  expect(() => keep('', '(hsa crown)')).toThrow('"hsa" appears nowhere else');
  expect(() => keep('(lies kye yard)')).toThrow('the object "kye" is not declared');
  expect(() => parseDomain(keepProblem())).toThrow('give the domain first');
});

test('damaged files are solved or refused with a planning error, and never crash', () => {
  const tokens = (text) => text.replace(/;.*/, '').match(/\([^()]*\)|[()]|[^\s()]+/g);
  const files = [tokens(KEEP), tokens(keepProblem())];
  const odd = ['', '()', '-', '?', '=', '(either)', '(not)', '(= a)', 'when', 'forall', '__proto__', '(increase ())'];
  const edit = fc.tuple(
    fc.nat(1),
    fc.nat(),
    fc.nat(1),
    fc.oneof(fc.constantFrom(...odd), fc.constantFrom(...files.flat()), fc.string()),
  );
  let solved = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const damaged = files.map((file) => [...file]);
      for (const [file, at, dropped, token] of edits) damaged[file].splice(at % damaged[file].length, dropped, token);
      try {
        const { domain, problem, task } = load(damaged[0].join(' '), damaged[1].join(' '));
        const { plan } = solve(task);
        if (plan && ++solved)
          expect(
            validatePlan(
              domain,
              problem,
              plan.map(({ step }) => step),
            ).valid,
          ).toBe(true);
      } catch (error) {
        if (!(error instanceof PlanningError)) throw error;
        expect(error.message).toMatch(/^line \d+, column \d+: [^\n]+$/);
      }
    }),
    { seed: 3, numRuns: 1000 },
  );
  expect(solved).toBeGreaterThan(10);
});

test('a parsed task prints as text that parses to the same task', () => {
  const { domain, problem } = keep();
  const printed = printPddl(domain, problem);
  expect(load(printed.domain, printed.problem)).toMatchObject({ domain, problem });
});

test('a task built in code keeps its actions, goal and cheapest cost through print and parse', () => {
  fc.assert(
    fc.property(randomTasks, ({ domain, problem }) => {
      const printed = printPddl(domain, problem);
      const again = load(printed.domain, printed.problem);
      expect(again.domain.actions).toEqual(domain.actions);
      expect(again.problem).toMatchObject({
        init: problem.init,
        goal: problem.goal,
        minimiseCost: problem.minimiseCost,
      });
      expect(solve(again.task, { algorithm: 'astar' }).cost).toBe(
        solve(ground(domain, problem), { algorithm: 'astar' }).cost,
      );
    }),
    { seed: 4, numRuns: 60 },
  );
});

test.each(['Tide Key', 'key) (won', 'Key', '-', ''])(
  'the printer refuses the name %j, which would read back differently',
  (name) => {
    const { domain, problem } = keep();
    expect(() => printPddl(domain, { ...problem, goal: atom('has', name) })).toThrow('cannot be a PDDL name');
  },
);

test.each([
  ['(walk hall vault)', 0, '(walk hall vault) needs (not (locked vault))'],
  ['(walk hall yard) (fly)', 1, '(fly) is no action of the domain'],
  ['(walk hall key)', 0, '(walk hall key) needs key to be of type room'],
  ['(walk hall yard) ; cost = 1', 1, 'the goal needs (has crown)'],
])('the validator says where %s fails', (plan, step, reason) => {
  const { domain, problem } = keep();
  expect(validatePlan(domain, problem, parseAtoms(plan))).toEqual({ valid: false, step, reason });
});
