import type { Kind } from '../../../domain/world/glossary.ts';
import type { Field } from '../fields.ts';
import { isTitleLike, withoutArticle } from '../names.ts';
import type { Definition } from './definition.ts';
import { isCommonWord, isPlural, isSpecies, isWorker, kindsOf } from './dictionary.ts';
import { isTitle, pronounsIn, type Sentence } from './prose.ts';
import { kindOfGroup, kindOfNouns, labelMeans, type Meaning, valuesOf } from './vocabulary.ts';

/** All that a note, section, row or list item shows of what it is about. */
export interface Evidence {
  readonly name: string;
  readonly fields: readonly Field[];
  readonly sentences: readonly Sentence[];
  readonly definition: Definition | undefined;
  /** The kind that the nearest folder or heading above it lists. */
  readonly filed: Kind | undefined;
  /** That folder's or heading's own words. */
  readonly filedUnder: string;
  readonly language: string;
  /** Whether it is a whole file. */
  readonly whole: boolean;
}

export interface Classification {
  readonly kind: Kind;
  /** False where the signs are too few or disagree. */
  readonly sure: boolean;
}

const sure = (kind: Kind): Classification => ({ kind, sure: true });
const PERSONAL: readonly Meaning[] = ['role', 'rank', 'culture', 'kin', 'personal', 'died', 'alive'];
const TELLING: readonly Meaning[] = ['place', 'faction', 'status', 'aliases', 'summary'];
const CROWDS: readonly (Kind | undefined)[] = ['person', 'people', 'creature', 'faction', 'deity'];

/** What a `type` field says it is. */
export function declaredKind(fields: readonly Field[]): Kind | undefined {
  const [type = ''] = valuesOf(fields, 'type');
  const last = type.split(/[ /_-]/).at(-1) ?? '';
  if (/^(?:event|concept|language|history|session|quest|religion|rule|spell)s?$/i.test(last)) return 'topic';
  return kindOfGroup(type) ?? kindOfNouns([type, last]) ?? kindOfWords(type.split(/[/,] ?/));
}

/** A character may be tagged with a town or a guild as well. Otherwise the first tag that names a kind is meant. */
function kindOfWords(words: readonly string[]): Kind | undefined {
  const kinds = words
    .filter((word) => !/^(?:culture|world|land)$/i.test(word))
    .flatMap((word) => kindOfNouns([word]) ?? kindOfGroup(word) ?? []);
  if (kinds.includes('deity') && ['deity', 'person'].includes(kinds[0] ?? '')) return 'deity';
  return words.some((word) => /^(?:character|npc|person|pc)s?$/i.test(word)) ? 'person' : kinds[0];
}

export const taggedKind = (fields: readonly Field[]): Kind | undefined =>
  kindOfWords(valuesOf(fields, 'tags').flatMap((value) => value.split(/[/,] ?/)));

/** The noun that a name turns on: "Isles" in "The Outcast Isles", "Kingdom" in "Kingdom of Velm". */
export const headOf = (name: string): string =>
  withoutArticle(name)
    .replace(/ (?:of|the|in|for|to) .*| (?:[IVX]+|\d+)$/, '')
    .split(' ')
    .at(-1) ?? '';

const isCommonName = (name: string): boolean => name.split(/[ -]/).every(isCommonWord);

/** Whether its text has it as one man or woman. */
function isSpokenOfAsOne({ sentences, language }: Evidence): boolean {
  const { personal, impersonal } = pronounsIn(sentences);
  return language === 'eng' && personal > impersonal;
}

const hasPersonalFields = ({ fields }: Evidence): boolean =>
  fields.some(({ label }) => PERSONAL.some((meaning) => labelMeans(label, meaning)));

/** Whether it takes "the", as a people, a ship or an office does and a personal name does not. */
const takesArticle = ({ name, sentences }: Evidence): boolean =>
  !name.includes(' ') &&
  sentences.some(({ marked }) => /\b(?:[Tt]he|[Aa]n?|[Mm]any|[Mm]ost) §(?!['’]s| [\p{Lu}\d])/u.test(marked));

/** "Mara's Diary" and "Mara Quill Voice Library" are about someone without being anyone. */
function isHeadline({ name, sentences }: Evidence): boolean {
  const words = name.split(' ');
  const last = words.at(-1) ?? '';
  const trails =
    words.filter((word) => !isTitle(word)).length > 2 && isCommonWord(last) && !/["“]| (?:the|of) /.test(name);
  return /['’]s |^\d/.test(name) || (trails && !sentences.some(({ text }) => text.includes(` ${last}`)));
}

/** A name in a list or an index, with nothing said of it, may be anything that its author wished to link to. */
const isBare = ({ whole, sentences, fields }: Evidence): boolean =>
  !whole &&
  !sentences.some(({ text }) => text.includes(' ')) &&
  !fields.some(({ label }) => TELLING.some((meaning) => labelMeans(label, meaning)));

/** What many of something are together. */
const crowdOf = (kind: Kind | undefined): Kind => (kind === 'person' ? 'people' : (kind ?? 'people'));

/** What the definition makes it, with nothing else to go by. */
function definedKind(evidence: Evidence): Kind | undefined {
  const { name, definition } = evidence;
  if (!definition) return undefined;
  const { head, kinds, general } = definition;
  const isBeing = isSpecies(head) || kinds[0] === 'creature';
  const kind = isBeing ? 'creature' : kinds[0];
  if (general) return CROWDS.includes(kind) ? crowdOf(kind === 'deity' ? 'faction' : kind) : kind;
  const isOne = isSpokenOfAsOne(evidence);
  if (isOne && (isBeing || kind === undefined || kinds.includes('person'))) return kind === 'deity' ? kind : 'person';
  return kind === 'person' && !isWorker(head) && isCommonName(name) && !name.includes(' ') ? 'topic' : kind;
}

/** A folder of characters holds their peoples, beasts, countries and the author's notes on them too. */
function asPerson(evidence: Evidence, typed: boolean): Classification {
  const { name, definition, sentences, whole } = evidence;
  if (!isTitleLike(name) || / (?:and|&|und|at|in) /.test(name)) return sure('topic');
  const defined = definedKind(evidence);
  const isOne = isSpokenOfAsOne(evidence);
  const isLowered =
    sentences.some(({ text }) => text.includes(` ${name.toLowerCase()}`)) && name !== name.toLowerCase();
  const isProper = !isCommonName(name) && !isLowered && !takesArticle(evidence);
  const isDefined = definition?.subject === 'name';
  if ((defined === 'person' || defined === 'deity') && isDefined) return sure(defined);
  if (definition?.general && (isDefined || !isOne)) return sure(defined ?? 'people');
  const isOther = defined && !['topic', 'thing', 'person'].includes(defined) && !definition?.kinds.includes('person');
  if (isOther && !isOne && !(defined === 'creature' && isProper)) return { kind: defined, sure: isDefined };

  const head = headOf(name);
  const isPersonal = hasPersonalFields(evidence);
  const body = name.includes(' ') ? kindOfNouns([head]) : undefined;
  if ((body === 'faction' || body === 'region' || body === 'people') && !isOne) return { kind: body, sure: false };
  const [named] = kindsOf(head);
  const isCrowd = isPlural(head)
    ? CROWDS.includes(named) || !isProper
    : /^The \S+s$/.test(name) || (isLowered && name.endsWith('s'));
  if (isCrowd && !(isProper && (isOne || isPersonal)))
    return { kind: CROWDS.includes(named) ? crowdOf(named) : 'topic', sure: false };

  const { personal, impersonal } = pronounsIn(sentences);
  const isThing = personal === 0 && (impersonal > 1 || (isDefined && defined !== 'creature' && impersonal > 0));
  const isCalled = whole || sentences.some(({ marked }) => marked.includes('§'));
  const [first = '', second] = name.split(' ');
  const isNamelike = isProper || (second !== undefined && (typed || isTitle(first)));
  const isDescribed = isPersonal || defined === 'person' || (isOne && isCalled);
  return {
    kind: 'person',
    sure: !isHeadline(evidence) && (isDescribed || (isNamelike && !isThing && (typed || !isBare(evidence)))),
  };
}

/** Nobody can stand in a kingdom or a sea. */
function asPlace(evidence: Evidence, filed: 'place' | 'region'): Classification {
  const { name, fields, definition, whole } = evidence;
  if (!whole && (!isTitleLike(name) || isPlural(name))) return sure('topic');
  const defined = definition?.subject === 'name' ? definedKind(evidence) : undefined;
  const sorts = [...valuesOf(fields, 'sort'), ...valuesOf(fields, 'tags').toReversed()]
    .map((sort) => sort.split(/[ /]/).at(-1) ?? '')
    .filter((noun) => !/^(?:place|location)s?$/i.test(noun))
    .map((noun) => kindOfNouns([noun]) ?? kindOfGroup(noun));
  const named = /^(?:Islands|Isles|Lands)$/.test(headOf(name))
    ? 'region'
    : (kindOfNouns([headOf(name)]) ?? (name.includes(' ') ? kindsOf(headOf(name))[0] : undefined));
  const scale = [...sorts, definedKind(evidence), filed === 'region' ? filed : named].find(
    (kind) => kind === 'place' || kind === 'region',
  );
  const isOther = defined === 'person' || defined === 'people' || defined === 'creature' || defined === 'deity';
  if (isOther && !sorts.includes('place') && named !== 'place') return sure(defined);
  if (scale && (whole || !isCommonName(name) || scale === named || /^The /.test(name))) return sure(scale);
  const hasFields = fields.some(({ label }) => labelMeans(label, 'place') || labelMeans(label, 'type'));
  // Under a heading of places, "Vegetation" and "Role in the World" are parts of the text.
  const isHeading = isCommonName(name) && !/^The /.test(name) && !definition?.kinds.includes('place');
  // A list of towns holds towns. A list of locations holds countries too.
  const isVague = isBare(evidence) && /\b(?:places|locations|geography|gazetteer|atlas)\b/i.test(evidence.filedUnder);
  return { kind: scale ?? 'place', sure: whole || hasFields || !(isHeading || isVague) };
}

const hasTrade = ({ fields }: Evidence): boolean =>
  fields.length > 1 &&
  valuesOf(fields, 'role').some(
    (role) =>
      kindsOf(headOf(role))[0] === 'person' ||
      fields.some(({ label }) => labelMeans(label, 'culture') || labelMeans(label, 'personal')),
  );

/** With no type, tag or folder to go by, only plain words count. */
function unfiled(evidence: Evidence): Classification | undefined {
  const { name, definition, sentences, whole } = evidence;
  const isPlain =
    definition?.subject === 'name' ||
    (definition?.subject === 'pronoun' ? whole : /^An? /.test(definition?.sentence.text ?? '') && !isCommonName(name));
  const defined = isPlain ? definedKind(evidence) : undefined;
  const isOne = isSpokenOfAsOne(evidence);
  if (defined === 'person' || (hasTrade(evidence) && !isCommonName(name))) return asPerson(evidence, false);
  if (defined && defined !== 'topic' && !(defined === 'thing' && isOne)) return sure(defined);
  if (!whole) return undefined;
  const named = name.includes(' ') ? kindOfNouns([headOf(name)]) : undefined;
  if ((named === 'place' || named === 'region') && !isOne) return sure(named);
  const { personal, impersonal } = pronounsIn(sentences);
  const isIntroduced = sentences.slice(0, 2).some(({ marked }) => /§(?!['’]s)/.test(marked));
  const isNamed = !isCommonWord(name.split(' ').find((word) => !isTitle(word)) ?? '') && !/^The /.test(name);
  const isLife = isOne && personal > 2 * impersonal && personal * 4 >= sentences.length;
  return isNamed && isIntroduced && isLife && !takesArticle(evidence) ? asPerson(evidence, false) : undefined;
}

/**
 * What something is. Its `type`, its tags or its filing propose a kind, and its own words may overrule them. With none
 * of those, its first sentences decide.
 */
export function classify(evidence: Evidence): Classification | undefined {
  const { name, fields, filed, definition } = evidence;
  const typed = declaredKind(fields) ?? taggedKind(fields);
  const defined = definedKind(evidence);

  const proposed = filed === 'person' && typed === 'place' && hasTrade(evidence) ? filed : (typed ?? filed);
  const isOne = defined === 'person' && isSpokenOfAsOne(evidence) && !isCommonName(name);
  if (proposed === 'person') return asPerson(evidence, typed !== undefined);
  if (proposed === 'place' || proposed === 'region') return asPlace(evidence, proposed);
  if (proposed && !typed && proposed !== 'deity' && proposed !== 'aside' && isOne) return sure('person');
  if (proposed === 'faction' && (defined === 'people' || defined === 'region') && !typed) return sure(defined);
  if ((proposed === 'people' || proposed === 'creature') && !declaredKind(fields) && definition?.subject === 'name')
    return sure(defined === undefined || CROWDS.includes(defined) ? proposed : defined);
  return proposed ? sure(proposed) : isTitleLike(name) ? unfiled(evidence) : undefined;
}
