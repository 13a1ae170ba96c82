import { givesAway } from '../../domain/canon/secrets.ts';
import type { Truth } from '../../domain/canon/truth.ts';
import { headingOf, type Link, type StoredPassage } from './document.ts';
import { type Field, fieldOf, lineOf, listOf } from './fields.ts';
import type { Subject } from './glossary/subjects.ts';
import { COVERT, labelMeans, valuesOf } from './glossary/vocabulary.ts';
import type { HiddenNames } from './hidden-names.ts';
import { joinText, sentencesOf } from './sentences.ts';

/** A passage with only what players may know. */
interface PublicPassage extends StoredPassage {
  /** It held a hidden truth's terms, so its prose is gone. What is left only tells the glossary that its subject exists. */
  readonly withheld: boolean;
}

/** Whether an alias is only the name with a title, as "Lord Vail" is and "Marlon 'Deadeye' Draen" is not. */
const isFormal = (alias: string, name: string): boolean =>
  !/(^| )(['"‘“(]|the )/i.test(alias) && alias.split(' ').some((word) => name.split(' ').includes(word));

/** Tells whether a text names something hidden, or holds the words of one of these links to it. */
function pointsAt(hidden: HiddenNames, links: readonly Link[]): (text: string) => boolean {
  const labels = links.filter((link) => link.label && hidden.leadsToSecret(link)).map(({ label }) => label);
  return (text) =>
    labels.some((label) => text.includes(label)) || hidden.isHidden(text) || hidden.namedIn(text).length > 0;
}

/**
 * Takes out of public lore whatever points at a secret: each field value and sentence that names or links to a secret
 * note, and each alias or passage that holds a hidden truth's terms.
 */
export function publicView(
  passages: readonly StoredPassage[],
  subjects: readonly Subject[],
  allHidden: HiddenNames,
  truths: readonly Truth[],
): PublicPassage[] {
  const tells = (text: string): boolean => truths.some(({ secret }) => secret) && givesAway(text, truths);

  // The note on a secret faction's member describes their other life too: its code name, its trade and its haunts.
  const doubleLives = new Map<string, string>();
  for (const { kind, name, fields, passages: own } of subjects) {
    if (kind !== 'person') continue;
    const points = pointsAt(
      allHidden,
      own.flatMap(({ links }) => links),
    );
    const ties = [...valuesOf(fields, 'faction'), ...valuesOf(fields, 'aliases')];
    if (!ties.some((value) => points(value) || tells(`${name}: ${value}`))) continue;
    for (const passage of own) doubleLives.set(passage.id, name);
  }

  function isCover(passage: StoredPassage, { label }: Field, value: string): boolean {
    const name = doubleLives.get(passage.id);
    if (name === undefined) return true;
    if (labelMeans(label, 'aliases')) return isFormal(value, name);
    const isNamed = labelMeans(label, 'place') || passage.links.some((link) => link.label === value);
    return isNamed ? allHidden.isPublic(value) : !COVERT.test(value);
  }

  function reduce(passage: StoredPassage): PublicPassage[] {
    const hidden = passage.excepted ? allHidden.outside(passage.sourceName) : allHidden;
    const heading = headingOf(passage);
    const above = `${passage.sourceName}. ${heading}`;
    if (tells(above) || hidden.namedIn(heading).length > 0) return [];
    const points = pointsAt(hidden, passage.links);
    const suspect = doubleLives.has(passage.id) || points(passage.text) || tells(`${above}. ${passage.text}`);
    const lines = passage.text.split('\n').flatMap((line) => {
      const field = listOf(line);
      if (!field) return [line];
      const values = field.values.filter(
        (value) =>
          !hidden.isHidden(value) &&
          !(suspect && (points(value) || tells(`${heading}: ${value}`) || !isCover(passage, field, value))),
      );
      return values.length === field.values.length ? [line] : values.length > 0 ? [lineOf({ ...field, values })] : [];
    });
    const links = passage.links.filter((link) => !hidden.leadsToSecret(link));
    if (!suspect) return [{ ...passage, text: lines.join('\n'), links, withheld: false }];

    const withheld = tells(`${above}. ${lines.join('\n')}`);
    const kept = lines
      .filter((line) => !withheld || listOf(line))
      .map((line) => {
        // What follows "The Shroud:" or "- The Shroud" is about the Shroud, whether or not it names it again.
        if (points(line) && (fieldOf(line) || line.startsWith('- '))) return '';
        const sentences = sentencesOf(line);
        // So may the rest of a paragraph be, by "they" or "it".
        const first = sentences.findIndex((sentence) => points(sentence));
        return first < 0 ? (points(line) ? '' : line) : sentences.slice(0, first).reduce(joinText, '');
      });
    const text = kept.filter(Boolean).join('\n');
    return [{ ...passage, text: tells(`${above}. ${text}`) ? '' : text, links, withheld }];
  }

  return passages.filter(({ secret }) => !secret).flatMap(reduce);
}
