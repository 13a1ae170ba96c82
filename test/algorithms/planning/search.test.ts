import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ALGORITHMS,
  apply,
  atom,
  changeState,
  findPlan,
  goalOf,
  ground,
  lookahead,
  satisfies,
  solve,
  validatePlan,
} from '../../../src/algorithms/planning/index.ts';
import { cheapestCost } from './brute-force.ts';
import { keep, load, randomTasks, texts } from './tasks.ts';

const HEIST = [
  '(walk hall yard)',
  '(take key yard)',
  '(walk yard hall)',
  '(unlock vault key)',
  '(walk hall vault)',
  '(take crown vault)',
];

test.each(['dual', 'bfws', 'siw', 'iw2', 'astar'])('%s fetches the key before it opens the vault', (algorithm) => {
  const { domain, problem } = keep();
  expect(texts(findPlan(domain, problem, { algorithm }).plan)).toEqual(HEIST);
});

test('every algorithm agrees with brute force and the validator on random tasks', () => {
  const lengths = new Set();
  fc.assert(
    fc.property(randomTasks, fc.boolean(), ({ domain, problem }, anyState) => {
      const task = ground(domain, problem, { anyState });
      const cheapest = cheapestCost(ground(domain, problem, { anyState: !anyState }));
      for (const algorithm of ALGORITHMS) {
        const outcome = solve(task, { algorithm });
        if (outcome.verdict === 'unknown') expect(['siw', 'iw1', 'iw2']).toContain(algorithm);
        else if (outcome.verdict === 'unsolvable') expect(cheapest).toBe(Infinity);
        else {
          const steps = outcome.plan.map(({ step }) => step);
          expect(validatePlan(domain, problem, steps)).toEqual({ valid: true, cost: outcome.cost });
          if (algorithm === 'astar') expect(outcome.cost).toBe(cheapest);
          lengths.add(steps.length);
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(lengths).toContain(3);
});

test('a failed width search proves nothing', () => {
  expect(solve(keep().task, { algorithm: 'iw1' }).verdict).toBe('unknown');
});

test('a goal that only looks reachable is proved unsolvable by exhausting the states', () => {
  const { task } = keep('(lies key yard)', '(and (has crown) (has key))');
  expect(solve(task)).toMatchObject({ verdict: 'unsolvable' });
  expect(solve(task, { expansions: 3 })).toEqual({ verdict: 'unknown', expansions: 3 });
  expect(solve(task, { stop: () => true })).toEqual({ verdict: 'unknown', expansions: 0 });
});

test('IW(2) finds a shortcut that needs two atoms at once, which IW(1) prunes', () => {
  const { task } = load(
    `(define (domain tracks)
      (:action step :parameters (?t ?a ?b) :precondition (and (on ?t ?a) (next ?a ?b)) :effect (and (not (on ?t ?a)) (on ?t ?b)))
      (:action long :precondition (on p n6) :effect (won))
      (:action short :precondition (and (on p n3) (on q n3)) :effect (won)))`,
    `(define (problem two) (:init (on p n1) (on q n1) (next n1 n2) (next n2 n3) (next n3 n4) (next n4 n5) (next n5 n6)) (:goal (won)))`,
  );
  expect([solve(task, { algorithm: 'iw1' }).cost, solve(task, { algorithm: 'iw2' }).cost]).toEqual([6, 5]);
});

test('one grounding serves other goals and states that play cannot reach', () => {
  const { task } = keep(undefined, undefined, { anyState: true });
  expect(texts(solve(task, { goal: goalOf(task, atom('has', 'rose')) }).plan)).toEqual([
    '(walk hall tower)',
    '(take rose tower)',
  ]);
  const state = changeState(task, task.initial, { remove: [['lies', 'key', 'yard']], add: [['lies', 'key', 'hall']] });
  expect(solve(task, { state }).cost).toBe(4);
});

test('a player who looks only a little ahead still finishes', () => {
  const { task } = keep('(lies key yard) (well yard)', '(and (has crown) (has rose))');
  let [state, intention] = [task.initial, []];
  for (let turn = 0; turn < 12 && !satisfies(state, task.goal); turn++) {
    const seen = lookahead(task, { state, intention, expansions: 6 });
    expect(seen.expansions).toBeLessThanOrEqual(6);
    [state, intention] = [apply(state, seen.move), seen.intention];
  }
  expect(lookahead(task, { state })).toMatchObject({ reachesGoal: true, intention: [] });
  expect(satisfies(state, task.goal)).toBe(true);
});

test('lookahead offers no move when the goal is lost', () => {
  expect(lookahead(keep('').task)).toMatchObject({ move: undefined, reachesGoal: false });
});
