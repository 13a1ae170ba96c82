import { distance } from 'fastest-levenshtein';
import { cluesIn, givesAway } from '../../domain/canon/secrets.ts';
import type { Truth } from '../../domain/canon/truth.ts';
import { headingOf, type StoredPassage } from './document.ts';
import { listOf } from './fields.ts';
import { aliasesOf } from './glossary/describe.ts';
import { isCommonWord } from './glossary/dictionary.ts';
import { finderOf } from './glossary/finding.ts';
import { isTitle } from './glossary/prose.ts';
import type { Subject } from './glossary/subjects.ts';
import { sentencesOf } from './sentences.ts';

/** The lore that told a secret, once players have been told it too. */
export interface ToldLore {
  /** Each holds only the sentences that tell it. */
  readonly passages: readonly StoredPassage[];
  /** Whether a text speaks of the secret, or of anyone whom it names. */
  bearsOn(text: string): boolean;
}

const OPEN_KINDS = ['place', 'region', 'people'];

const capitalsIn = (text: string): string[] => text.match(/(?!The\b)\p{Lu}\p{Ll}+/gu) ?? [];

/**
 * For each truth with terms that is no longer secret. A secret note holds more than one secret, so it gives up only the
 * sentences that have the truth's terms and all of its people, and that name nobody and nothing else but public places.
 */
export function toldLore(
  passages: readonly StoredPassage[],
  subjects: readonly Subject[],
  truths: readonly Truth[],
): ToldLore[] {
  const told = truths.filter(({ secret, terms }) => !secret && terms.length > 0);
  if (told.length === 0) return [];
  const find = finderOf(subjects.map((subject) => ({ ...subject, aliases: aliasesOf(subject) })));
  const namesIn = (text: string) => find(text).map(({ named }) => named);

  return told.map((truth) => {
    const asSecret = [{ ...truth, secret: true }];
    const own = namesIn(truth.statement);
    const isOwn = ({ name }: Subject): boolean => own.some((other) => other.name === name);
    const people = own.filter(({ kind }) => kind === 'person');
    const vocabulary = [truth.statement, ...truth.terms.flat()].flatMap(capitalsIn);
    // A name that has no note cannot be looked up, so any other capital keeps the sentence back. A slip of one letter does not.
    const hasStranger = (text: string): boolean => {
      const known = [...vocabulary, ...find(text).flatMap(({ start, end }) => capitalsIn(text.slice(start, end)))];
      const later = text.replace(/(?:^|[:—–] ?)\p{Lu}\p{Ll}*/gu, (first) =>
        isCommonWord(first.replace(/^\P{L}+/u, '')) ? '' : first,
      );
      return capitalsIn(later).some(
        (word) => !isTitle(word) && !known.some((other) => distance(word, other) <= Number(word.length > 4)),
      );
    };
    const isSafe = (text: string): boolean =>
      !hasStranger(text) &&
      !givesAway(text, truths) &&
      namesIn(text).every((named) => isOwn(named) || (!named.secret && OPEN_KINDS.includes(named.kind)));
    // A code name is an alias too, and a sentence that has only the code name does not say whose it is.
    const holds = (text: string, { name }: Subject): boolean => text.includes(name.split(' ').at(-1) ?? name);

    const telling = passages.flatMap((passage): StoredPassage[] => {
      const heading = headingOf(passage);
      if (cluesIn(`${heading}. ${passage.text}`, asSecret).length === 0) return [];
      const tells = (text: string): boolean =>
        cluesIn(text, asSecret).length > 0 &&
        givesAway(`${heading}. ${text}`, asSecret) &&
        people.every((person) => holds(`${heading}. ${text}`, person)) &&
        isSafe(text);
      const lines = passage.text.split('\n').flatMap((line) => {
        const field = listOf(line);
        const values = field?.values.filter((value) => tells(`${field.label}: ${value}`)) ?? [];
        return field ? values.map((value) => `${field.label}: ${value}`) : sentencesOf(line).filter(tells);
      });
      // Its headings are the author's, and may name what is still secret.
      const headings = [own.find(({ name }) => name === passage.headings[0])?.name ?? 'Now known'];
      const text = lines.join('\n');
      return text && !givesAway(`${headings[0]}. ${text}`, truths) ? [{ ...passage, headings, text, links: [] }] : [];
    });
    return {
      passages: telling,
      bearsOn: (text) =>
        givesAway(text, asSecret) || namesIn(text).some((named) => isOwn(named) && !OPEN_KINDS.includes(named.kind)),
    };
  });
}
