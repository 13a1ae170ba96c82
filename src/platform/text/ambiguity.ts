import { garblingIn } from '../../domain/canon/garbling.ts';
import { lazyLibrary } from '../../domain/world/lazy-library.ts';
import { foreignWordIn, readingsFor } from './code-pages.ts';

const iconv = lazyLibrary<typeof import('iconv-lite')>('iconv-lite');

/** Cyrillic's code pages swap capitals and small letters, and Greek's swap Ά and the apostrophe. */
const ODD = /\p{Ll}\p{Lu}|^’/u;

/** Old Macs, DOS and Japanese keep letters where Windows has signs, so those show as signs that no writer would put there. */
const STRAY =
  /[^\0-\x7FÀ-ÿ\u00A0‘’“”–—…£«»¿¡°]|\p{L}[‘“–](?!\p{Lu})|\p{Ll}’(?!(?:s|t|d|m|ll|re|ve)\b)\p{Ll}|^[…à-ÿ]\p{L}/u;

/** With no language to go by, a Western reading is trusted only if it is Windows' and has nothing stray. */
const isDoubtful = (word: string, codePage: string): boolean =>
  /^mac-?roman$/i.test(codePage) ? /[^\0-\x7F]/.test(word) : /1252$/.test(codePage) && STRAY.test(word);

/** How many of the texts look misread. */
const oddCount = (texts: readonly string[], locale?: string): number =>
  texts.filter((text) => ODD.test(text) || (locale && foreignWordIn(text, locale)) || garblingIn(text)).length;

/**
 * For texts that were read in a guessed code page: each one that another code page reads otherwise, with the cause. A code
 * page counts only if the texts as a whole look no worse in it.
 */
export function ambiguitiesIn(texts: readonly string[], codePage: string, locale?: string): Map<string, string> {
  const accented = [...new Set(texts.filter((text) => /[^\0-\x7F]/.test(text)))];
  const bytes = accented.map((text) => iconv().encode(text, codePage));
  const odd = oddCount(accented, locale);
  const causes = new Map<string, string>();
  for (const [page, language] of readingsFor(locale)) {
    const others = bytes.map((saved) => iconv().decode(saved, page));
    if (oddCount(others, language) > odd) continue;
    for (const [at, text] of accented.entries()) {
      const [words, otherWords = []] = [text.split(/[ \n]/), others[at]?.split(/[ \n]/)];
      const differs = words.findIndex((word, index) => word !== otherWords[index]);
      const [word, other] = [words, otherWords].map((all) => all[differs]?.slice(0, 40));
      if (word && !causes.has(text))
        causes.set(text, `"${word}" may be "${other}", since the file does not say its encoding`);
    }
  }
  for (const text of locale ? [] : accented) {
    const word = text.split(/\s/).find((each) => isDoubtful(each, codePage));
    if (word && !causes.has(text))
      causes.set(text, `"${word.slice(0, 40)}" may be misread, since the file does not say its encoding`);
  }
  return causes;
}
