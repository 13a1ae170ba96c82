import { digest } from '../../algorithms/random/digest.ts';
import { upTo } from '../world/cache-limit.ts';
import { weeklyCache } from '../world/weekly-cache.ts';
import { fold, wordsOf } from './words.ts';

// Every week compares its lines with those of the last eight, so the same texts come back again and again.
const fingerprints = weeklyCache<string>({
  ...upTo(30_000),
  memoMethod: (text) => digest(fold(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ''))),
});

/** The same for texts that differ only in case, accents, spacing and punctuation. */
export function fingerprint(text: string): string {
  return fingerprints.memo(text);
}

/** One step of FNV-1a, cut to 30 bits so that V8 keeps the number unboxed. */
function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x01000193);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

function hashOf(word: string): number {
  let hash = 0x011c9dc5;
  for (let i = 0; i < word.length; i++) hash = mix(hash, word.charCodeAt(i));
  return hash;
}

/** A text's runs of one, two and three words, each as a number. */
interface Shingles {
  readonly words: readonly number[];
  /** The `i`th ends with word `i`. The text's start and end count as words, so there is one more than `words`. */
  readonly pairs: readonly number[];
  readonly distinctPairs: readonly number[];
  /** The `i`th starts with word `i`. */
  readonly triples: readonly number[];
}

const shingles = weeklyCache<Shingles>({
  ...upTo(30_000),
  memoMethod(text) {
    const words = wordsOf(text).map((word) => hashOf(word.folded));
    const pairs = [...words, 0].map((word, i) => mix(mix(1, words[i - 1] ?? 0), word));
    const triples = words.slice(2).map((word, i) => mix(mix(2, pairs[i + 1] ?? 0), word));
    return { words, pairs, distinctPairs: [...new Set(pairs)], triples };
  },
});

export function shinglesOf(text: string): Shingles {
  return shingles.memo(text);
}

/** A text's word pairs, split into its own and those inside a name, goal or title, which unlike lines may share. */
interface Wording {
  readonly own: ReadonlySet<number>;
  readonly quoted: ReadonlySet<number>;
}

/** `isQuoted` says of each word whether it is part of a quotation. */
export function wordingOf(text: string, isQuoted: readonly boolean[] = []): Wording {
  const own = new Set<number>();
  const quoted = new Set<number>();
  for (const [i, pair] of shinglesOf(text).pairs.entries()) (isQuoted[i - 1] && isQuoted[i] ? quoted : own).add(pair);
  return { own, quoted };
}

/** Dice's coefficient over word pairs, from 0 to 1, leaving out what the new text only quotes. */
export function similarity({ own, quoted }: Wording, earlier: string): number {
  let shared = 0;
  let size = own.size;
  for (const pair of shinglesOf(earlier).distinctPairs) {
    if (own.has(pair)) shared++;
    if (own.has(pair) || !quoted.has(pair)) size++;
  }
  return (2 * shared) / size;
}
