import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Failure } from '../../../src/platform/failure.ts';
import { readYaml } from '../../../src/platform/text/read-yaml.ts';

const schema = z.strictObject({
  theme: z.string(),
  weeks: z.int().min(1).default(12),
  cast: z.strictObject({ include: z.array(z.string()) }).optional(),
});
const read = (text) => readYaml(text, schema, 'the brief');

test('YAML and JSON read alike, and a blank key takes its default', () => {
  expect(read('theme: Salt\nweeks:\n')).toEqual({ theme: 'Salt', weeks: 12 });
  expect(read('{\n\t"theme": "Salt"\n}')).toEqual({ theme: 'Salt', weeks: 12 });
});

test.each(['theme:\u00a0Salt\nweeks: 8', '```yaml\ntheme: Salt\nweeks: 8\n```\n', 'theme: Salt\nweeks: "8"'])(
  '%j, as it was pasted or typed, reads as a clean file does',
  (text) => expect(read(text)).toEqual({ theme: 'Salt', weeks: 8 }),
);

test.each([
  ['them: Salt', 'line 1: them is not a known key; remove it or use one of theme, weeks, cast.'],
  ['theme: a\ncast:\n  includ: []', 'line 3: cast.includ is not a known key; remove it or use one of include.'],
  ['weeks: 3', 'theme is missing; add it.'],
  ['theme: a\ncast:\n  include:\n    - b\n    - 4', 'line 5: cast.include[1] must be text'],
  ['theme: a\nweeks: 0', 'line 2: weeks: must be at least 1'],
  ['theme: Salt: a story', 'in quotes'],
  ['theme: a\ntheme: b', 'line 2'],
  ['theme: a\n---\ntheme: b', 'more than one document'],
  ['# nothing', 'it is empty'],
  ['theme: &a [*a]', 'an alias'],
  [`a: &a [x]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]`, 'used too often'],
])('%j is refused with its line and fix', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a file that is too long or too deep is refused', () => {
  expect(() => read('x'.repeat(2_000_001))).toThrow('over 2,000,000 characters');
  for (const opening of ['[', '{a: ', '- ', '? '])
    expect(() => read(opening.repeat(20_000))).toThrow('nests over 200 levels');
  expect(() => read(`theme: ${'['.repeat(199)}a${']'.repeat(199)}`)).toThrow('theme must be text');
});

test('any text gives a value or a one-line failure', () => {
  const unit = fc.constantFrom('theme', 'cast', ': ', '\n', '  ', '- ', '[', ']', '"', '&a', '*a', '\t', '1', '? ');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      try {
        return typeof read(text).theme === 'string';
      } catch (error) {
        return error instanceof Failure && !error.message.includes('\n');
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('no-break spaces are plain ones, except beside French punctuation', () => {
  const text = 'a~: x\nb:\n~~-~Mara~Voss\nc: "«~Un café~?~» Il dit~: oui~!"'.replaceAll('~', '\u00a0');
  expect(readYaml(text, z.unknown(), 'the file')).toEqual({
    a: 'x',
    b: ['Mara Voss'],
    c: '«~Un café~?~» Il dit~: oui~!'.replaceAll('~', '\u00a0'),
  });
});

test('a text that a number sign would cut short is refused, and a comment is not', () => {
  expect(() => read('weeks: 2\ntheme: Room #5 is free')).toThrow('line 2: a # ends the text before it');
  expect(read('theme: "Room #5" #2 of 3\nweeks: 2 #1 was too few')).toEqual({ theme: 'Room #5', weeks: 2 });
  expect(read('theme: Salt # 2 of 3').theme).toBe('Salt');
});

test('a negative number in quotes is that number', () => {
  expect(readYaml('trust: "-4"', z.object({ trust: z.int() }), 'the file')).toEqual({ trust: -4 });
});
