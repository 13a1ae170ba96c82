import { fold } from '../../../domain/canon/words.ts';
import { type Morphology, morphologyOf } from './language.ts';

/** Weights by term hash. Both indexes multiply them by the term's rarity, which makes the score BM25. */
export type Terms = Map<number, number>;

/** Raise it when a passage's terms change, so that Qdrant is sent them again. */
export const TERMS_REVISION = 1;

const K1 = 0.9;
const B = 0.75;
/** Fixed, so that importing one note changes no other's weights. */
const USUAL_LENGTH = 80;
/** Two words side by side, as in the query, add this much to what each scores alone. */
const PAIR_WEIGHT = 0.25;

const IDEOGRAPH = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
/** A script without spaces is indexed by its characters, and by the pairs that they make. */
const WORD = new RegExp(String.raw`[${IDEOGRAPH}]|(?:(?![${IDEOGRAPH}])[\p{L}\p{N}\p{M}])+`, 'gu');
const ASCII_WORD = /[a-z0-9]+/g;
const IS_IDEOGRAPH = new RegExp(`^[${IDEOGRAPH}]`, 'u');
const STOP = -1;
const CACHED_WORDS = 200_000;

/** FNV-1a, since Qdrant names a term by 32 bits. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 0;
}

const pairOf = (first: number, second: number): number =>
  (Math.imul(first ^ (first >>> 15), 0x9e3779b1) + second) >>> 0;

const analysers = new Map<string, Morphology & { hashes: Map<string, number> }>();

function wordsIn(text: string): string[] {
  const lower = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]s\b/g, '');
  return lower.match(/[\u0080-\u1fff\u2070-\uffff]/.test(lower) ? WORD : ASCII_WORD) ?? [];
}

function hashesOf(words: readonly string[], language: string): number[] {
  const analyser = analysers.get(language) ?? { ...morphologyOf(language), hashes: new Map<string, number>() };
  analysers.set(language, analyser);
  const { stopWords, stem, hashes } = analyser;
  if (hashes.size > CACHED_WORDS) hashes.clear();
  return words.map((word) => {
    let value = hashes.get(word);
    if (value === undefined) {
      value = stopWords.has(word) ? STOP : hash(IS_IDEOGRAPH.test(word) ? word : fold(stem(word)));
      hashes.set(word, value);
    }
    return value;
  });
}

/** A text's words without their endings, and without those that only serve grammar. */
export const stemsOf = (text: string, language: string): Set<number> =>
  new Set(hashesOf(wordsIn(text), language).filter((word) => word !== STOP));

export function passageTerms(text: string, language: string): Terms {
  const words = hashesOf(wordsIn(text), language).filter((word) => word !== STOP);
  const terms: Terms = new Map();
  const count = (term: number): unknown => terms.set(term, (terms.get(term) ?? 0) + 1);
  words.forEach((word, at) => {
    count(word);
    if (at > 0) count(pairOf(words[at - 1] ?? 0, word));
  });
  const damping = K1 * (1 - B + (B * words.length) / USUAL_LENGTH);
  for (const [term, times] of terms) terms.set(term, (times * (K1 + 1)) / (times + damping));
  return terms;
}

/** A query is too short to tell its language, so it is read in each language of the lore. */
export function queryTerms(query: string, languages: readonly string[]): Terms {
  const terms: Terms = new Map();
  const words = wordsIn(query);
  for (const language of languages) {
    let previous = STOP;
    hashesOf(words, language).forEach((word, at) => {
      if (word === STOP) return;
      // One ideograph is less than a word, and two are about one.
      const [alone, paired] = IS_IDEOGRAPH.test(words[at] ?? '') ? [PAIR_WEIGHT, 1] : [1, PAIR_WEIGHT];
      terms.set(word, alone);
      if (previous !== STOP) terms.set(pairOf(previous, word), paired);
      previous = word;
    });
  }
  return terms;
}
