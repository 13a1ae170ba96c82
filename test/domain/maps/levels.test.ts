import { expect, test } from 'vitest';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { chainOf } from '../../../src/domain/maps/levels/chain.ts';
import { DUNGEON_STYLE } from '../../../src/domain/maps/levels/examples.ts';
import { generateLevel, levelOf, levelTargets } from '../../../src/domain/maps/levels/generate.ts';
import { contentsOf, finishLevel, targetError } from '../../../src/domain/maps/levels/level.ts';
import { opening, rollOut, rowsOf } from '../../../src/domain/maps/levels/tree-search.ts';
import { canBeFinished } from './level-player.ts';
import { location, npc, worldWith } from './places.ts';

const sky = (width) => Array(5).fill('.'.repeat(width));
const withGap = (gap) => [...sky(gap + 4), `##${'.'.repeat(gap)}##`];
const withWall = (height) => [...sky(3).map((row, y) => (y < 5 - height ? row : '.#.')), '###'];

test.each([
  ["the generator's check", (rows) => finishLevel(DUNGEON_STYLE, rows) !== null],
  ['the independent check', (rows) => canBeFinished(DUNGEON_STYLE, rows)],
])('by %s, a gap or a wall can be passed only if a jump clears it', (_, finishes) => {
  expect([withGap(4), withGap(7), withWall(3), withWall(4)].map(finishes)).toEqual([true, false, true, false]);
});

test('the independent check fails a generated level once a wall or a chasm is put in it', () => {
  const { rows } = generateLevel(DUNGEON_STYLE, 'crypt', 40);
  const withInserted = (tiles) => rows.map((row) => row.slice(0, 48) + tiles + row.slice(48));
  const levels = [rows, withInserted('#'), withInserted('.'.repeat(20))];
  expect(levels.map((level) => canBeFinished(DUNGEON_STYLE, level))).toEqual([true, false, false]);
});

test('the two checks agree on random caves, of which many can be finished and many cannot', () => {
  const verdicts = Array.from({ length: 300 }, (_, seed) => {
    const random = randomStream('cave', seed);
    const tile = (y) => (random.chance(y === 7 ? 0.6 : 0.22) ? '#' : '.');
    const rows = Array.from({ length: 8 }, (_, y) => Array.from({ length: 14 }, () => tile(y)).join(''));
    const verdict = canBeFinished(DUNGEON_STYLE, rows);
    expect(finishLevel(DUNGEON_STYLE, rows) !== null, rows.join('\n')).toBe(verdict);
    return verdict;
  });
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(60);
  expect(verdicts.filter(Boolean).length).toBeLessThan(240);
});

test("World Forge's own examples can be finished", () => {
  expect(DUNGEON_STYLE.examples.map((rows) => finishLevel(DUNGEON_STYLE, rows)?.at(-1).x)).toEqual([63, 63, 63, 63]);
});

test('what the quick check of the search lets through, the full check can finish', () => {
  const chain = chainOf(DUNGEON_STYLE);
  const drafts = Array.from({ length: 60 }, (_, seed) =>
    rollOut(chain, opening(chain), 60, randomStream('draft', seed)),
  );
  const landed = drafts.filter(({ reach, context }) => reach[0] & context.column.footing);
  expect(landed.length).toBeGreaterThan(20);
  expect(landed.filter((draft) => !finishLevel(DUNGEON_STYLE, rowsOf(draft)))).toEqual([]);
});

test('levels can be finished, and come close to their targets', () => {
  for (const tension of [0, 40, 80, 120]) {
    const { rows, path } = generateLevel(DUNGEON_STYLE, 'crypt', tension);
    expect(canBeFinished(DUNGEON_STYLE, rows)).toBe(true);
    expect([path[0].x, path.at(-1).x]).toEqual([0, 95]);
    expect(path.filter(({ x, y }) => '#='.includes(rows[y][x]))).toEqual([]);
    expect(targetError(contentsOf(DUNGEON_STYLE, rows), levelTargets(DUNGEON_STYLE, tension, 96))).toBeLessThan(0.3);
  }
});

test('a feud among the people of a dungeon makes its level harder and poorer, and a city has none', () => {
  const levelAt = (kind, resentment) => {
    const feud = {
      type: 'relationship',
      id: 'feud',
      sourceId: 'a',
      targetId: 'b',
      trust: 0,
      rivalry: resentment,
      resentment,
    };
    const world = worldWith([location('here', kind), npc('a', 'here'), npc('b', 'here'), feud]);
    return levelOf(world, world.locations[0], DUNGEON_STYLE);
  };
  const [calm, tense] = [0, 60].map((score) => contentsOf(DUNGEON_STYLE, levelAt('dungeon', score).rows));
  expect([tense.gaps > calm.gaps, tense.enemies > calm.enemies, tense.rewards < calm.rewards]).toEqual([
    true,
    true,
    true,
  ]);
  expect(levelAt('city', 60)).toBeUndefined();
});

test('examples that hold an impossible gap still give a level that can be finished', () => {
  const style = { ...DUNGEON_STYLE, examples: [withGap(12)] };
  expect(generateLevel(style, 'chasm', 120).path.at(-1).x).toBe(95);
});

test('examples whose chain would fill the memory are refused', () => {
  const cell = (x, y) => (x % 2 && (x >> (y + 1)) & 1 ? 'o' : '.');
  const rows = Array.from({ length: 10 }, (_, y) => Array.from({ length: 2000 }, (_, x) => cell(x, y)).join(''));
  expect(() => chainOf({ ...DUNGEON_STYLE, examples: [[...rows, '#'.repeat(2000)]] })).toThrow('too many different');
});
