import type { StoredPassage } from './document.ts';
import { listOf } from './fields.ts';
import { isFromBook } from './lorebook-copies.ts';
import type { LeftOut } from './not-lore/sift.ts';
import { reportOf } from './not-lore/sift.ts';

const NOTES = 5;
/** A whole sentence that names nothing is seldom written three times by hand. */
const NOTES_IF_GENERAL = 3;
const isGeneral = (line: string): boolean =>
  /^(?:- )?\p{Lu}[^\p{Lu}\d]*(?: [^\p{Lu}\d ]+){4}[.?]$/u.test(line.slice(0, 200));

/** Many people may truly share a trade, a home or a fate. */
const isFact = (line: string): boolean => !line.startsWith('- ') && !/[.?]$/.test(line) && listOf(line) !== undefined;

/** Tells the lines that a template left behind: those that stand word for word in several notes of different names. */
export function boilerplateOf(
  passages: readonly Pick<StoredPassage, 'headings' | 'text'>[],
): (line: string) => boolean {
  const titles = new Map<string, string[]>();
  for (const { headings, text } of passages) {
    if (isFromBook({ headings })) continue;
    const title = headings[0] ?? '';
    for (const line of text.split('\n')) {
      const seen = titles.get(line);
      if (!seen) titles.set(line, [title]);
      else if (seen.length < NOTES && !seen.includes(title)) seen.push(title);
    }
  }
  const repeated = new Set(
    [...titles]
      .filter(
        ([line, { length }]) => length >= NOTES_IF_GENERAL && (length >= NOTES || isGeneral(line)) && !isFact(line),
      )
      .map(([line]) => line),
  );
  return (line) => repeated.has(line);
}

/** For an import's report. Such lines are stored, since only all the lore together tells them, and no writer gets them. */
export const boilerplateIn = (
  passages: readonly Pick<StoredPassage, 'text'>[],
  isBoilerplate: (line: string) => boolean,
): LeftOut[] =>
  reportOf(
    passages
      .flatMap(({ text }) => text.split('\n').filter(isBoilerplate))
      .map((text) => ({ text, leftOut: 'lines that a template left in many notes' })),
  );
