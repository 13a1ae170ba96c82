import { expect, test } from 'vitest';
import { z } from 'zod';
import { versioned } from '../../../src/platform/database/stored-json.ts';

const first = versioned('omen', z.object({ words: z.string() }), []);
const third = versioned('omen', z.object({ texts: z.array(z.string()), sign: z.string().nullable().default(null) }), [
  ({ words }) => ({ text: words }),
  ({ text }) => ({ texts: [text] }),
]);

test('each version is read through the upgrades that came after it', () => {
  const omen = { texts: ['Rain.'], sign: null };
  expect(third.read(first.write({ words: 'Rain.' }))).toEqual(omen);
  expect(third.read({ schemaVersion: 2, text: 'Rain.' })).toEqual(omen);
  expect(third.read(third.write(omen))).toEqual(omen);
});

test('what a later release wrote is refused, though it has all that this one asks for', () => {
  expect(() => first.read({ ...third.write({ texts: [], sign: null }), words: 'Rain.' })).toThrow(
    'A newer World Forge wrote this omen (version 3, and this one reads up to 1)',
  );
});

test.each([{ words: 4 }, [], null, { schemaVersion: 'two' }])('%j is refused, and never passed on as it is', (json) => {
  expect(() => first.read(json)).toThrow('A stored omen cannot be read');
});
