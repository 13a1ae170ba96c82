import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { SHAPES_FILE, withNewVersions } from '../../scripts/stored-shapes.ts';
import { STORED_KINDS } from '../../src/features/snapshots/stored-entities.ts';
import { STORED_WITH_A_WEEK } from '../../src/features/weekly/stored-week.ts';

const first = { name: 'omen', version: 1, schema: z.object({ text: z.string(), week: z.number() }) };
const wider = { ...first, schema: first.schema.extend({ sign: z.string().nullable() }) };
const recorded = withNewVersions({}, [first]);

test('no stored shape has changed without a new version', () => {
  const released = JSON.parse(readFileSync(SHAPES_FILE, 'utf8'));
  expect(withNewVersions(released, [...Object.values(STORED_KINDS), ...STORED_WITH_A_WEEK])).toEqual(released);
});

test('a new field needs a new version, which is added to the record', () => {
  expect(() => withNewVersions(recorded, [wider])).toThrow('give it exactly 1 upgrades');
  expect(withNewVersions(recorded, [{ ...wider, version: 2 }])).toEqual({
    omen: [...recorded.omen, expect.any(String)],
  });
});

test('the order of fields does not count, and no shape may be dropped', () => {
  const turned = { ...first, schema: z.object({ week: z.number(), text: z.string() }) };
  expect(withNewVersions(recorded, [turned])).toEqual(recorded);
  expect(() => withNewVersions(recorded, [])).toThrow('nothing reads one');
});
