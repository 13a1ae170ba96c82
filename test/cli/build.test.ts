import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const LOADS =
  /(?:^import (?:[^"\n]+ from )?|\bimport\(|(?<!`)require\(|lazyLibrary\()"((?:@[\w-]+\/)?\w[\w:.-]*)[^"]*"/gm;
const IMPORTS_A_FILE = /^import (?:[^"\n]+ from )?"(\.[^"]+)"/gm;

const matchesIn = (file: string, pattern: RegExp) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, name]) => name);

test('the built command loads just the libraries that are installed with it', () => {
  const files = readdirSync('dist', { recursive: true }).filter((file) =>
    /^(cli|chunks|features|platform)\b.*\.js$/.test(file),
  );
  const loaded = new Set(
    files.flatMap((file) => matchesIn(join('dist', file), LOADS)).filter((name) => !isBuiltin(name)),
  );
  for (const optional of ['bufferutil', 'utf-8-validate', 'pg-native', 'tsx']) loaded.delete(optional);
  const forTheClient = ['ws', 'zod'];
  expect([...loaded, ...forTheClient].sort()).toEqual(Object.keys(manifest.dependencies));
});

test.each([
  ['--help', 'cli/main.js', 150],
  ["the database's thread", 'platform/database/embedded-worker.js', 20],
  ["the planner's thread", 'features/gate/proof/questions.js', 800],
])('%s starts without loading the app', (_, entry, mostKilobytes) => {
  const files = new Set([join('dist', entry)]);
  for (const file of files) for (const path of matchesIn(file, IMPORTS_A_FILE)) files.add(join(dirname(file), path));
  expect([...files].reduce((bytes, file) => bytes + readFileSync(file).length, 0)).toBeLessThan(mostKilobytes * 1000);
});
