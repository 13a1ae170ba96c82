import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const conditions = JSON.parse(readFileSync('package.json', 'utf8')).exports['./client'];

it.each(['browser', 'node'])('the %s client needs nothing of the server', async (platform) => {
  const entry = conditions[platform].replace('./dist/', 'src/').replace(/\.js$/, '.ts');
  const { metafile } = await build({ entryPoints: [entry], platform, bundle: true, write: false, metafile: true });
  const parts = Object.keys(metafile.inputs).map(
    (path) => /(?:^src(?:\/algorithms|\/domain)?|.*node_modules(?:\/@[^/]+)?)\/([^/]+)/.exec(path)[1],
  );
  const allowed = [
    'client',
    'behavior',
    'entities',
    'format',
    'random',
    'navigation',
    'hashes',
    'zod',
    'graphql-ws',
    'p-queue',
    'p-timeout',
    'eventemitter3',
    'tinyqueue',
  ];
  expect([...new Set(parts)].filter((part) => !allowed.includes(part))).toEqual([
    platform === 'node' ? 'ws' : 'idb-keyval',
  ]);
});
