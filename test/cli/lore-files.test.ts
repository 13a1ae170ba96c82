import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findLore } from '../../src/cli/lore-files.ts';

let root: string;
const at = (path) => join(root, path);

function write(...paths) {
  for (const path of paths) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), path);
  }
}
const find = async (paths, known = []) => (await findLore(paths.map(at), known)).files;
const names = async (paths, known = []) => (await find(paths, known)).map(({ name }) => name);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'worldforge-test-'));
});
afterEach(() => rmSync(root, { recursive: true }));

test('a folder gives its lore once, without clutter, and says what it skipped', async () => {
  write('w/a.md', 'w/sub/a.md', 'w/.obsidian/app.json', 'w/~$draft.docx', 'w/map.jpg');
  symlinkSync(at('w'), at('w/sub/loop'));
  expect(await findLore([at('w'), at('w/sub')], [])).toMatchObject({
    files: [{ name: 'w/a.md' }, { name: 'w/sub/a.md' }],
    skipped: ['w/map.jpg'],
  });
});

test('namesakes stay apart, in one command or in two', async () => {
  write('north/lore/notes.md', 'south/lore/notes.md');
  expect(await names(['north/lore', 'south/lore'])).toEqual(['north/lore/notes.md', 'south/lore/notes.md']);
  expect(await names(['south/lore'], await find(['north/lore']))).toEqual(['south/lore/notes.md']);
  expect(await names(['south/lore/notes.md'], await find(['north/lore/notes.md']))).toEqual(['lore/notes.md']);
});

test('a file keeps its name when it is imported alone, copied or moved', async () => {
  write('one/w/sub/a.md', 'one/w/b.md');
  const known = await find(['one/w']);
  write('one/w/sub/new.md');
  expect(await names(['one/w/sub/a.md', 'one/w/sub/new.md'], known)).toEqual(['w/sub/a.md', 'w/sub/new.md']);
  cpSync(at('one'), at('copy'), { recursive: true });
  expect(await names(['copy/w'], known)).toContain('w/b.md');
  renameSync(at('one'), at('moved'));
  expect(await names(['moved/w'], known)).toContain('w/b.md');
});

test('a file named alone keeps the folder that says it is secret, or a person', async () => {
  write('w/Secrets/a.md', 'w/people/b.md', 'w/c.md');
  expect(await names(['w/Secrets/a.md', 'w/people/b.md', 'w/c.md'])).toEqual(['Secrets/a.md', 'people/b.md', 'c.md']);
});

test('a path that does not exist is named', async () => {
  await expect(find(['nowhere'])).rejects.toThrow(/nowhere: there is no such file or folder/);
});

test('two folders whose names differ only in case stay apart, where the disk tells them apart', async ({ skip }) => {
  write('lore/a.md', 'Lore/a.md');
  skip(readdirSync(root).length === 1);
  expect(await names(['Lore'], await find(['lore']))).toEqual(['Lore/a.md']);
});
