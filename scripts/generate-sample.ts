// Rewrites content-packages/sample: week 0 of the example world, at version 0.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MANIFEST, withManifest } from '../src/features/publishing/manifest.ts';

const SAMPLE = 'content-packages/sample';
const example = (name: string): string => resolve('examples/ninelocks', name);
const folder = mkdtempSync(join(tmpdir(), 'worldforge-sample-'));

try {
  for (const command of [
    ['lore', 'import', example('lore')],
    ['canon', 'import', example('canon.yaml')],
    ['season', 'generate', '--brief', example('brief.yaml'), '--seed', '1'],
    ['season', 'approve'],
  ]) {
    execFileSync(process.execPath, ['scripts/worldforge.mjs', ...command], {
      env: { PATH: process.env.PATH, INIT_CWD: folder },
    });
  }
  const published = join(folder, 'content-packages', 'Season01_Week00');
  const names = readdirSync(published).filter((name) => name !== MANIFEST);
  const files = new Map(names.map((name) => [name, readFileSync(join(published, name))]));
  const release = { worldId: 'sample', version: 0, season: 0, week: 0, requiredClientVersion: '1.0.0' };
  rmSync(SAMPLE, { recursive: true, force: true });
  mkdirSync(SAMPLE, { recursive: true });
  for (const [name, bytes] of withManifest(files, release)) writeFileSync(join(SAMPLE, name), bytes);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
