// Keeps a release's two clients, each with the game that drives it. With a checkout of the release:
//   npx tsx test/upgrades/make/clients.ts CHECKOUT
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { fixture, pack } from '../fixtures.ts';

const checkout = resolve(process.argv[2]);
const release = execFileSync('git', ['-C', checkout, 'rev-parse', '--short=7', 'HEAD'], { encoding: 'utf8' }).trim();
const folder = mkdtempSync(join(tmpdir(), 'worldforge-clients-'));

buildSync({
  absWorkingDir: checkout,
  entryPoints: ['test/client/typescript-game.ts'],
  outfile: join(folder, 'game.mjs'),
  alias: { 'p-limit': join(import.meta.dirname, 'p-limit.ts') },
  bundle: true,
  format: 'esm',
  packages: 'external',
  platform: 'node',
});
for (const part of ['unity/Runtime', 'unity/Samples~', 'test/unity/harness', 'test/unity/UnityDeclarations.cs']) {
  cpSync(join(checkout, part), join(folder, part), { recursive: true, filter: (path) => !path.endsWith('.meta') });
}
pack(folder, fixture(release, 'clients.zip.br'));
rmSync(folder, { recursive: true });
