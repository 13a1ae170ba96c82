import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const names = readdirSync('unity', { recursive: true }).filter((name) => !name.includes('~'));
const metas = names.filter((name) => name.endsWith('.meta'));

it('every file and folder of the Unity package has a .meta file, and no .meta file is left over', () => {
  const expected = names.filter((name) => !metas.includes(name)).map((name) => `${name}.meta`);
  expect(metas.toSorted(), 'run node scripts/generate-unity-meta.mjs').toEqual(expected.toSorted());
});

it('no two assets share a GUID', () => {
  const guids = metas.map((name) => /^guid: ([0-9a-f]{32})$/m.exec(readFileSync(`unity/${name}`, 'utf8'))[1]);
  expect(new Set(guids).size).toBe(metas.length);
});
