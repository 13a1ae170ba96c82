import { lazyLibrary } from '../world/lazy-library.ts';
import { once } from '../world/once.ts';

const iconv = lazyLibrary<typeof import('iconv-lite')>('iconv-lite');

export interface Garbling {
  /** The first word that shows it. */
  readonly word: string;
  /** Completes "The word ...". */
  readonly cause: string;
}

export const LOST = 'has lost letters: it was saved in an encoding that cannot hold them';
const MISREAD = 'is garbled: it was read in another encoding than it was saved in';

/** Symbols that stand for letters in a neighbouring code page, and never inside a word. */
const SYMBOL = String.raw`[\x80-\x9F¢-©¬®¯±¶¸¼-¿÷ƒˆ˜†‡‰‚„”‹›√∂∑∫≈≠≤≥◊\u2500-\u259F]`;
const ACCENTED = String.raw`(?![A-Za-z])\p{sc=Latin}`;

/** Alphabets with spaces between their words. In Chinese, Japanese, Korean or Thai, a letter may follow a question mark. */
const CASED = String.raw`[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}]`;
const CASELESS = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Georgian}\u0900-\u0DFF]`;

const SIGNS: readonly (readonly [sign: RegExp, cause: string])[] = [
  [/\uFFFD/, LOST],
  // An address's query is none.
  [/\p{sc=Latin}\?+\p{Ll}(?![\w-]*=)(?<![/.]\w+\?.)|(?<!\S)\?\p{sc=Latin}{2}(?!\w*=)/u, LOST],
  [new RegExp(String.raw`${CASED}\?+(?=\p{Ll})${CASED}|(?<!\S)\?${CASED}{2}|${CASELESS}\?+${CASELESS}`, 'u'), LOST],
  [/\?{2}[ ,.]+\?+[ ,.]+\?{2}|\?{3}[ ,.]+\?{3}|(?<![\p{L}?!])\?{8}/u, LOST],
  [
    new RegExp(
      String.raw`\p{sc=Latin}(?:${SYMBOL}|[¹³°])(?=\p{Ll})\p{sc=Latin}|[a-z]{3}[³¹±¿](?<!dam³)|(?<!\S)[£¯][a-zó]{2}`,
      'u',
    ),
    MISREAD,
  ],
  [new RegExp(String.raw`[a-z]{2}(?=\p{Lu})${ACCENTED}(?!\p{Ll}{3})|[a-z][ŽŸŠ]|[α-ω]Ά|[a-z]¡(?!\p{L})`, 'u'), MISREAD],
  [/[a-z]\p{sc=Cyrillic}{1,2}[a-z]|[a-z]{3}\p{sc=Cyrillic}(?!\p{L})/u, MISREAD],
  // Another alphabet, read as accented letters. A scream repeats one.
  [new RegExp(String.raw`(?:(${ACCENTED})(?!\1)){6}|(?:([À-ÿ])(?!\2)){5}`, 'iu'), MISREAD],
];

/** What UTF-8 is most often opened as. */
const PAGES = ['windows-1252', 'windows-1250', 'windows-1251', 'macintosh'];
/** Latin, Greek, Cyrillic and the other living alphabets, punctuation, the East Asian scripts and emoji. */
const IN_USE =
  /^[\0-\x7F\u00A0-\u017F\u01A0-\u01B0\u0218-\u021B\u0386-\u03CE\u0400-\u04FF\u05D0-\u06FF\u0900-\u10FF\u1E00-\u27BF\u3000-\u9FFF\uAC00-\uD7A3\uFF00-\uFFFD\u{1F300}-\u{1FAFF}]*$/u;

/** Whether the word is UTF-8 that was opened as a code page and saved again. "HYVÄ…" and "дії" are so only by chance. */
function isEncodedTwice(word: string): boolean {
  if (word.includes('â€')) return true;
  return PAGES.some((page) => {
    const bytes = iconv().encode(word, page);
    const first = bytes.toString('utf8');
    if (iconv().decode(bytes, page) !== word || first.includes('\uFFFD') || !IN_USE.test(first)) return false;
    // A Mac's apostrophe and an accent after it, as in "l’été", are UTF-8 by chance too.
    if (/[a-z](?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[a-z]/iu.test(first)) return false;
    return /[a-z]/.test(word) || /[^\0-\x7F].*[^\0-\x7F]/.test(first);
  });
}

/** What UTF-8 is opened as in Japan, China, Taiwan and Korea. */
const WIDE_PAGES = ['cp932', 'gbk', 'big5', 'cp949'];
const WIDE = /[\u3040-\u9FFF\uAC00-\uD7A3\uF900-\uFAFF\uFF61-\uFF9F]/;
/** East Asian letters and punctuation, which take three bytes each in UTF-8. */
const WIDE_RUN = /[\u2014-\u2026\u3000-\u30FF\u4E00-\u9FFF\uAC00-\uD7A3\uFF01-\uFF5E]{2,}/g;
const WESTERN_TEXT = /^[\0-\x7F\u00A0-\u017F\u2010-\u2026]*$/;

/** The bytes of East Asian text in UTF-8. */
const WIDE_BYTES = Array.from({ length: 0xf0 }, (_, byte) => byte).filter(
  (byte) => byte >= 0xe2 || (byte >= 0x80 && byte <= 0xbf),
);

/** For Big5 and for CP949, what each pair of those bytes is read as, and whether sound text seldom has that letter. */
const shreds = once(() =>
  ['big5', 'cp949'].map((page) => {
    const pairs = WIDE_BYTES.flatMap((lead) => WIDE_BYTES.map((trail) => [lead, trail] as const));
    return new Map(
      pairs.map(([lead, trail]) => [
        iconv().decode(Buffer.from([lead, trail]), page),
        lead >= 0xe2 || lead <= 0xa0 || trail <= 0xa0,
      ]),
    );
  }),
);

/** Those two lose so many bytes that no stretch of the original may be left: only question marks among such letters. */
function isShredded(text: string): boolean {
  if (!/\?[^\0-\x7F]/.test(text)) return false;
  const letters = [...new Set(text.replace(/[\0-\x7F]/g, ''))];
  return shreds().some((isRare) => {
    const rare = letters.filter((letter) => isRare.get(letter)).length;
    // A stray byte takes the ASCII letter after it along, so a few letters are of other pairs.
    return rare >= 2 && letters.filter((letter) => !isRare.has(letter)).length * 3 <= rare;
  });
}

/**
 * Whether the text is UTF-8 that was opened in a code page of two bytes a letter. Such a reading drops the bytes that
 * make no pair, so only stretches of the original come back. Sound text gives two letters in a row now and then.
 */
function isMisreadAsWide(text: string): boolean {
  if (isShredded(text)) return true;
  return WIDE_PAGES.some((page) => {
    const first = iconv().encode(text, page).toString('utf8');
    const runs = first.match(WIDE_RUN) ?? [];
    if (runs.some((run) => new Set(run).size >= 4)) return true;
    // Three misread letters hold two of the original's.
    if (runs.join('').length * 2 >= text.replace(/[\0-\x7F]/g, '').length) return true;
    const isWhole = iconv().decode(Buffer.from(first), page) === text && WESTERN_TEXT.test(first);
    return isWhole && /[a-z][À-ſ’]+[a-z]|[a-z]{2} [a-z]+[À-ſ]/i.test(first);
  });
}

/** The sign, if there is one, that a text has been through a wrong encoding. */
export function garblingIn(text: string): Garbling | undefined {
  if (!/[^\0-\x7F]|\?/.test(text)) return undefined;
  const wordAt = (index: number): string => {
    const [before, after] = [text.slice(Math.max(0, index - 20), index), text.slice(index, index + 20)];
    return `${/\S*$/.exec(before)}${/^\S*/.exec(after)}`;
  };
  const twice = text.split(/[ \n]/).find((word) => /[^\0-\x7F]{2}/.test(word) && isEncodedTwice(word));
  if (twice) return { word: twice.slice(0, 40), cause: MISREAD };
  const wide = text.search(WIDE);
  if (wide >= 0 && isMisreadAsWide(text)) return { word: wordAt(wide), cause: MISREAD };
  for (const [sign, cause] of SIGNS) {
    const found = sign.exec(text);
    if (found) return { word: wordAt(found.index), cause };
  }
  return undefined;
}
