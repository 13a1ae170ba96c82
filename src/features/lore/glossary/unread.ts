import type { StoredPassage } from '../document.ts';
import type { LoreView } from '../views.ts';
import { readingKey } from './reading.ts';

/** What a model has yet to read. */
export interface Unread {
  /** As writers may see them. */
  readonly open: readonly StoredPassage[];
  /** Secret passages, and the whole of those that writers see only part of. */
  readonly secret: readonly StoredPassage[];
}

/** The opening of each note comes first, since that says most of who someone is if the budget ends early. */
export function unreadIn(view: LoreView, afresh: boolean): Unread {
  const seen = new Set<string>();
  const pick = (passages: Iterable<StoredPassage>): StoredPassage[] => {
    const depths = new Map<string, number>();
    return [...passages]
      .filter(({ text }) => !text.split('\n').every((line) => line === '' || view.isBoilerplate(line)))
      .map((passage) => {
        const depth = depths.get(passage.sourceName) ?? 0;
        depths.set(passage.sourceName, depth + 1);
        return { passage, depth };
      })
      .sort((a, b) => a.depth - b.depth)
      .map(({ passage }) => passage)
      .filter((passage) => {
        const key = readingKey(passage);
        return !seen.has(key) && seen.add(key) && (afresh || !view.annotations.readingOf(passage));
      });
  };
  return { open: pick(view.players().visible.values()), secret: pick(view.chosen) };
}
