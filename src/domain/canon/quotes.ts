import { proseOf } from '../world/prose.ts';
import { type EntityIndex, perEntity } from './entity-index.ts';
import { shinglesOf } from './similarity.ts';

/** How someone talks or looks is not there to be quoted: a catchphrase in a voice sheet can still be overused. */
const UNQUOTED = new Set(['personality', 'voice', 'description', 'reward', 'transitionNarrative', 'recap']);

/** The runs of words by which a quotation of the text is known: all of a short one, or any three words of a long one. */
export function marksOf(text: string): readonly number[] {
  const { words, pairs, triples } = shinglesOf(text);
  if (words.length > 2) return triples;
  return words.length === 2 ? pairs.slice(1, 2) : words;
}

const byMark = perEntity((entity) =>
  entity.type === 'line'
    ? []
    : proseOf(entity).flatMap(({ field, text }) => (UNQUOTED.has(field) ? [] : marksOf(text))),
);

/** For each word of a line, whether it is part of a name, goal, title or piece of news that the line quotes. */
export function quotedWords(text: string, entityIndex: EntityIndex, loreMarks: ReadonlySet<number>): boolean[] {
  const { words, pairs, triples } = shinglesOf(text);
  const isMark = (run: number | undefined) =>
    run !== undefined && (loreMarks.has(run) || entityIndex.lookup(byMark, run).length > 0);
  const quoted = words.map(isMark);
  words.forEach((_, i) => {
    if (isMark(triples[i])) quoted.fill(true, i, i + 3);
    else if (isMark(pairs[i + 1])) quoted.fill(true, i, i + 2);
  });
  return quoted;
}
