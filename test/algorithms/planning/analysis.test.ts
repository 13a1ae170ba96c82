import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  achieves,
  atomText,
  causalLinks,
  changeState,
  classifyAction,
  classifyChange,
  findDeadEnd,
  findObstacles,
  ground,
  mediate,
  replay,
  solve,
  stateOf,
} from '../../../src/algorithms/planning/index.ts';
import { stateGraph } from './brute-force.ts';
import { keep, operator, randomTasks, texts } from './tasks.ts';

const factText = ({ atom, value }) => (value ? atomText(atom) : `not ${atomText(atom)}`);

function courseOf(task, ...taken) {
  const state = replay(
    task.initial,
    taken.map((text) => operator(task, text)),
  );
  return { state, goal: task.goal, plan: solve(task, { state, algorithm: 'astar' }).plan };
}

test('a key behind its own door is reported as a cycle', () => {
  const { task } = keep('(lies key vault)', '(and (has rose) (has crown))', { anyState: true });
  const { unreachable, obstacles, causes } = findObstacles(task);
  expect(unreachable.map(({ text }) => text)).toEqual(['(has crown)']);
  const door = obstacles.find(({ fact }) => factText(fact) === 'not (locked vault)');
  expect(door.attempts[0].missing.map(factText)).toEqual(['(has key)']);
  expect(causes.map(({ kind, facts }) => [kind, facts.map(factText).sort()])).toContainEqual([
    'cycle',
    ['(at vault)', '(has key)', 'not (locked vault)'],
  ]);
});

test('a key that lies nowhere is reported as having no source', () => {
  const { causes } = findObstacles(keep('', undefined, { anyState: true }).task);
  expect(causes).toEqual([{ kind: 'no-source', facts: [{ atom: ['has', 'key'], value: true }] }]);
});

test('a reachable goal has no obstacles', () => {
  expect(findObstacles(keep().task)).toEqual({ unreachable: [], obstacles: [], causes: [] });
});

test('each condition is linked to the last step that made it true', () => {
  const { task } = keep();
  const links = causalLinks(task, courseOf(task)).map(
    ({ producer, fact, consumer }) => `${producer} ${factText(fact)} ${consumer}`,
  );
  expect(links).toEqual(
    expect.arrayContaining([
      'state (lies key yard) 1',
      '1 (has key) 3',
      '2 (at hall) 4',
      '3 not (locked vault) 4',
      '5 (has crown) goal',
    ]),
  );
  expect(links).not.toContain('state (at hall) 4');
});

test('actions are constituent, consistent or exceptional by the links that they touch', () => {
  const { task } = keep('(lies key hall) (lies rose hall) (well hall)');
  const course = courseOf(task, '(take key hall)');
  const judge = (text) => classifyAction(task, course, operator(task, text));
  expect(judge('(unlock vault key)')).toMatchObject({ kind: 'constituent', plan: course.plan.slice(1) });
  expect(judge('(take rose hall)')).toMatchObject({ kind: 'consistent', plan: course.plan });
  expect(judge('(walk hall yard)').kind).toBe('exceptional');
  expect(texts(mediate(task, course, judge('(walk hall yard)')).course.plan)[0]).toBe('(walk yard hall)');
  const ruling = mediate(task, course, judge('(throw key hall)'));
  expect(ruling).toMatchObject({ allowed: false, verdict: 'unsolvable' });
  expect(ruling.broken.map(({ fact }) => factText(fact))).toEqual(['(has key)']);
});

test('an edit may move the key, but not into the vault', () => {
  const { task } = keep(undefined, undefined, { anyState: true });
  const course = courseOf(task);
  const moveKey = (room) => {
    const next = changeState(task, course.state, { remove: [['lies', 'key', 'yard']], add: [['lies', 'key', room]] });
    return mediate(task, course, classifyChange(task, course, next));
  };
  expect(texts(moveKey('tower').course.plan)).toContain('(take key tower)');
  expect(moveKey('vault').allowed).toBe(false);
});

test('a change that is not exceptional never spoils the plan', () => {
  fc.assert(
    fc.property(randomTasks, ({ domain, problem }) => {
      const task = ground(domain, problem, { anyState: true });
      const { plan } = solve(task);
      for (let bits = 0; plan?.length && bits < 2 ** task.atoms.length; bits++) {
        const next = stateOf(
          task,
          task.atoms.filter((_, index) => (bits >> index) & 1),
        );
        const judged = classifyChange(task, { state: task.initial, goal: task.goal, plan }, next);
        if (judged.kind !== 'exceptional') expect(achieves(next, judged.plan, task.goal)).toBe(true);
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('throwing the only key down the well is the shortest soft lock', () => {
  const { deadEnd, exhaustive } = findDeadEnd(keep('(lies key yard) (well yard)').task);
  expect(texts(deadEnd.path)).toEqual(['(walk hall yard)', '(take key yard)', '(throw key yard)']);
  expect(exhaustive).toBe(true);
});

test('finding no soft lock is a proof only if the budget allowed a full search', () => {
  expect(findDeadEnd(keep().task)).toEqual({ exhaustive: true, expansions: expect.any(Number) });
  expect(findDeadEnd(keep().task, { expansions: 4 })).toEqual({ exhaustive: false, expansions: 4 });
});

test('the dead-end search agrees with brute force under any budget', () => {
  fc.assert(
    fc.property(randomTasks, fc.constantFrom(2, 6, 20, 10_000), ({ domain, problem }, expansions) => {
      const task = ground(domain, problem);
      const depth = stateGraph(task).find(({ alive }) => !alive)?.depth;
      const { deadEnd, exhaustive } = findDeadEnd(task, { expansions });
      if (deadEnd) expect(stateGraph(task, deadEnd.state)[0].alive).toBe(false);
      if (exhaustive || expansions === 10_000) expect([deadEnd?.path.length, exhaustive]).toEqual([depth, true]);
    }),
    { seed: 6, numRuns: 300 },
  );
});
