import { lettersOf } from '../../../../domain/canon/languages.ts';
import { lazyLibrary } from '../../../../domain/world/lazy-library.ts';
import { once } from '../../../../domain/world/once.ts';
import { FUNCTION_WORDS } from '../../../lore/search/english.ts';
import type { Setting } from '../writer.ts';
import { inEnglish, languageOf } from './language.ts';

const guesser = lazyLibrary<typeof import('franc-min')>('franc-min');
const stopword = lazyLibrary<typeof import('stopword')>('stopword');

/** By ISO 639-3 code. */
const stopLists = once((): Readonly<Record<string, unknown>> => ({ ...stopword(), eng: FUNCTION_WORDS }));
/** The languages that models know best, and so fall back into. */
const SUSPECTS = ['eng', 'deu', 'fra', 'spa', 'por', 'ita', 'nld', 'rus'];
/** Words that no other language has, so three of them are English whatever the brief asks for. */
const ENGLISH = /\b(the|and|you|your|with|that|this|have|from|they|their|what|would|about)\b/g;

const ONLY_HAN = /^[\p{sc=Han} ]+$/u;

const LETTERS_TO_TELL = 20;
const WORDS_TO_TELL = 3;
/** The most that the brief's language may score, by letter triples, where the best scores 1. */
const UNLIKELY = 0.85;

const stopWordsOf = (code: string): ReadonlySet<string> => new Set(stopLists()[code] as string[]);
const nameOf = (code: string, locale: string): string | undefined =>
  new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase();

/** A brief may say "pt-BR", "German" or "Deutsch". */
function codeOf(brief: Pick<Setting, 'language'>): string | undefined {
  if (inEnglish(brief)) return 'eng';
  const name = languageOf({ language: brief.language.replace(/-([a-z]{2}|\d{3}|Han[st].*)$/i, '') }).toLowerCase();
  const codes = Object.keys(stopLists()).filter((key) => key.length === 3);
  return codes.find((code) => nameOf(code, 'en') === name || nameOf(code, code) === name);
}

/**
 * Tells a text that is plainly not in the brief's language. A refusal costs a try, so one that is too short to tell
 * passes. `shown` gives what the model had before it, whose names may be in any script.
 */
export function strayFinder(brief: Pick<Setting, 'language'>): (text: string, shown: () => string) => boolean {
  const code = codeOf(brief);
  const isEnglish = (text: string): boolean => code !== 'eng' && new Set(text.match(ENGLISH)).size >= WORDS_TO_TELL;
  if (!code) return isEnglish;
  const { script = 'Latn' } = new Intl.Locale(code).maximize();
  const letters = lettersOf(script);
  const native = new RegExp(`[${letters}]`, 'u');
  const alien = new RegExp(String.raw`(?![${letters}\p{sc=Latin}\p{sc=Common}])\p{L}`, 'u');
  const own = stopWordsOf(code);
  const others = SUSPECTS.filter((other) => other !== code).map((other) => [other, stopWordsOf(other)] as const);

  return (text, shown) => {
    if (isEnglish(text) || (alien.test(text) && !alien.test(shown()))) return true;
    // Names are in no language.
    const words: string[] = text.match(/(?<![\p{L}\p{M}])[\p{Ll}\p{Lo}][\p{L}\p{M}]*/gu) ?? [];
    const prose = words.join(' ');
    if (prose.length < LETTERS_TO_TELL) return false;
    if (!native.test(prose) || (code !== 'zho' && ONLY_HAN.test(prose))) return true;
    return others.some(([other, theirs]) => {
      const only = (these: ReadonlySet<string>, not: ReadonlySet<string>): number =>
        new Set(words.filter((word) => these.has(word) && !not.has(word))).size;
      if (only(theirs, own) < WORDS_TO_TELL + only(own, theirs)) return false;
      const [, [second, score] = []] = guesser().francAll(prose, { only: [code, other] });
      return second === code && score !== undefined && score <= UNLIKELY;
    });
  };
}
