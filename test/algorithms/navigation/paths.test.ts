import { describe, expect, test } from 'vitest';
import {
  cellsAlong,
  findInventoryPath,
  findPath,
  findRoute,
  gridFromRows,
} from '../../../src/algorithms/navigation/index.ts';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { plainLength, randomMaze, replay, routeIsValid } from './reference.ts';

const at = (x, y) => ({ x, y });
const open = (width, height) => gridFromRows(Array(height).fill('.'.repeat(width)));
const mazes = (count) => Array.from({ length: count }, (_, seed) => randomMaze(randomStream('maze', seed)));

describe('jump point search', () => {
  test('goes round a corner instead of cutting it', () => {
    expect(findPath(gridFromRows(['#.', '..']), at(0, 1), at(1, 0))).toMatchObject({ length: 2 });
    expect(findPath(gridFromRows(['#.', '.#']), at(0, 1), at(1, 0))).toEqual({ outcome: 'unreachable' });
  });

  test('finds legal paths as short as a plain search does, with doors and without', () => {
    for (const { maze, start, goal } of mazes(120)) {
      const bare = { grid: maze.grid };
      for (const [rules, result] of [
        [maze, findInventoryPath(maze, start, goal)],
        [bare, findPath(maze.grid, start, goal)],
      ]) {
        const expected = plainLength(rules, start, goal);
        expect(result.outcome === 'found').toBe(expected !== null);
        if (expected === null) continue;
        expect(result.length).toBeCloseTo(expected, 6);
        expect(replay(rules, cellsAlong(result.waypoints))).toBeCloseTo(expected, 6);
      }
    }
  });

  const door = { ...at(3, 0), opensWith: ['key'] };
  const corridor = (keyX) => ({ grid: open(6, 1), doors: [door], pickups: [{ ...at(keyX, 0), item: 'key' }] });

  test('walks back for a key, unless it is held already', () => {
    expect(findInventoryPath(corridor(0), at(2, 0), at(5, 0))).toMatchObject({ length: 7, collected: ['key'] });
    expect(findInventoryPath(corridor(0), at(2, 0), at(5, 0), { holding: ['key'] })).toMatchObject({ length: 3 });
  });

  test('names the door whose key is out of reach', () => {
    expect(findInventoryPath(corridor(4), at(0, 0), at(5, 0))).toEqual({ outcome: 'locked', doors: [door] });
  });

  test('carries more items than a machine word has bits', () => {
    const keys = Array.from({ length: 70 }, (_, index) => index);
    const doors = keys.map((key) => ({ ...at(2 * key + 1, 0), opensWith: [`key${key}`] }));
    const pickups = keys.map((key) => ({ ...at(2 * key, 0), item: `key${key}` }));
    expect(findInventoryPath({ grid: open(141, 1), doors, pickups }, at(0, 0), at(140, 0)).length).toBe(140);
  });

  test('says that it gave up, and not that there is no path, when its budget is spent', () => {
    expect(findInventoryPath(corridor(0), at(2, 0), at(5, 0), { maxExpansions: 1 })).toEqual({ outcome: 'gaveUp' });
  });

  test('refuses a cell off the grid and rows of unequal length', () => {
    expect(() => findPath(open(2, 2), at(0, 0), at(2, 0))).toThrow('The goal (2, 0) is not a cell of this 2 by 2');
    expect(() => gridFromRows(['..', '.'])).toThrow('Row 2');
  });
});

describe('LIAN', () => {
  test('gives only routes with clear sections and gentle turns', () => {
    const found = mazes(300).flatMap(({ maze: { grid }, start, goal }, index) => {
      const maxTurn = [25, 45, 90][index % 3];
      const route = findRoute(grid, start, goal, { maxTurn });
      if (route.outcome !== 'found') return [];
      expect([route.waypoints[0], route.waypoints.at(-1)]).toEqual([start, goal]);
      expect(routeIsValid(grid, route.waypoints, maxTurn)).toBe(true);
      return [route];
    });
    expect(found.filter(({ waypoints }) => waypoints.length > 2).length).toBeGreaterThan(30);
  });

  test('swings wide round a wall', () => {
    const grid = gridFromRows(
      Array.from({ length: 60 }, (_, y) => `${'.'.repeat(30)}${y < 35 ? '#' : '.'}${'.'.repeat(30)}`),
    );
    const { waypoints } = findRoute(grid, at(10, 5), at(50, 5), { maxTurn: 25 });
    expect(routeIsValid(grid, waypoints, 25)).toBe(true);
  });

  test('tells no way at all from no gentle way and from a spent budget', () => {
    const bend = gridFromRows(['....', '###.', '###.', '.##.']);
    const outcome = (goal, options) => findRoute(bend, at(0, 0), goal, options).outcome;
    expect(outcome(at(0, 3), { maxTurn: 90 })).toBe('unreachable');
    expect(outcome(at(3, 3), { maxTurn: 25 })).toBe('exhausted');
    expect(outcome(at(3, 3), { maxTurn: 90, maxExpansions: 1 })).toBe('gaveUp');
    expect(outcome(at(3, 3), { maxTurn: 90 })).toBe('found');
  });
});
