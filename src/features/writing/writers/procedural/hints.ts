import type { Hint } from '../passes.ts';
import type { Grammar } from './grammar.ts';
import { atPlace, factionName } from './lexicon.ts';
import { HINTS } from './phrases/hints.ts';

/** `{hint}` is the suspicion as a sentence, and `{nearness}` how close it is to coming out. */
export function hintSlots({ strength, faction, covert, place }: Hint): Grammar {
  const unnamed = covert ? HINTS.covert : place ? HINTS.person : HINTS.vague;
  return {
    circle: faction && factionName(faction),
    home: place ? atPlace(place) : ['among us', 'close to home', 'we all know'],
    hint: faction ? HINTS.faction : unnamed,
    nearness: HINTS.nearness[strength - 1] ?? null,
  };
}
