import { describe, expect, test } from 'vitest';
import {
  atom,
  goalOf,
  landmarkRecogniser,
  parseAtoms,
  recogniseByCost,
} from '../../../src/algorithms/planning/index.ts';
import { keep, texts } from './tasks.ts';

const { task } = keep('(lies key yard) (well yard)');
const goals = ['crown', 'rose', 'spare'].map((item) => goalOf(task, atom('has', item)));
const byCost = (seen, options?) => recogniseByCost(task, goals, parseAtoms(seen), options);

describe.each([
  ['landmarks', (seen, options?) => landmarkRecogniser(task, goals, options)(parseAtoms(seen))],
  ['exact costs', (seen, options?) => byCost(seen, options).beliefs],
  ['estimated costs', (seen, options?) => byCost(seen, { ...options, expansions: 0 }).beliefs],
])('recognition by %s', (_, recognise) => {
  const likely = (seen) => recognise(seen).map((belief) => belief.likely);
  const probabilities = (seen, options?) => recognise(seen, options).map((belief) => belief.probability);

  test('sees through gaps to the goal', () => {
    expect(likely('(take key yard)')).toEqual([true, false, false]);
    expect(likely('(walk hall tower)')).toEqual([false, true, false]);
    expect(probabilities('(unlock vault key)')[0]).toBeGreaterThan(0.8);
  });

  test('falls back on the priors when nothing was seen, and gives an impossible goal nothing', () => {
    expect(probabilities('')).toEqual([0.5, 0.5, 0]);
    expect(probabilities('', { priors: [3, 1, 4] })).toEqual([0.75, 0.25, 0]);
  });

  test('ignores steps that the task does not have', () => {
    expect(probabilities('(dance) (take key yard) (take spare hall)')).toEqual(probabilities('(take key yard)'));
  });

  test('survives a log that cannot have happened', () => {
    expect(likely('(take key yard) (take key yard)')).toEqual([true, false, false]);
  });
});

test('probabilities follow the detours, and the likely goal comes with its next steps', () => {
  const { exact, beliefs } = byCost('(take key yard)');
  expect(exact).toBe(true);
  expect(beliefs.map(({ detour }) => detour)).toEqual([0, 3, Infinity]);
  expect(beliefs[1].probability / beliefs[0].probability).toBeCloseTo(2 / (1 + Math.exp(3)));
  expect(texts(beliefs[0].nextSteps)).toEqual([
    '(walk yard hall)',
    '(unlock vault key)',
    '(walk hall vault)',
    '(take crown vault)',
  ]);
});

test('the order of steps counts, and a spent budget is owned up to', () => {
  expect(byCost('(walk hall yard) (walk yard hall)').beliefs[0].detour).toBe(0);
  expect(byCost('(walk yard hall) (walk hall yard)').beliefs[0].detour).toBe(2);
  expect(byCost('(take crown vault) (take key yard)').exact).toBe(false);
  expect(byCost('(take key yard)', { expansions: 1 }).exact).toBe(false);
});
