import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { indexCharacters, indexLines } from '../../../src/domain/canon/history.ts';
import { fingerprint, similarity, wordingOf } from '../../../src/domain/canon/similarity.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { line, npc, validator, vassal, world } from './sample-world.ts';

describe('names', () => {
  test.each([
    ['Marsh Edda', 'SIMILAR_NAME'],
    ['Captain Edda Marsh', 'SIMILAR_NAME'],
    ['Eda Mersh', 'SIMILAR_NAME'],
    ['Pike Ostlers', 'SIMILAR_NAME'],
    ['Édda  MARSH', 'DUPLICATE_NAME'],
    ['Wick Sallow the Younger', 'NOT_CASTABLE'],
    ['The Eel', 'NOT_CASTABLE'],
    ['Ysolde', 'NOT_CASTABLE'],
    ['Tam Thorne', 'STOCK_NAME'],
  ])('%s is refused as %s', (name, code) => {
    expect(validator('forge').codes(vassal('new', name))).toEqual([code]);
  });

  test.each(['Edda Ostler', 'Lyra Tarrow', 'Orm Haldene', 'Ysolde Tarrow'])('%s is accepted', (name) => {
    expect(validator('forge').codes(vassal('new', name))).toEqual([]);
  });

  test("another season's name is taken, except by the same person", () => {
    const { codes } = validator('forge', {
      history: { characters: indexCharacters([{ id: 'bren', name: 'Bren Tarrow' }]) },
    });
    expect(codes(npc('other', 'Bren Tarrow'))).toEqual(['SIMILAR_NAME']);
    expect(codes(npc('other', 'Bran Tarrow'))).toEqual(['SIMILAR_NAME']);
    expect(codes(npc('bren', 'Bren Tarrow'))).toEqual([]);
  });
});

describe('repeats', () => {
  const old = { key: 'old', text: 'Nobody has oiled that gate since my mother was a girl.' };
  const history = { shipped: new Map([[fingerprint(old.text), old.key]]), recentLines: indexLines([old]) };
  const reworded = 'Nobody has oiled that gate since my aunt was a girl.';

  test('texts with the same lower-case letters and digits have one fingerprint', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        expect(fingerprint(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' '))).toBe(fingerprint(text));
      }),
      { seed: 3 },
    );
  });

  test('a shipped line may not come back, in the same words or nearly', () => {
    const { codes } = validator('week', { history });
    expect(codes(line('new', old.text.toUpperCase()))).toEqual(['EXACT_REPEAT']);
    expect(codes(line('new', reworded))).toEqual(['NEAR_REPEAT']);
  });

  test('a person may touch up a line, but not copy it to another', () => {
    const { codes } = validator('edit', { history });
    expect(codes(line('old', reworded))).toEqual([]);
    expect(codes(line('old', old.text.replace('.', '!')))).toEqual([]);
    expect(codes(line('new', reworded))).toEqual(['NEAR_REPEAT']);
  });

  test('a week cannot replace a line with itself', () => {
    const { text } = world.lines[1];
    const proposals = [text, text.replace('boat', 'net')].map((again) => ({
      put: [line('new', again)],
      remove: ['boat'],
    }));
    expect(validator().admit(proposals).violations).toMatchObject([
      [{ code: 'EXACT_REPEAT' }],
      [{ code: 'NEAR_REPEAT' }],
    ]);
  });

  test('any number of lines may quote one goal and one name', () => {
    const openings = [
      'Apparently',
      'Fool that he is,',
      'Tonight',
      'Good luck if',
      'So',
      'Laugh, but',
      'Drunk or not,',
      'Again',
    ];
    const endings = ['alone', 'somehow', 'by law', 'or die', 'for spite', 'with bribes', 'they say', 'poor man'];
    const proposals = openings.map((opening, i) => ({
      put: [line(`l${i}`, `${opening} Orm Haldane must ${world.npcs[0].goal.toLowerCase()}, ${endings[i]}.`)],
    }));
    expect(validator().admit(proposals).violations.flat()).toEqual([]);
  });

  test('the index finds every near repeat that comparing with each line would', () => {
    const sentence = fc
      .array(fc.constantFrom('ab', 'cd', 'ef', 'gh'), { minLength: 3, maxLength: 9 })
      .map((words) => words.join(' '));
    fc.assert(
      fc.property(fc.array(sentence, { maxLength: 12 }), sentence, (earlier, text) => {
        const start = apply(world, { put: earlier.map((said, i) => line(`l${i}`, said)) });
        const [violations] = validator('edit').admit([{ put: [line('new', text)] }], start).violations;
        expect(violations.length > 0).toBe(earlier.some((said) => similarity(wordingOf(text), said) >= 0.75));
      }),
      { seed: 4 },
    );
  });
});

test("a model's turn of a subplot must tell something new", () => {
  const provenance = { writer: 'model', by: 'local', promptVersion: 'subplot@1', cites: [], week: 0 };
  const subplot = {
    type: 'subplot',
    id: 'feud',
    scale: 'minor',
    title: 'The Toll',
    summary: 'Edda doubles the toll.',
    npcIds: ['orm', 'edda'],
    locationId: 'quay',
    stage: 0,
    length: 3,
    mutationLevel: 'minor',
    changedInWeek: 0,
    provenance,
  };
  const turn = (summary) => ({ put: [{ ...subplot, stage: 1, summary }] });
  const { violations } = validator().admit([{ put: [subplot] }, turn(subplot.summary), turn('Orm refuses to pay.')]);
  expect(violations).toMatchObject([[], [{ code: 'REPEATED_TEXT' }], []]);
});
