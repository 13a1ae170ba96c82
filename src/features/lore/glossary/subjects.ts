import { type StoredPassage, stemOf, withoutIds } from '../document.ts';
import { type Field, fieldOf } from '../fields.ts';
import { isTitleLike, withoutArticle } from '../names.ts';
import { calledIn } from './called.ts';
import {
  isBook,
  isName,
  isOnePerson,
  isSubgroup,
  itemsOf,
  linesOf,
  type Section,
  sectionsOf,
  splitTitle,
  under,
} from './sections.ts';
import { isMixed, type Kind, kindOfGroup, kindOfNouns, LABELS, type Meaning } from './vocabulary.ts';

/** A note, section, row or list item that is about one named thing. */
export interface Subject {
  readonly name: string;
  readonly kind: Kind;
  /** What follows the name in its heading, as in "Maren Holt, harbourmaster". */
  readonly epithet: string | null;
  /** The folders and headings that it is filed under. */
  readonly above: readonly string[];
  readonly fields: readonly Field[];
  /** Its own passages, then those under its subheadings. A list item has none. */
  readonly passages: readonly StoredPassage[];
  readonly lines: readonly string[];
  readonly secret: boolean;
}

/** The values of the fields with that meaning, the most telling label first. */
export const valuesOf = (fields: readonly Field[], meaning: Meaning): string[] =>
  LABELS[meaning].flatMap((names) => fields.filter(({ label }) => names.test(label)).flatMap(({ values }) => values));

function declaredKind(fields: readonly Field[]): Kind | undefined {
  const words = valuesOf(fields, 'type').flatMap((value) => value.split(/[/,] ?/));
  const [type = ''] = words;
  const wide = words.filter((word) => /^(character|npc|person)$/i.test(word));
  const kind = kindOfNouns(words) ?? words.map(kindOfGroup).find(Boolean) ?? kindOfNouns(type.split(' ').slice(-1));
  // A character may be tagged with a town or a guild as well.
  return wide.length > 0 && kind !== 'deity' ? 'person' : kind;
}

/** Where a section stands. */
interface Filing {
  readonly above: readonly string[];
  /** The kind that the nearest folder or heading above lists. */
  readonly group: Kind | undefined;
  /** Whether it is part of another subject's text. */
  readonly inside: boolean;
}

/** What its fields declare, else what it is filed under, else what its first sentence calls it. */
function kindOf(name: string, lines: string[], fields: Field[], { group, inside }: Filing): Kind | undefined {
  const declared = declaredKind(fields);
  const called = kindOfNouns(calledIn(name, lines)?.split(' ').slice(-1) ?? []);
  const filed = group === 'person' && called === 'deity' ? called : group;
  const hasTrade = valuesOf(fields, 'role').length > 0 && fields.length > 1;
  if (declared) return declared === 'place' && filed === 'person' && hasTrade ? filed : declared;
  const introduced = lines.some((line) => withoutArticle(line).startsWith(`${withoutArticle(name)} `));
  const guessed = !isTitleLike(name) || (inside && !introduced) ? undefined : hasTrade && !inside ? 'person' : called;
  const kind = filed ?? guessed;
  return kind === 'person' && !isOnePerson(name) ? undefined : kind;
}

function listedIn(title: string, section: Section, kind: Kind, { above, inside }: Filing): Subject[] {
  // A note on a town introduces its people and taverns, and only refers to gods and factions.
  if (inside && kind !== 'person' && kind !== 'place') return [];
  const shared = { kind, epithet: null, above: [...above, title], fields: [], passages: [] };
  return itemsOf(section)
    .filter(({ name, rest }) => (rest || !(inside || isMixed(title))) && (kind !== 'person' || isOnePerson(name)))
    .map(({ name, rest, secret }) => ({ ...shared, name, lines: [rest], secret }));
}

function visit(title: string, section: Section, filing: Filing): Subject[] {
  const { above, group, inside } = filing;
  const lines = linesOf(section.own);
  const fields = lines.flatMap((line) => fieldOf(line) ?? []);
  const { name, epithet } = splitTitle(title);
  // "The Old Houses" may be a name, where the note's own fields say so.
  const isDeclared = declaredKind(fields) && section.own[0]?.headings.length === 1 && title.includes(' ');
  const lists =
    isDeclared || isBook(section)
      ? undefined
      : (kindOfGroup(title) ?? (group && isSubgroup(title, section, group) ? group : undefined));
  const kind = lists || !isName(name) ? undefined : kindOf(name, lines, fields, filing);

  const passages = kind ? under(section) : [];
  const secret = passages.every((passage) => passage.secret);
  const found = kind
    ? [{ name, kind, epithet, above, fields, passages, lines: linesOf(passages), secret }]
    : lists
      ? listedIn(title, section, lists, filing)
      : [];
  // "Characters > Historical > Halra" files Halra under Characters all the same.
  const below = {
    above: [...above, title],
    group: lists ?? (kind || /^untitled/i.test(title) ? undefined : group),
    inside: inside || kind !== undefined,
  };
  return [...found, ...[...section.children].flatMap(([heading, child]) => visit(heading, child, below))];
}

const TEMPLATE = /(^|[^a-z])templates?([^a-z]|$)/i;

/** The things that the lore's own structure names: by a type or tag, by where they are filed, or by their first sentence. */
export function subjectsOf(passages: readonly StoredPassage[]): Subject[] {
  return [...sectionsOf(passages)].flatMap(([sourceName, source]) =>
    [...source.children].flatMap(([title, section]) => {
      const above = withoutIds(sourceName).split('/').slice(0, -1);
      const stem = stemOf(sourceName);
      if ([...above.slice(1), stem].some((part) => TEMPLATE.test(part))) return [];
      if (kindOfGroup(stem) && title !== stem && !kindOfGroup(title)) {
        return visit(stem, section, { above, group: undefined, inside: false });
      }
      return visit(title, section, { above, group: above.map(kindOfGroup).findLast(Boolean), inside: false });
    }),
  );
}
