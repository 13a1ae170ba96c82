// Bundles the notice board and serves it from a static host of its own, as a game's files would be.
// The same host passes the player's events on, as a game's backend would.

import { existsSync, readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { context } from 'esbuild';
import { relayPlayerEvents } from '../player-events/relay.js';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

const { values } = parseArgs({
  options: {
    server: { type: 'string', default: 'http://127.0.0.1:4000' },
    port: { type: 'string', default: '4100' },
    bundled: { type: 'string', default: near('../../content-packages/sample') },
    'token-file': { type: 'string', default: '.worldforge-demo/game-token' },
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
const built = await site.serve({ host: '127.0.0.1', port: 0 });

/** The token is read for each batch, since the demo makes a new one each time that it starts. */
function relay(request, response) {
  if (!existsSync(values['token-file'])) {
    console.error(
      `Player events wait: put a token with the game role in ${values['token-file']}, or give --token-file.`,
    );
    return response.writeHead(503).end();
  }
  const token = readFileSync(values['token-file'], 'utf8').trim();
  // A real backend takes the player from its own sign-in, and never from a header that they can choose.
  const playerOf = ({ headers }) => headers['x-player'];
  return relayPlayerEvents({ serverUrl: values.server, token, playerOf })(request, response);
}

const host = createServer((request, response) => {
  if (request.method === 'POST' && request.url === '/events') return relay(request, response);
  get({ host: '127.0.0.1', port: built.port, path: request.url }, (file) =>
    file.pipe(response.writeHead(file.statusCode, file.headers)),
  ).on('error', () => response.writeHead(502).end());
});
host.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.error(
    `Port ${values.port} is in use: stop what is listening there, or run "npm run notice-board -- --port ${error.port + 1}".`,
  );
  process.exit(1);
});
host.listen(Number(values.port), '127.0.0.1', () =>
  console.log(`The notice board is at http://127.0.0.1:${host.address().port}/ and follows ${values.server}`),
);
