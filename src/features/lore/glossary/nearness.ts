import { wordsOf } from '../../../domain/canon/words.ts';
import {
  type Glossary,
  type GlossaryEntry,
  isUsableAs,
  type Surroundings,
  stated,
} from '../../../domain/world/glossary.ts';
import { FUNCTION_WORDS } from '../search/english.ts';
import { meaningOf } from './dictionary.ts';
import { finderOf } from './finding.ts';

const GRAMMAR = new Set(FUNCTION_WORDS);
/** What a word is worth in an entry's name, job or sort, against one in its summary. */
const DEFINING = 3;
/** To be named outweighs any likeness of words, and to lie in what is named is worth one rare word. */
const NAMED = 100;
const WITHIN = 3;
/** The part of their home's or faction's nearness that people take on. */
const TIED = 0.5;

const meaningsIn = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap(({ folded }) => (GRAMMAR.has(folded) ? [] : meaningOf(folded))));

/** The glossary as seen from a theme. "The harbour of Boba" is near Boba, and nearer still to its dockyard. */
export function around(theme: string, glossary: Glossary): Surroundings {
  const namings = finderOf(glossary)(theme);
  const named = new Set(namings.map(({ named }) => named));
  const names = new Set([...named].map(({ name }) => name));
  const sought = [
    ...meaningsIn(namings.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), theme)),
  ];
  const described = glossary.map((entry) => ({
    entry,
    defining: meaningsIn(
      [entry.name, ...stated(entry, 'sort'), ...stated(entry, 'job'), ...stated(entry, 'rank')].join(' '),
    ),
    told: meaningsIn(entry.summary),
  }));
  const rarities = sought.map((meaning) => {
    const holders = described.filter(({ defining, told }) => defining.has(meaning) || told.has(meaning)).length;
    return { meaning, rarity: Math.log(1 + glossary.length / Math.max(1, holders)) };
  });
  const isWithin = (entry: GlossaryEntry): boolean => stated(entry, 'home').some((home) => names.has(home));
  const scored = described.map(({ entry, defining, told }) => {
    const likeness = rarities.reduce(
      (sum, { meaning, rarity }) => sum + rarity * (defining.has(meaning) ? DEFINING : Number(told.has(meaning))),
      0,
    );
    const isDefined = sought.some((meaning) => defining.has(meaning));
    return { entry, isDefined, score: isWithin(entry) ? WITHIN + 2 * likeness : likeness };
  });
  const byName = new Map(scored.map(({ entry, score }) => [entry.name, score]));
  const tied = (entry: GlossaryEntry): number =>
    Math.max(0, ...[...stated(entry, 'home'), ...stated(entry, 'faction')].map((name) => byName.get(name) ?? 0));
  const ranked = scored
    .map((one) => ({ ...one, score: one.score + NAMED * Number(named.has(one.entry)) + TIED * tied(one.entry) }))
    .sort((a, b) => b.score - a.score);
  const isAnywhere = ![...named].some(({ kind }) => kind === 'place' || kind === 'region');
  const scene = ranked.find(
    ({ entry, isDefined }) =>
      isDefined && !named.has(entry) && isUsableAs('place', entry) && (isAnywhere || isWithin(entry)),
  );
  return { nearest: ranked.map(({ entry }) => entry), focus: [...(scene ? [scene.entry] : []), ...named] };
}
