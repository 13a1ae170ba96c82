import segment from 'sentencex';

/** The library's time grows with the square of what it is given. */
const WINDOW = 1000;
const MAY_END = /[.!?。！？।؟]./u;
/** A sentence is followed by a space and no small letter, or ends in a stop that takes no space. */
const BETWEEN = / (?!\p{Ll})|(?<=[。！？])/uy;
/** The library keeps a quotation whole, and so also passes over a stop at its very end. */
const AFTER_QUOTATION = /(?<=\.["”’»]) (?=["“‘]?\p{Lu})|(?<=[。！？][」』])/u;

/** Where the library ends each sentence but the last. */
function endsIn(line: string, from: number): number[] {
  const text = line.slice(from, from + WINDOW);
  if (!MAY_END.test(text)) return [];
  let end = from;
  return segment('en', text).flatMap((piece) => {
    end = line.indexOf(piece.trim(), end) + piece.trim().length;
    BETWEEN.lastIndex = end;
    return end > from && end < from + text.length && BETWEEN.test(line) ? end : [];
  });
}

export function sentencesOf(line: string): string[] {
  const ends = new Set([0]);
  for (let from = 0; from < line.length; ) {
    const found = endsIn(line, from);
    for (const end of found) ends.add(end);
    from = from + WINDOW >= line.length ? line.length : (found.at(-1) ?? from + WINDOW);
  }
  return [...ends].flatMap((start, at, all) =>
    line
      .slice(start, all[at + 1])
      .trim()
      .split(AFTER_QUOTATION),
  );
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u;

/** Joins two pieces of one paragraph. Chinese and Japanese take no space. */
export function joinText(before: string, after: string): string {
  const tight = before === '' || (UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.slice(0, 1)));
  return tight ? before + after : `${before} ${after}`;
}

/** Tokens, estimated with no model's vocabulary: four characters of ASCII, two of another alphabet, or one ideograph. */
export function tokensIn(text: string): number {
  let quarters = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    quarters += code < 0x80 ? 1 : code < 0x2e80 ? 2 : 4;
  }
  return Math.ceil(quarters / 4);
}
