import { join } from 'node:path';
import { askForData } from './data/sources.ts';
import { levels } from './navigation/levels.ts';
import { readScenarios } from './navigation/moving-ai.ts';
import { inventories, jumpPoints, limitedTurns } from './navigation/paths.ts';
import { goalAchievement } from './navigation/real-time.ts';
import { report } from './results/report.ts';

const folder = process.argv[2] ?? askForData('navigation');
const scenarios = readScenarios(join(folder, 'movingai'));
if (scenarios.length === 0) askForData('navigation');

const figures = {
  ...jumpPoints(scenarios),
  ...inventories(),
  ...limitedTurns(scenarios),
  ...goalAchievement(scenarios),
  ...levels(join(folder, 'levels')),
};
report(
  Object.entries(figures).flatMap(([figure, value]) => (typeof value === 'object' ? [] : [{ figure, value }])),
  figures,
);
