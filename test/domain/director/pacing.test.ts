import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_CROWD } from '../../../src/domain/director/intent/crowd.ts';
import { appraise } from '../../../src/domain/director/pacing/appraise.ts';
import { distanceBetween, targetAt } from '../../../src/domain/director/pacing/curve.ts';
import { choiceFor, pace, predictionOf } from '../../../src/domain/director/pacing/pace.ts';
import { learnStyle, NEUTRAL_STYLE } from '../../../src/domain/director/pacing/styles.ts';
import { possibleTurns } from '../../../src/domain/story/subplots.ts';
import { briefSchema } from '../../../src/domain/world/brief.ts';
import { generatedSeason } from '../quests/seasons.ts';

const world = generatedSeason(1, { counts: { npcs: 12, chapters: 0, vassalsPerClass: 0 } });
const ripe = world.subplots.slice(0, 4).map((subplot) => ({ ...subplot, stage: 2, length: 3 }));
const brief = (more) => briefSchema.parse({ theme: 'Salt', toneGuide: 'Dry', requiredTruths: [], ...more });
const none = { hope: 0, fear: 0, joy: 0, distress: 0 };
const deeds = (type, count) => Array.from({ length: count }, () => ({ type }));

test('an uncertain outcome is hoped for or feared, and a certain one gives joy or distress', () => {
  const likely = appraise([
    { desirability: 0.7, likelihood: 0.5 },
    { desirability: -0.3, likelihood: 0.1 },
  ]);
  expect(likely).toEqual({ ...none, hope: 0.35, fear: 0.03 });
  expect(distanceBetween(likely, { ...none, hope: 0.4, fear: 0.03 })).toBeCloseTo(0.05);
  expect(appraise([{ desirability: -0.3, likelihood: 1 }])).toEqual({ ...none, distress: 0.3 });
});

test("a curve runs straight between the author's points, holds its ends, and starts over after the season", () => {
  const curve = brief({
    weeks: 10,
    pacing: [
      { week: 6, fear: 1 },
      { week: 2, hope: 1 },
    ],
  });
  expect(targetAt(curve, 3)).toEqual({ ...none, hope: 0.75, fear: 0.25 });
  expect([1, 10, 13].map((week) => targetAt(curve, week))).toEqual([2, 6, 3].map((week) => targetAt(curve, week)));
});

test('the default curve darkens past the middle and ends in joy, whatever the length of the season', () => {
  for (const weeks of [10, 50]) {
    expect(targetAt({ weeks }, 0.7 * weeks).distress).toBeCloseTo(0.4);
    expect(targetAt({ weeks }, weeks).joy).toBeCloseTo(0.6);
  }
});

test.each([[[]], [[{ week: 1 }, { week: 1 }]], [[{ week: 1, hope: 60 }]], [[{ week: 1, dread: 1 }]]])(
  'the curve %j is refused',
  (pacing) => expect(() => brief({ pacing })).toThrow(/pacing/),
);

test.each([
  ['hope', 'improve'],
  ['fear', 'worsen'],
  ['joy', 'end'],
  ['distress', 'fail'],
])('a week of %s has its subplots %s', (feeling, turn) => {
  const { choices } = pace(world, ripe, NO_CROWD, { ...none, [feeling]: 1 });
  expect(choices.map(({ taken }) => taken)).toEqual([turn, turn, turn, turn]);
});

test('no other combination of turns is nearer the target than the one taken', () => {
  const level = fc.double({ min: 0, max: 1, noNaN: true });
  const picks = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.record({ hope: level, fear: level, joy: level, distress: level }), picks, (target, other) => {
      const { choices } = pace(world, ripe, NO_CROWD, target);
      const rival = choices.map((choice, at) => ({ ...choice, taken: choice.candidates[other[at]].turn }));
      const [ours, theirs] = [choices, rival].map((each) => distanceBetween(predictionOf(each), target));
      expect(ours).toBeLessThanOrEqual(theirs + 1e-9);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a subplot neither ends at its first turn nor runs on past its length and one more', () => {
  expect(possibleTurns({ stage: 0, length: 2 })).toEqual(['worsen', 'improve']);
  expect(possibleTurns({ stage: 1, length: 3 })).toHaveLength(4);
  expect(possibleTurns({ stage: 3, length: 3 })).toEqual(['end', 'fail']);
});

test('a style is learnt from events, and the newest count most', () => {
  expect(learnStyle([])).toEqual(NEUTRAL_STYLE);
  expect(learnStyle([{ type: 'constructor' }])).toEqual(NEUTRAL_STYLE);
  const { fighter, storyteller } = learnStyle([...deeds('DEFEAT', 20), ...deeds('LEARN', 20)]);
  expect(storyteller).toBeGreaterThan(fighter);
  expect(fighter).toBeGreaterThan(NEUTRAL_STYLE.fighter);
});

test('fighters hope for the feud that method actors fear', () => {
  const worsening = (type) =>
    choiceFor(world, ripe[0], { ...NO_CROWD, style: learnStyle(deeds(type, 30)) }).candidates[0];
  expect(worsening('DEFEAT').predicted.hope).toBeGreaterThan(worsening('TALK').predicted.hope + 0.1);
});
