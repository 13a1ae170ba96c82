import type { Kind } from '../../../domain/world/glossary.ts';
import { FUNCTION_WORDS } from '../search/english.ts';
import {
  isAdjective,
  isCommonWord,
  isParticiple,
  isPastVerb,
  isPlural,
  isPresentVerb,
  kindsOf,
  mayBeAdjective,
} from './dictionary.ts';
import type { Sentence } from './prose.ts';
import { kindOfNouns } from './vocabulary.ts';

/** A noun with the words that go before it, as in "retired barge captain". */
export interface NounPhrase {
  readonly words: readonly string[];
  readonly head: string;
  /** What the head may name, the likeliest first. */
  readonly kinds: readonly Kind[];
  /** The text after it. */
  readonly rest: string;
}

/** What a text first calls its subject: "harbourmaster" in "Maren is the harbourmaster of Saltmarsh". */
export interface Definition extends NounPhrase {
  /** It speaks of many, as in "The Tarvi are hunters", or of any one, as in "A wolf is a hunter". */
  readonly general: boolean;
  readonly past: boolean;
  /** Whether its subject is the name, a pronoun, or left out as in "A scrap dealer." */
  readonly subject: 'name' | 'pronoun' | 'none';
  readonly sentence: Sentence;
}

const ENDS_PHRASE = new Set([
  ...FUNCTION_WORDS.filter((word) => !['and', 'very', 'but'].includes(word)),
  ...`near within among under over across along between beneath beyond through around above below behind inside outside
    atop against without during since until like though although once`.split(/\s+/),
]);
const MOST_WORDS = 10;
/** "A race of hunters" is a race, but "a kind of wolf" is a wolf. */
const EMPTY_HEAD = /^(?:one|kind|type|sort|form)$/;
/** A definition further down a note is more often an aside about a part of it. */
const OPENING_SENTENCES = 3;

/** The noun phrase that a text starts with. Commas and "and" end it only once it has a noun. */
export function nounPhraseAt(text: string): NounPhrase | undefined {
  const start = text.replace(
    /^(?:(?:also|now|still|currently|perhaps|both|by far|\w+ly) )*(?:an?|the|one of the|its|their) /i,
    '',
  );
  const words: string[] = [];
  let found: NounPhrase | undefined;
  for (const { 0: word, index } of start.matchAll(/[\p{L}\p{N}][\p{L}\p{N}'’-]*|\S/gu)) {
    const lower = word.toLowerCase();
    const isJoint = /^(?:,|and|but|or|\/)$/.test(lower);
    const after = start.slice(index + word.length);
    const next = /^ (\S+)/.exec(after)?.[1] ?? '';
    const isClause =
      word === lower && (isParticiple(lower) || lower.endsWith('ly')) && !kindsOf(next).includes('person');
    if (found && (isJoint || (isClause && !isAdjective(found.head)))) break;
    if (ENDS_PHRASE.has(lower) || (!isJoint && !/[\p{L}\p{N}]/u.test(word)) || words.length === MOST_WORDS) break;
    if (isJoint || /['’]s?$/.test(word)) {
      [words.length, found] = [0, undefined];
      continue;
    }
    words.push(word);
    // An adjective may be a noun where nothing follows it: "a noble", "a criminal".
    const isLast = !/^,? \p{L}/u.test(after) || ENDS_PHRASE.has(next);
    const kinds = kindsOf(word);
    const isModifier =
      isAdjective(word) ||
      (mayBeAdjective(word) && /^(?:,| and) \p{Ll}+(?:,| and)? (?!of |who )\p{Ll}/u.test(after)) ||
      (word === lower && isParticiple(lower)) ||
      (word.includes('-') && !isLast && kinds[0] !== 'person');
    if (!isModifier || (kinds.length > 0 && isLast)) {
      const isNoun = kinds.length > 0 || !found || word === lower;
      if (isNoun) found = { words: [...words], head: word, kinds, rest: after };
    } else if (!isLast) found = undefined;
  }
  return found && EMPTY_HEAD.test(found.head) && found.rest.startsWith(' of ')
    ? nounPhraseAt(found.rest.slice(4))
    : found;
}

const DETERMINER = String.raw`(?:(?:also|now|still|currently|perhaps|both|by far|\w+ly) )*(?:an?|the|one of|\S+(?: \S+)?['’]s?) `;
const SUBJECT = String.raw`(?:^|^[^,]{1,40}, )(?:(?<any>An? )?(?:[Tt]he )?(?:\p{Lu}\S* ){0,2}§(?: (?:of |the )*["“]?[\p{Lu}§]\S*?){0,3}|(?<pronoun>[Hh]e|[Ss]he|It|They|This))`;
const ASIDE = String.raw`(?: ?\([^()]*\)|, [^.]{1,90}?,| ?[—–] ?[^—–]{1,120}[—–])?`;
const COPULA = new RegExp(
  `${SUBJECT}${ASIDE} ?(?:(?<many>are|were) |(?<one>is|was|has been|remains|(?:serve|work)(?:s|d|ed) as) (?=${DETERMINER}))(?<rest>.+)`,
  'u',
);
const APPOSITION = new RegExp(`${SUBJECT}, (?<rest>${DETERMINER}.+)`, 'u');
/** A German noun has a capital, and its adjectives have none. */
const GERMAN = /^(?:D(?:er|ie|as) )?§.{0,40}? (ist|war) (?:eine?|der|die|das) (?:\p{Ll}+,? ){0,5}(\p{Lu}[\p{L}-]+)/u;

function defines(sentence: Sentence): Definition | undefined {
  const [, verb, head] = GERMAN.exec(sentence.marked) ?? [];
  if (head) {
    const kinds = [kindOfNouns([head]) ?? []].flat();
    return { words: [head], head, kinds, rest: '', general: false, past: verb === 'war', subject: 'name', sentence };
  }
  const {
    any,
    pronoun,
    many,
    one,
    rest = '',
  } = (COPULA.exec(sentence.marked) ?? APPOSITION.exec(sentence.marked))?.groups ?? {};
  const phrase = nounPhraseAt(rest);
  const past = /^(?:was|were|served|worked)/.test(many ?? one ?? '');
  return phrase && { ...phrase, general: Boolean(many ?? any), past, subject: pronoun ? 'pronoun' : 'name', sentence };
}

/** "A scrap dealer who owes everyone money." has no verb of its own, and so no other subject. */
export function isFragment({ marked, labelled }: Sentence): boolean {
  if (labelled) return false;
  const [main = ''] = marked.split(/ (?:who|whose|that|which|where|when) |[;:—–(]/);
  if (
    /^(?:["“‘']|(?:The )?§|(?:s?he|it|they|this|there|we|you|i) )|\b(?:is|was|are|were|has|have|had|ist|war)\b/i.test(
      main,
    )
  )
    return false;
  const [opening = '', ...words] = main.split(/,? /);
  const isVerb = (word = ''): boolean => (isPresentVerb(word) || isPastVerb(word)) && kindsOf(word)[0] !== 'person';
  const isNamed = !isCommonWord(opening) && !/['’]s?$/.test(opening);
  const takesObject = words.some(
    (word, at) => /^\p{Ll}/u.test(word) && isVerb(word) && /^(?:the|an?|his|her|§)$/.test(words[at + 1] ?? ''),
  );
  return !takesObject && !(isNamed && isVerb(words.find((word) => /^\p{Ll}/u.test(word))));
}

function fragmentOf(sentence: Sentence | undefined): Definition | undefined {
  const phrase = sentence && isFragment(sentence) ? nounPhraseAt(sentence.marked) : undefined;
  if (!sentence || !phrase) return undefined;
  const general = isPlural(phrase.head) && !/^One of /.test(sentence.text);
  return { ...phrase, general, past: false, subject: 'none', sentence };
}

/** Only in English can a fragment be told from a sentence. */
export function definitionOf(sentences: readonly Sentence[], language: string): Definition | undefined {
  const found = [
    ...((language === 'eng' && [fragmentOf(sentences[0]) ?? []].flat()) || []),
    ...sentences.slice(0, OPENING_SENTENCES).flatMap((sentence) => defines(sentence) ?? []),
  ].sort((a, b) => Number(b.subject === 'name') - Number(a.subject === 'name'));
  return found.find(({ kinds }) => kinds.some((kind) => kind !== 'topic')) ?? found[0];
}
