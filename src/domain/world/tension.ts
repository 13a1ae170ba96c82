import type { Scores } from '../entities/relationship.ts';

/** A relationship above this is a feud, and moves every week. */
export const TENSE_ABOVE = 50;

/** From -100 to 200. */
export function tensionOf({ trust, rivalry, resentment }: Scores): number {
  return rivalry + resentment - trust;
}

export function isTense(scores: Scores): boolean {
  return tensionOf(scores) > TENSE_ABOVE;
}
