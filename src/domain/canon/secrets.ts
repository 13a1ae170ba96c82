import { compilePhrases, type Match, type Matcher } from './phrases.ts';
import type { Truth } from './truth.ts';
import type { Word } from './words.ts';

/** One way to give a secret away: all of its phrases together. */
export interface Giveaway {
  readonly truthKey: string;
  readonly phrases: readonly string[];
}

/** One phrase of a giveaway, found in a text. */
export type Clue = Match<{ readonly giveaway: Giveaway; readonly phrase: string }>;

const matchers = new WeakMap<readonly Truth[], Matcher<Clue['label']>>();

function compile(truths: readonly Truth[]): Matcher<Clue['label']> {
  const giveaways = truths
    .filter((truth) => truth.secret)
    .flatMap(({ key, terms, statement }) =>
      [...terms, statement].map((term) => ({ truthKey: key, phrases: [term].flat() })),
    );
  return compilePhrases(
    giveaways.flatMap((giveaway) => giveaway.phrases.map((phrase) => [phrase, { giveaway, phrase }] as const)),
  );
}

/** Compiles once for each array of truths. A secret's own statement always counts as one of its terms. */
export function cluesIn(text: string, truths: readonly Truth[], words?: readonly Word[]): Clue[] {
  const matcher = matchers.get(truths) ?? compile(truths);
  matchers.set(truths, matcher);
  return matcher(text, words);
}

/** Whether the clues hold every phrase of the giveaway. */
export function completes(clues: readonly Clue[], giveaway: Giveaway): boolean {
  return giveaway.phrases.every((phrase) =>
    clues.some(({ label }) => label.giveaway === giveaway && label.phrase === phrase),
  );
}

/** Whether the text holds a term, or all the phrases of a list of terms, of a truth that is still secret. */
export function givesAway(text: string, truths: readonly Truth[]): boolean {
  const clues = cluesIn(text, truths);
  return [...new Set(clues.map(({ label }) => label.giveaway))].some((giveaway) => completes(clues, giveaway));
}
