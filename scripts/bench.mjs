// Runs bench/NAME.ts as a script, with the absolute DIR, if one was given, as its first argument.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

import './setup.mjs';

const [name, folder, ...rest] = process.argv.slice(2);
const names = readdirSync('bench')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));

if (!names.includes(name)) {
  console.error(`Name a benchmark: npm run -s bench -- NAME [DIR], where NAME is one of ${names.join(', ')}.`);
  process.exit(1);
}

const args = folder === undefined ? [] : [resolve(process.env.INIT_CWD ?? '.', folder), ...rest];
const run = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', `bench/${name}.ts`, ...args], {
  stdio: 'inherit',
});
process.exitCode = run.status ?? 1;
