import { expect, test } from 'vitest';
import { screenFiles } from '../../src/workbench/lore/screen-files.ts';

const file = (name: string, type = '', size = 10) => ({ name, file: { type, size } });
const sent = (given, sources = []) => screenFiles(given, sources).send.map(({ name }) => name);

test('a vault’s pictures and sounds are skipped, but not a PNG, which may be a card', () => {
  const given = [
    file('a.jpg', 'image/jpeg'),
    file('b.mp4', 'video/mp4', 1e9),
    file('c.png', 'image/png'),
    file('d.pdf', 'application/pdf', 1e9),
  ];
  expect(sent(given)).toEqual(['c.png']);
  expect(screenFiles(given, []).heldBack.map(({ outcome }) => outcome)).toEqual(['SKIPPED', 'SKIPPED', 'FAILED']);
});

test('a source that comes again without its folders is held back, and all else is sent', () => {
  const sources = ['lore/secret/café.md', 'lore/index.md', 'index.md'];
  const again = ['café.md', 'café.md'.normalize('NFD'), 'secret/café.md'];
  const others = ['lore/secret/café.md', 'lore/café.md', 'fé.md', 'index.md'];
  const given = [...again, ...others].map((name) => file(name));
  expect(sent(given, sources)).toEqual(others);
  expect(screenFiles(given, sources).heldBack[0].problem).toContain('“lore”');
});
