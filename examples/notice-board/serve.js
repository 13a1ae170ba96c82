// Bundles the notice board and serves it from a static host of its own, as a game's files would be.

import { readFileSync } from 'node:fs';
import { extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { context } from 'esbuild';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

const { values } = parseArgs({
  options: {
    server: { type: 'string', default: 'http://127.0.0.1:4000' },
    port: { type: 'string', default: '4100' },
    bundled: { type: 'string', default: near('../../content-packages/sample') },
  },
});

const { files } = JSON.parse(readFileSync(join(values.bundled, 'manifest.json'), 'utf8'));
const fallback = ['manifest.json', ...files.map(({ name }) => name)].map((name) => resolve(values.bundled, name));

const site = await context({
  entryPoints: [
    near('index.html'),
    near('board.css'),
    near('board.js'),
    ...fallback.map((path) => ({ in: path, out: `bundled/${parse(path).name}` })),
  ],
  loader: Object.fromEntries(['index.html', ...fallback].map((path) => [extname(path), 'copy'])),
  // A game that has installed the package needs no alias.
  alias: { 'worldforge/client': near('../../src/client/browser.ts') },
  define: { SERVER_URL: JSON.stringify(values.server) },
  bundle: true,
  minify: true,
  format: 'esm',
  outdir: near('site'),
  write: false,
});
const { port } = await site.serve({ host: '127.0.0.1', port: Number(values.port) });
console.log(`The notice board is at http://127.0.0.1:${port}/ and follows ${values.server}`);
