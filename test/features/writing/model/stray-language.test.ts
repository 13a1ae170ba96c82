import { expect, test } from 'vitest';
import { strayFinder } from '../../../../src/features/writing/writers/model/stray-language.ts';

const SAID = {
  en: 'I have not seen the ferry since it sank, and you should not ask about it.',
  de: 'Ich habe die Fähre nicht mehr gesehen, seit sie gesunken ist, und du auch nicht.',
  fr: "Je n'ai pas vu le bac depuis qu'il a coulé, et vous ne devez pas en parler avec eux.",
  ru: 'Я не видел паром с тех пор, как он затонул, и тебе не стоит спрашивать.',
  ja: '渡し船が沈んでから一度も見ていないし、あなたも聞かないほうがいい。',
  zh: '自从渡船沉没以后我就再也没有见过它了，你最好也不要再问。',
};
const strays = (language, text, shown = '') => strayFinder({ language })(text, () => shown);

test.each([
  ['en-GB', 'en'],
  ['German', 'de'],
  ['Deutsch', 'de'],
  ['fr-CA', 'fr'],
  ['ru', 'ru'],
  ['ja', 'ja'],
  ['zh-Hant', 'zh'],
])('a season in %s takes its own language and no other', (language, own) => {
  expect(Object.keys(SAID).filter((code) => !strays(language, SAID[code]))).toEqual([own]);
});

test('names and a few foreign words are no other language', () => {
  expect(strays('en', 'Ask Jean de la Tour et Fils, who keep the inn Zum Goldenen Anker.')).toBe(false);
  expect(strays('ja', 'Orm Haldane')).toBe(false);
  expect(strays('ru', 'The Rose and Crown закрыт до утра, приходи завтра.')).toBe(false);
});

test('a word in another script is refused, unless the model was shown that script', () => {
  expect(strays('en', 'The ferry is 沉没 again.')).toBe(true);
  expect(strays('en', 'Ask 老王 about the ferry.', '老王 keeps the ferry.')).toBe(false);
});

test('in a language that is not known, only English is refused', () => {
  expect(Object.keys(SAID).filter((code) => strays('Sindarin', SAID[code]))).toEqual(['en']);
});
