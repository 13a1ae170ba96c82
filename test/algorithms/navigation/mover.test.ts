import { expect, test } from 'vitest';
import { connected, gridFromRows, isFree } from '../../../src/algorithms/navigation/grid.ts';
import { COMMITMENTS, createMover } from '../../../src/algorithms/navigation/mover.ts';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { randomMaze } from './reference.ts';
import { randomObstacles, run, trafficOf } from './traffic.ts';

const VARIANTS = COMMITMENTS.flatMap((commitment) => [false, true].map((fHat) => ({ commitment, fHat })));
const nobody = () => false;

test.each(VARIANTS)('a $commitment mover (f-hat $fHat) arrives by legal steps, within its budget', (variant) => {
  for (let seed = 0; seed < 60; seed++) {
    const { maze, start, goal } = randomMaze(randomStream('mover', seed));
    const expansionsPerTick = [1, 3, 16][seed % 3];
    const ticks = run(maze.grid, start, goal, { ...variant, expansionsPerTick }, nobody);
    expect(ticks.at(-1).status).toBe(connected(maze.grid, start, goal) ? 'arrived' : 'unreachable');
    const legal = ticks.every(({ x, y, expansions }, index) => {
      const before = ticks[index - 1] ?? start;
      const step = Math.abs(x - before.x) + Math.abs(y - before.y);
      return step <= 1 && isFree(maze.grid, x, y) && expansions <= expansionsPerTick;
    });
    expect(legal).toBe(true);
  }
});

test.each(VARIANTS)('a $commitment mover (f-hat $fHat) crosses traffic and never steps into it', (variant) => {
  const grid = gridFromRows(Array(20).fill('.'.repeat(20)));
  const [start, goal] = [
    { x: 0, y: 0 },
    { x: 19, y: 19 },
  ];
  for (let seed = 0; seed < 15; seed++) {
    const occupied = trafficOf(grid, randomObstacles(randomStream('traffic', seed), grid, 50), [start, goal]);
    const ticks = run(grid, start, goal, variant, occupied);
    expect(ticks.at(-1).status).toBe('arrived');
    expect(ticks.filter(({ x, y }, tick) => occupied(x, y, tick + 1))).toEqual([]);
  }
});

test('a mover waits while a doorway is taken, then goes through', () => {
  const doorway = (x, _y, tick) => x === 2 && tick < 30;
  const ticks = run(gridFromRows(['.....']), { x: 0, y: 0 }, { x: 4, y: 0 }, {}, doorway);
  expect(ticks.slice(0, 29).every(({ x }) => x < 2)).toBe(true);
  expect(ticks.length).toBeLessThanOrEqual(33);
});

test('a mover goes round somebody who stands still in its way', () => {
  const grid = gridFromRows(['.......', '.#####.', '.......']);
  const ticks = run(grid, { x: 1, y: 0 }, { x: 5, y: 0 }, {}, (x, y) => x === 3 && y === 0, 200);
  expect(ticks.at(-1).status).toBe('arrived');
});

test('a budget of no expansions is refused', () => {
  const here = { x: 0, y: 0 };
  expect(() => createMover(gridFromRows(['.']), here, here, { expansionsPerTick: 0 })).toThrow('at least 1');
});
