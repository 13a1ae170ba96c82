// Scores the glossary against labels. DIR holds a folder for each world, with `lore/` and `labels.yaml` in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { findLore } from '../src/cli/lore-files.ts';
import { foldersWith } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { labelsSchema, score } from './glossary/score.ts';
import { openScratchLore, WRITERS_VIEW } from './lore/scratch.ts';
import { report } from './results/report.ts';

const [folder = ''] = process.argv.slice(2);
const worlds = foldersWith(folder, 'lore', 'labels.yaml');
if (worlds.length === 0) askForData('glossary');

async function measure(world: string) {
  const labels = labelsSchema.parse(parse(readFileSync(join(folder, world, 'labels.yaml'), 'utf8')));
  const { files } = await findLore([join(folder, world, 'lore')], []);
  const lore = await openScratchLore({});
  const read = files.map(({ name, origin }) => ({ name, bytes: readFileSync(origin) }));
  // Whoever is in a note that cannot be read counts as not found.
  await lore.import(read, (message) => console.log(`${world}: ${message}`));
  const scores = score(await lore.glossary(WRITERS_VIEW), labels);
  await lore.close();
  for (const [measure, { missed }] of Object.entries(scores)) {
    if (missed.length > 0) console.log(`${world}, ${measure}: ${missed.join('; ')}`);
  }
  return { world, heldOut: labels.heldOut, scores };
}

const results: Awaited<ReturnType<typeof measure>>[] = [];
for (const world of worlds.sort()) results.push(await measure(world));
console.log();

const MEASURES = ['castAreLivingIndividuals', 'individualsFound', 'livingCanBeCast', 'locationsAreSites'] as const;

function shares(some: typeof results): Record<string, number> {
  const sum = (measure: (typeof MEASURES)[number], part: 'right' | 'of'): number =>
    some.reduce((total, { scores }) => total + scores[measure][part], 0);
  return Object.fromEntries(MEASURES.map((measure) => [measure, sum(measure, 'right') / sum(measure, 'of')]));
}

report(
  results.map(({ world, heldOut, scores }) => ({
    world,
    heldOut,
    ...Object.fromEntries(MEASURES.map((measure) => [measure, `${scores[measure].right} of ${scores[measure].of}`])),
  })),
  { all: shares(results), heldOut: shares(results.filter(({ heldOut }) => heldOut)) },
);
