import { digest } from '../random/digest.ts';
import type { Span } from './violation.ts';
import { fold, type Word } from './words.ts';

/** The same for texts that differ only in case, accents, spacing and punctuation. */
export function fingerprint(text: string): string {
  return digest(fold(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')));
}

/** FNV-1a, cut to 30 bits so that V8 keeps it unboxed. */
function hash(first: string, second: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < first.length; i++) value = Math.imul(value ^ first.charCodeAt(i), 0x01000193);
  value = Math.imul(value ^ 32, 0x01000193);
  for (let i = 0; i < second.length; i++) value = Math.imul(value ^ second.charCodeAt(i), 0x01000193);
  return value >>> 2;
}

/** A text's pairs of neighbouring words, its start and end included, each as a number. */
export interface Shingles {
  readonly own: ReadonlySet<number>;
  /** Pairs that lie inside a name, goal or title, which two unlike lines may well share. */
  readonly quoted: ReadonlySet<number>;
}

export function shinglesOf(words: readonly Word[], quotes: readonly Span[] = []): Shingles {
  const own = new Set<number>();
  const quoted = new Set<number>();
  for (let i = 0; i <= words.length; i++) {
    const [left, right] = [words[i - 1], words[i]];
    const inside = left && right && quotes.some(({ start, end }) => start <= left.start && right.end <= end);
    (inside ? quoted : own).add(hash(left?.folded ?? '', right?.folded ?? ''));
  }
  for (const pair of own) quoted.delete(pair);
  return { own, quoted };
}

/** Dice's coefficient over word pairs, from 0 to 1, leaving out what the new text only quotes. */
export function similarity(text: Shingles, earlier: ReadonlySet<number>): number {
  let shared = 0;
  let size = text.own.size + earlier.size;
  for (const pair of text.own) if (earlier.has(pair)) shared++;
  for (const pair of text.quoted) if (earlier.has(pair)) size--;
  return (2 * shared) / size;
}
