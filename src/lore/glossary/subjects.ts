import { type StoredPassage, stemOf } from '../document.ts';
import { type Field, fieldOf } from '../fields.ts';
import { isTitleLike, withoutArticle } from '../names.ts';
import { namesSecret } from '../secret-marks.ts';
import { sentencesOf } from '../sentences.ts';
import { isGeneric, type Kind, kindOfGroup, kindOfNouns, LABELS, type Meaning } from './vocabulary.ts';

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

interface Section {
  readonly own: StoredPassage[];
  readonly children: Map<string, Section>;
}

/** The values of the fields with that meaning, the most telling label first. */
export const valuesOf = (fields: readonly Field[], meaning: Meaning): string[] =>
  LABELS[meaning].flatMap((names) => fields.filter(({ label }) => names.test(label)).flatMap(({ values }) => values));

const linesOf = (passages: readonly StoredPassage[]): string[] => passages.flatMap(({ text }) => text.split('\n'));
const under = (section: Section): StoredPassage[] => [...section.own, ...[...section.children.values()].flatMap(under)];

const CHAPTER = /^(of|on|concerning|how|in which|chapter|part|book|preface|prologue|epilogue)\b/i;

/** "The Gods of Pegana" sounds like a list of gods, but what stands under it are chapters. */
const isBook = ({ children }: Section): boolean =>
  [...children.keys()].filter((title) => CHAPTER.test(title)).length * 4 > children.size;

const isName = (name: string): boolean =>
  name.length <= 60 &&
  name.split(' ').length <= 7 &&
  /\p{L}/u.test(name) &&
  !/[!?=/]/.test(name) &&
  !isGeneric(name) &&
  !CHAPTER.test(name) &&
  !namesSecret(name);

function splitTitle(title: string): { name: string; epithet: string | null } {
  const [, name = title, epithet] = /^(?:\d+[.)] )?(.+?)(?:(?:, |: | [-–—] | ?[—(] ?)(.+?)\)?)?$/.exec(title) ?? [];
  return { name: name.replace(/ ?†/, ''), epithet: epithet ?? (title.includes('†') ? '†' : null) };
}

const PHRASE_END =
  / (?:of|in|on|at|who|whose|that|which|where|with|and|for|from|to|by|near|von|der|des|und|im|am)\b.*|[,.;:—(].*| \w{3,}(?:ed|ing) (?:by|in|on|to|at|from|the|across|over)\b.*/;

/** What a text first calls its subject: "harbourmaster" in "Maren is the harbourmaster of Saltmarsh". */
export function calledIn(name: string, lines: readonly string[]): string | undefined {
  const first = sentencesOf(lines.find((line) => !fieldOf(line)) ?? '')[0] ?? '';
  const [, subject = '', rest] =
    /^(.{1,90}?),? (?:is|was|are|ist|war) (?:an?|the|eine?|der|die|das|\S+['’]s) (.+)/.exec(first) ?? [];
  const names = [...withoutArticle(name).split(' '), 'He', 'She', 'They', 'It'];
  const isAbout = subject.split(/[ ,]+/).some((word) => names.includes(word)) && !/['’]s /.test(subject);
  const isFragment =
    !names.some((word) => first.includes(`${word} `)) && !/\b(is|was|are|were|has|had|ist)\b/.test(first);
  const phrase = (isAbout && rest ? rest : isFragment ? first.replace(/^(an?|the) /i, '') : '').replace(PHRASE_END, '');
  const fits = phrase !== '' && phrase.split(' ').length <= 4 && !/ (the|an?|his|her|their) /.test(phrase);
  return fits && (isAbout || kindOfNouns(phrase.split(' ').slice(-1))) ? phrase : undefined;
}

function declaredKind(fields: readonly Field[]): Kind | undefined {
  const words = valuesOf(fields, 'type').flatMap((value) => value.split(/[/,] ?/));
  const [type = ''] = words;
  const wide = words.filter((word) => /^(character|npc|person)$/i.test(word));
  const kind = kindOfNouns(words) ?? words.map(kindOfGroup).find(Boolean) ?? kindOfNouns(type.split(' ').slice(-1));
  // A character may be tagged with a town or a guild as well.
  return wide.length > 0 && kind !== 'deity' ? 'person' : kind;
}

function listedIn(passages: readonly StoredPassage[], kind: Kind, above: readonly string[]): Subject[] {
  return passages.flatMap(({ text, secret }) =>
    text.split('\n').flatMap((line) => {
      const [, name = '', rest = ''] = /^- ([^:—–,(]{2,60}?)(?:(?:: | ?[—–] ?| - |, | \()(.+))?$/.exec(line) ?? [];
      if (!isName(name) || !isTitleLike(name) || name.endsWith('.') || kindOfGroup(name)) return [];
      if (
        Object.values(LABELS)
          .flat()
          .some((label) => label.test(name))
      )
        return [];
      const lines = [rest.replace(/^([^(]*)\)/, '$1')];
      return [{ name, kind, epithet: null, above, fields: [], passages: [], lines, secret }];
    }),
  );
}

function visit(
  title: string,
  section: Section,
  above: readonly string[],
  group: Kind | undefined,
  inside: boolean,
): Subject[] {
  const lines = linesOf(section.own);
  const fields = lines.flatMap((line) => fieldOf(line) ?? []);
  const { name, epithet } = splitTitle(title);
  const declared = declaredKind(fields);
  const called = kindOfNouns(calledIn(name, lines)?.split(' ').slice(-1) ?? []);
  // "The Dawnbringers" and "The Old Houses" may be names, where a field says so.
  const listed = isBook(section) ? undefined : kindOfGroup(title);
  const lists = declared && section.own[0]?.headings.length === 1 && title.includes(' ') ? undefined : listed;
  const hasTrade = valuesOf(fields, 'role').length > 0 && fields.length > 1;
  const guessed = inside || !isTitleLike(name) ? undefined : hasTrade ? 'person' : called;
  const filed = group === 'person' && called === 'deity' ? called : group;
  const kind =
    lists || !isName(name)
      ? undefined
      : ((declared === 'place' && filed === 'person' && hasTrade ? filed : declared) ?? filed ?? guessed);

  const passages = under(section);
  const found: Subject[] = [];
  if (kind) {
    const secret = passages.every((passage) => passage.secret);
    found.push({ name, kind, epithet, above, fields, passages, lines: linesOf(passages), secret });
  } else if (lists && !inside) found.push(...listedIn(section.own, lists, [...above, title]));
  // "Characters > Historical > Halra" files Halra under Characters all the same.
  const passed = lists ?? (kind || /^(untitled|.*template)/i.test(title) ? undefined : group);
  const children = [...section.children].flatMap(([heading, child]) =>
    visit(heading, child, [...above, title], passed, inside || kind !== undefined),
  );
  return [...found, ...children];
}

/** The things that the lore's own structure names: by a type or tag, by where they are filed, or by their first sentence. */
export function subjectsOf(passages: readonly StoredPassage[]): Subject[] {
  const sources = new Map<string, Section>();
  const childOf = (children: Map<string, Section>, key: string): Section => {
    const child = children.get(key) ?? { own: [], children: new Map() };
    children.set(key, child);
    return child;
  };
  for (const passage of passages) {
    const source = childOf(sources, passage.sourceName);
    passage.headings.reduce((section, heading) => childOf(section.children, heading), source).own.push(passage);
  }
  return [...sources].flatMap(([sourceName, source]) =>
    [...source.children].flatMap(([title, section]) => {
      const folders = sourceName.split('/').slice(0, -1);
      const listed = kindOfGroup(stemOf(sourceName));
      if (listed && title !== stemOf(sourceName) && !kindOfGroup(title)) {
        return visit(stemOf(sourceName), section, folders, undefined, false);
      }
      return visit(title, section, folders, folders.map(kindOfGroup).findLast(Boolean), false);
    }),
  );
}
