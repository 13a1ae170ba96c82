import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePhrases } from '../../../src/domain/canon/phrases.ts';

const found = (phrase, text) => compilePhrases([[phrase, null]])(text).map(({ span }) => span.text);

test.each([
  ['Pale Warden', 'PALE WARDEN'],
  ['Pale Warden', 'Pâle Wárden'],
  ['Pale Warden', 'Pa\u0302le Warde\u0301n'],
  ['Pale Warden', 'pale-warden'],
  ['Pale Warden', 'PaleWarden'],
  ['Pale Warden', 'Pale\n  Warden'],
  ['Pale Warden', 'P a l e  W a r d e n'],
  ['Pale Warden', 'Pa\u200Ble War\u00ADden'],
  ['Pale Warden', 'Pale\u3164Warden'],
  ['Pale Warden', 'Ｐａｌｅ 𝐖𝐚𝐫𝐝𝐞𝐧'],
  ['Pale Warden', 'Р\u0430le W\u0430rden'],
  ['Pale Warden', 'Pale Wardens'],
  ['Pale Warden', 'Pale Warden’s'],
  ['Keeper of the Bell', 'keepers of the bell'],
  ['five moons', 'five moon'],
  ["Widow's Stair", 'widows stair'],
  ["Ka'rel", 'Karel'],
  ['Karel', "Ka'rel"],
  ['Orm', 'O r m'],
  ['spy', 'spies'],
  ['wolves', 'wolf'],
  ['ferryman', 'ferrymen'],
  ['Große Straße', 'GROSSE STRASSE'],
])('"%s" is seen in "%s", with its exact span', (phrase, disguised) => {
  expect(found(phrase, `🌊 Ask about ${disguised}, friend.`)).toEqual([disguised]);
});

test.each([
  ['Vail', 'It was to no avail.'],
  ['Orm', 'A storm, an ormolu clock.'],
  ['hell', "He'll say hello."],
  ['won', "I won't."],
  ['meat', 'Find me at dusk.'],
  ['Ares', 'Here we are.'],
  ['Pale Warden', 'A pale wardenship.'],
  ['...', 'Well...'],
])('"%s" is not seen in "%s"', (phrase, text) => {
  expect(found(phrase, text)).toEqual([]);
});

test('a phrase is seen in a script that has no spaces', () => {
  expect(found('紅の影', '彼こそが紅の影だ。')).toEqual(['紅の影']);
});

test('no mix of case and separators hides a phrase', () => {
  const gap = fc.constantFrom('', '', ' ', '-', '\u200B', '\u00AD', '.', '_', '\u2060', '\u0301');
  const disguise = fc.array(fc.tuple(fc.boolean(), gap), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(disguise, (marks) => {
      const text = marks.map(([upper, after], i) => (upper ? 'PALEWARDEN' : 'palewarden')[i] + after).join('');
      expect(found('Pale Warden', `the ${text} waits`)).toHaveLength(1);
    }),
    { seed: 1 },
  );
});
