import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the layout check names imports from below, from the right and into the client, and unknown folders', () => {
  const root = mkdtempSync(join(tmpdir(), 'layout-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'app.ts': "import { a } from './api/a.ts';",
    'canon/a.ts': "import { a } from '../world/a.ts';",
    'client/a.ts': "import '../format/a.ts'; import type { A } from '../world/a.ts';",
    'gate/deep/a.ts': "await import('../../seasons/a.ts');",
    'utils/a.ts': '',
    'world/a.ts': "export * from '../platform/a.ts';",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const { status, stdout } = spawnSync(process.execPath, ['scripts/check-layout.mjs', root], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout.replaceAll('\\', '/').trim().split('\n')).toEqual([
    'client/a.ts: client may not import world/a.ts',
    'gate/deep/a.ts: gate may not import seasons/a.ts',
    'utils/a.ts: utils has no place in the layout',
    'world/a.ts: world may not import platform/a.ts',
  ]);
});
