import { expect, test } from 'vitest';
import { screenFor } from '../../../src/domain/canon/screen.ts';

const read = (text) => screenFor({ truths: [], bannedWords: [] }).read(text).violations;

test.each([
  [
    'ENGINE_MARKUP',
    [
      '<b>Halt</b>',
      'Halt</i>',
      '<#ff0000>Halt',
      '<<jump Start>>',
      '[b]Halt',
      'Hello, [Name].',
      'a&nbsp;b',
      'a\\nb',
      '<|im_end|>',
    ],
  ],
  [
    'TEMPLATE_SYNTAX',
    ['Hi {0}', 'Hi $player', 'Hi %s', 'Hi %NAME%', '{% if x %}', 'Hi #hero#', 'Ask undefined.', 'Halt."}'],
  ],
  [
    'MARKDOWN_DEBRIS',
    [
      '**Halt**',
      '_Halt_',
      '`=this.name`',
      '[[Mill|mill]]',
      '[mill](mill.md)',
      '# Mill',
      '> Halt',
      '- Halt',
      'Mill #Canon',
    ],
  ],
  ['INVISIBLE_CHARACTER', ['a\u202Eb', 'a\tb', 'a\rb', 'a\u00ADb', 'a\u200Db', 'a\uFFFDb', 'a\u{E0041}b', 'a\u3164b']],
])('%s is refused in each of its forms', (code, texts) => {
  for (const text of texts)
    expect(
      read(text).map((violation) => violation.code),
      text,
    ).toContain(code);
});

test.each([
  'Two < three, and 5% of $20 is "little" (to some).',
  'Berth #4 — Salt & Sons… well-known; ask!',
  '« Non », dit-elle\u00A0: „Größe“.',
  'می\u200Cخواهم',
  'First paragraph.\n\nSecond paragraph.',
])('ordinary prose passes: %s', (text) => {
  expect(read(text)).toEqual([]);
});

test('a refusal holds nothing that PostgreSQL cannot store', () => {
  expect(JSON.stringify([read('<a\0>'), read('a\uD800b')])).not.toMatch(/\\u0000|\\ud800/);
});
