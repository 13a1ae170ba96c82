import type { StoredPassage } from './document.ts';
import { fieldOf } from './fields.ts';
import { LABELS } from './glossary/vocabulary.ts';

const NOTES = 5;
const TELLING = [LABELS.role, LABELS.sort, LABELS.culture, LABELS.faction, LABELS.place].flat();

/**
 * Tells the lines that a template left behind, such as "Describe the town here": those that stand word for word in
 * five notes of different names. Many people may truly share a trade or a home, so those fields never count.
 */
export function boilerplateOf(passages: readonly StoredPassage[]): (line: string) => boolean {
  const titles = new Map<string, string[]>();
  for (const { headings, text } of passages) {
    const title = headings[0] ?? '';
    for (const line of text.split('\n')) {
      const seen = titles.get(line);
      if (!seen) titles.set(line, [title]);
      else if (seen.length < NOTES && !seen.includes(title)) seen.push(title);
    }
  }
  const isTelling = (line: string): boolean => TELLING.some((names) => names.test(fieldOf(line)?.label ?? ''));
  const repeated = new Set(
    [...titles].filter(([line, seen]) => seen.length >= NOTES && !isTelling(line)).map(([line]) => line),
  );
  return (line) => repeated.has(line);
}
