import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Grid, gridFromRows, type Point } from '../../src/algorithms/navigation/grid.ts';
import { namesIn } from '../data/folder.ts';

export interface Problem {
  readonly start: Point;
  readonly goal: Point;
  readonly length: number;
}

export interface Scenario {
  readonly name: string;
  readonly grid: Grid;
  readonly problems: readonly Problem[];
}

export function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Every `NAME.map` in the folder that has a `NAME.map.scen`. */
export function readScenarios(folder: string): Scenario[] {
  const files = namesIn(folder).filter((file) => file.endsWith('.map') && existsSync(join(folder, `${file}.scen`)));
  return files.sort().map((file) => ({
    name: file.slice(0, -'.map'.length),
    grid: gridFromRows(linesOf(join(folder, file)).slice(4), '.GS'),
    problems: linesOf(join(folder, `${file}.scen`))
      .slice(1)
      .map((line) => {
        const [x = 0, y = 0, goalX = 0, goalY = 0, length = 0] = line.split(/\s+/).slice(-5).map(Number);
        return { start: { x, y }, goal: { x: goalX, y: goalY }, length };
      }),
  }));
}
