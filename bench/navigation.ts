import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { levels } from './navigation/levels.ts';
import { readScenarios } from './navigation/moving-ai.ts';
import { inventories, jumpPoints, limitedTurns } from './navigation/paths.ts';
import { goalAchievement } from './navigation/real-time.ts';
import { report } from './results/report.ts';

const folder = process.argv[2] ?? '';
const scenarios = existsSync(join(folder, 'movingai')) ? readScenarios(join(folder, 'movingai')) : [];
if (scenarios.length === 0) {
  console.error('Give a folder with Moving AI files in movingai/ (NAME.map and NAME.map.scen): bench navigation DIR.');
  process.exit(1);
}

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
