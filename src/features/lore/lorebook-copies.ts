import type { StoredPassage } from './document.ts';

/** The heading under which a character card's own book stands. */
export const CARD_BOOK = 'Lorebook';

export const isFromBook = ({ headings }: Pick<StoredPassage, 'headings'>): boolean => headings[1] === CARD_BOOK;

/**
 * Each card carries its world's book, which may also have come as a file of its own. Of the passages chosen, this keeps
 * one copy of each entry, and none that is public while any copy in the lore is secret.
 */
export function withoutBookCopies(
  chosen: readonly StoredPassage[],
  all: readonly StoredPassage[],
): readonly StoredPassage[] {
  const keyOf = (passage: StoredPassage): string =>
    [...passage.headings.slice(isFromBook(passage) ? 2 : 1), passage.text].join('\n');
  const carried = new Set(all.filter(isFromBook).map(keyOf));
  if (carried.size === 0) return chosen;
  const isCopy = (passage: StoredPassage): boolean => carried.has(keyOf(passage));
  const taken = new Set(all.filter((passage) => passage.secret && isCopy(passage)).map(keyOf));
  const copies = chosen.filter((passage) => !passage.secret && isCopy(passage));
  const ownFirst = [...copies.filter((passage) => !isFromBook(passage)), ...copies.filter(isFromBook)];
  const spare = new Set(ownFirst.filter((passage) => taken.size === taken.add(keyOf(passage)).size));
  return chosen.filter((passage) => !spare.has(passage));
}
