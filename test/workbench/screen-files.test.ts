import { expect, test } from 'vitest';
import { screenFiles } from '../../src/workbench/lore/screen-files.ts';

const file = (name: string, type = '', size = 10) => ({ name, file: { type, size } });
const sent = (given) => screenFiles(given).send.map(({ name }) => name);

test('a vault’s pictures and sounds are skipped, but not a PNG, which may be a card', () => {
  const given = [
    file('a.jpg', 'image/jpeg'),
    file('b.mp4', 'video/mp4', 1e9),
    file('c.png', 'image/png'),
    file('d.pdf', 'application/pdf', 1e9),
  ];
  expect(sent(given)).toEqual(['c.png']);
  expect(screenFiles(given).heldBack.map(({ outcome }) => outcome)).toEqual(['SKIPPED', 'SKIPPED', 'FAILED']);
});

test('a folder that is dropped comes whole, and a loose file says nothing of its neighbours', () => {
  const given = ['lore/a.md', 'lore/secret/b.md', 'notes/c.md', 'd.md'].map((name) => file(name));
  expect(screenFiles(given).folders).toEqual(['lore', 'notes']);
});
