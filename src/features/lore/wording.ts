import { sentencesOf } from './sentences.ts';

/** The stems of a text. Texts are compared by these, so markup, word order and the way that they are cut do not count. */
export type Wording = ReadonlySet<number>;

export interface Worded {
  readonly wording: Wording;
}

/** The share of the shorter of two sentences that the other must have, for one to be an edit of the other. */
const MOSTLY = 0.6;
/** Fewer words than this meet by chance in unrelated sentences. */
export const BEYOND_CHANCE = 4;

export const sentencesIn = (text: string): string[] => text.split('\n').flatMap((line) => sentencesOf(line));

export const sharedBy = (a: Wording, b: Wording): number[] => [...a].filter((stem) => b.has(stem));

export const isMostOf = (shared: number, size: number): boolean => shared >= size * MOSTLY;

/** Dice's coefficient, from 0 to 1. */
export const likeness = (shared: number, a: Wording, b: Wording): number => (2 * shared) / (a.size + b.size || 1);

export interface WordingIndex<Item> {
  readonly isEmpty: boolean;
  has(stem: number): boolean;
  /** How many stems each item shares with a text. Those that share none are left out. */
  overlaps(wording: Wording): Map<Item, number>;
  /** Whether one item has all of these stems. */
  holds(stems: readonly number[]): boolean;
}

export function indexWording<Item extends Worded>(items: Iterable<Item>): WordingIndex<Item> {
  const byStem = new Map<number, Item[]>();
  for (const item of items) {
    for (const stem of item.wording) {
      const holders = byStem.get(stem);
      if (holders) holders.push(item);
      else byStem.set(stem, [item]);
    }
  }
  return {
    isEmpty: byStem.size === 0,
    has: (stem) => byStem.has(stem),
    overlaps(wording) {
      const counts = new Map<Item, number>();
      for (const stem of wording)
        for (const item of byStem.get(stem) ?? []) counts.set(item, (counts.get(item) ?? 0) + 1);
      return counts;
    },
    holds(stems) {
      const [rarest = []] = stems.map((stem) => byStem.get(stem) ?? []).sort((a, b) => a.length - b.length);
      return rarest.some(({ wording }) => stems.every((stem) => wording.has(stem)));
    },
  };
}

/** The secret sentences that a sentence repeats, in at least `fewest` words that no public sentence has together. */
export function echoesOf<Secret extends Worded>(
  sentence: Wording,
  secrets: WordingIndex<Secret>,
  open: Pick<WordingIndex<Worded>, 'holds'>,
  fewest: (secret: Secret) => number = () => BEYOND_CHANCE,
): Secret[] {
  return [...secrets.overlaps(sentence)]
    .filter(
      ([secret, shared]) =>
        shared >= fewest(secret) &&
        isMostOf(shared, Math.min(sentence.size, secret.wording.size)) &&
        !open.holds(sharedBy(sentence, secret.wording)),
    )
    .map(([secret]) => secret);
}
