import { garblingIn } from '../../domain/canon/garbling.ts';
import { lazyLibrary } from '../../domain/world/lazy-library.ts';
import { foreignWordIn, readingsFor } from './code-pages.ts';

const iconv = lazyLibrary<typeof import('iconv-lite')>('iconv-lite');

/** Cyrillic's code pages swap capitals and small letters, and Greek's swap Ά and the apostrophe. */
const ODD = /\p{Ll}\p{Lu}|^’/u;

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
  return causes;
}
