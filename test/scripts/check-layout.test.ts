import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the layout check names imports from a later layer or folder and into the client, and unknown folders', () => {
  const root = mkdtempSync(join(tmpdir(), 'layout-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'app.ts': "import { a } from './api/a.ts';",
    'client/a.ts': "import '../domain/format/a.ts'; import type { A } from '../domain/world/a.ts';",
    'domain/canon/a.ts': "import { a } from '../world/a.ts';",
    'domain/world/a.ts': "export * from '../../platform/a.ts';",
    'features/gate/deep/a.ts': "await import('../../snapshots/a.ts');",
    'features/utils/a.ts': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const { status, stdout } = spawnSync(process.execPath, ['scripts/check-layout.mjs', root], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    'client/a.ts: client may not import domain/world/a.ts',
    'domain/world/a.ts: domain/world may not import platform/a.ts',
    'features/gate/deep/a.ts: features/gate may not import features/snapshots/a.ts',
    'features/utils/a.ts has no place in the layout',
  ]);
});
