const BOUNDARY =
  /(?<!\b(?:Mr|Mrs|Ms|Dr|St|Mt|Lt|Capt|vs|e\.g|i\.e|\p{Lu})\.)(?<=[.!?…]["'”’)]{0,2}) (?=["'“‘(]?[^\p{Ll}])|(?<=[。！？][」』”]?)(?![」』”])/u;

export const sentencesOf = (line: string): string[] => line.split(BOUNDARY);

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
