/** One word of a text, folded so that case, accents and look-alike letters do not tell it from another. */
export interface Word {
  readonly folded: string;
  /** UTF-16 offsets into the text as it was given. */
  readonly start: number;
  readonly end: number;
}

/** Letters that Unicode does not decompose, then the Cyrillic and Greek ones that pass for Latin. */
const PLAIN = new Map(
  `ß:ss æ:ae œ:oe ø:o ł:l đ:d ð:d þ:th ı:i
   а:a в:b е:e к:k м:m н:h о:o р:p с:c т:t у:y х:x і:i ј:j ѕ:s ԁ:d һ:h
   α:a β:b ε:e ι:i κ:k ο:o ρ:p τ:t χ:x ς:σ`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

const ACCENT_OR_INVISIBLE = /[\p{Script=Inherited}\p{Default_Ignorable_Code_Point}]/gu;
const ASCII = /^[ -~]*$/;

export function fold(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  const bare = text.normalize('NFKD').toLowerCase().replace(ACCENT_OR_INVISIBLE, '');
  return bare.replace(/[^ -~]/gu, (letter) => PLAIN.get(letter) ?? letter);
}

// Scripts written without spaces have no word to stay out of, so each of their characters counts as one.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?![${UNSPACED}\u02BC\u115F\u1160\u3164\uFFA0])[\p{L}\p{N}\u24B6-\u24E9]`;
const ENDING = String.raw`['’‘\u02BC\u0060´]([sS]|[tT]|[dD]|[mM]|ll|LL|re|RE|ve|VE)(?![\p{L}\p{N}])`;
const WORD = new RegExp(String.raw`([${UNSPACED}]\p{M}*|(?:${LETTER}[\p{M}\u00AD]*)+)(?:${ENDING})?`, 'gu');
// The same for plain ASCII, which is most text and several times quicker to split.
const ASCII_WORD = /([a-z0-9]+)(?:['`](s|t|d|m|ll|re|ve)(?![a-z0-9]))?/gi;

/** A possessive belongs to its word. "He'll" is two words, of which the second cannot join the first as "hell". */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  const ascii = ASCII.test(text);
  for (const { 0: whole, 1: stem = '', 2: rawEnding, index: start } of text.matchAll(ascii ? ASCII_WORD : WORD)) {
    const folded = ascii ? stem.toLowerCase() : fold(stem);
    const ending = rawEnding?.toLowerCase();
    const end = start + whole.length;
    if (ending === undefined || ending === 's') words.push({ folded, start, end });
    else if (ending === 't') words.push({ folded: `${folded}t`, start, end });
    else {
      const split = start + stem.length;
      words.push({ folded, start, end: split }, { folded: `'${ending}`, start: split, end });
    }
  }
  return words;
}
