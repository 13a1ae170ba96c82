import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { fileStem } from '../../src/cli/write-files.ts';
import { runCommand, startCommand } from '../support/command.ts';
import { exampleBrief } from '../support/world.ts';

// One story in one folder, with the real command held to Windows' rules.
const EXAMPLE = join(import.meta.dirname, '../../examples/ninelocks');
const path = realpathSync(mkdtempSync(join(tmpdir(), 'worldforge-test-')));
const at = (...parts) => join(path, ...parts);
const folder = {
  path,
  env: {
    PORT: '0',
    WINDOWS_RECORD: at('record'),
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, '../support/windows-rules.cjs'))}`,
  },
};
afterAll(() => rmSync(path, { recursive: true, force: true }));

async function run(...args) {
  const { code, stdout, stderr } = await runCommand(folder, ...args, '--json');
  expect({ code, stderr: code === 0 ? '' : stdout + stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}
const record = () => readFileSync(at('record'), 'utf8').split('\n');
const latest = () => JSON.parse(readFileSync(at('content-packages/latest.json'), 'utf8'));

function litter(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map((entry) => join(entry.parentPath, entry.name));
  for (const one of [root, ...folders]) {
    for (const name of ['.DS_Store', 'Thumbs.db', 'desktop.ini']) writeFileSync(join(one, name), 'clutter');
  }
}

test('a first start makes the database, and closes it with a checkpoint', async () => {
  cpSync(join(EXAMPLE, 'lore'), at('Récits'.normalize('NFD')), { recursive: true });
  litter(at('Récits'.normalize('NFD')));
  expect(await run('lore', 'import', 'Récits'.normalize('NFD'))).toMatchObject({ skipped: [] });
  expect(record()).toContain(`EPERM fsync ${at('.worldforge/database/pg_xact')}`);
  expect(record()).toContain(`private ${at('.worldforge')}`);
});

test('a server publishes, is backed up, and stops cleanly when its window is closed', async () => {
  litter(at('.worldforge'));
  const serving = startCommand(folder, 'serve');
  onTestFinished(() => serving.child.kill('SIGKILL'));
  await serving.printed(/#code=/);

  const { files } = await run('lore', 'import', 'récits');
  expect(new Set(files.map(({ name, outcome }) => `${name.split('/')[0]} ${outcome}`))).toEqual(
    new Set(['Récits UNCHANGED']),
  );
  writeFileSync(at('brief.yaml'), exampleBrief());
  await run('canon', 'import', join(EXAMPLE, 'canon.yaml'));
  await run('season', 'generate', '--brief', 'brief.yaml', '--seed', '1');
  await run('season', 'approve');
  litter(at('content-packages'));
  await run('week', 'run');
  expect(latest()).toMatchObject({ week: 1 });

  writeFileSync(at('world.backup'), 'an older one');
  expect(await run('backup', 'world.backup', '--force')).toMatchObject({ packageVersion: latest().version });
  expect(record().filter((line) => line.startsWith(`private ${at('world.backup')}`))).toHaveLength(1);

  serving.child.kill('SIGHUP');
  expect((await serving.finished).code).toBe(0);
  expect(existsSync(at('.worldforge/server/address.json'))).toBe(false);
});

test('after its server is ended with no warning, the world recovers, whatever lies in its folders', async () => {
  const serving = startCommand(folder, 'serve');
  onTestFinished(() => serving.child.kill('SIGKILL'));
  await serving.printed(/#code=/);
  await run('token', 'create', 'tester', '--role', 'tester');
  serving.child.kill('SIGKILL');
  await serving.finished;
  expect(JSON.stringify(await run('token', 'list'))).toContain('tester');
  expect(record()).toContain(`EPERM fsync ${at('.worldforge/database/PG_VERSION')}`);
});

test('a restore replaces the world, and exports its packages again', async () => {
  const before = latest();
  rmSync(at('content-packages'), { recursive: true });
  expect(await run('restore', 'world.backup', '--replace')).toMatchObject({ exportProblem: null });
  expect(latest()).toEqual(before);
  mkdirSync(at('game'));
  await run('package', 'bundle', 'game');
  expect(readFileSync(at('game/manifest.json'))).toEqual(readFileSync(at('content-packages', before.manifestUrl)));
});

test('a new .env is closed to other accounts', async () => {
  await run('init');
  expect(record()).toContain(`private ${at('.env')}`);
});

test('a place names its file only if Windows would take the name', () => {
  const names = ['Aux', 'COM1', '???', 'Con Amor: "Docks"', 'Récif'.normalize('NFD')];
  expect(names.map(fileStem)).toEqual([undefined, undefined, undefined, 'con-amor-docks', 'récif']);
});
