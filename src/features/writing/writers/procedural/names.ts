import { distance } from 'fastest-levenshtein';
import type { Random } from '../../../../algorithms/random/stream.ts';
import type { Glossary } from '../../../../domain/world/glossary.ts';
import { lazyLibrary } from '../../../../domain/world/lazy-library.ts';
import { once } from '../../../../domain/world/once.ts';
import { capitalised } from './english.ts';
import { phrase, type Table } from './grammar.ts';
import type { AskContext } from './lexicon.ts';
import { NOT_A_NAME, SPARE_NAMES, UNFORTUNATE } from './phrases/names.ts';

/** The beginnings and endings of some names, which are spliced at a vowel into new ones. */
interface Sound {
  readonly heads: readonly string[];
  readonly tails: readonly string[];
}

interface Tongue {
  readonly given: Sound;
  readonly family: Sound;
  readonly hasFamilyNames: boolean;
  /** Every word of every name and alias in the lore. */
  readonly reserved: readonly string[];
}

/** With fewer beginnings than this, a cast of forty is all Oakins, Oakers and Oakys. */
const FEWEST_MODELS = 30;
const TRIES = 60;
const UNSAYABLE = /[^aeiouy]{4}|[aeiouy]{3}|(.)\1\1|(..).?\2|q[^u]|(.)\3.*(.)\4/;
const obscenity = lazyLibrary<typeof import('obscenity')>('obscenity');
const rude = once(() => {
  const { englishDataset, englishRecommendedTransformers, RegExpMatcher } = obscenity();
  return new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
});

function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|'/gu, '');
  return (plain.match(/[a-z]{3,}/g) ?? []).filter((word) => !NOT_A_NAME.test(word));
}

/** Draws on each list in turn until there are enough names to go by. */
function soundOf(...lists: readonly (readonly string[])[]): Sound {
  const heads = new Set<string>();
  const tails = new Set<string>();
  for (const words of [...lists, SPARE_NAMES]) {
    if (Math.min(heads.size, tails.size) >= FEWEST_MODELS) break;
    for (const word of words) {
      const head = /^[^aeiouy]*[aeiouy]+[^aeiouy]{1,2}(?=[aeiouy]|$)/.exec(word)?.[0];
      const tail = /[aeiouy][^aeiouy]+([aeiouy]+[^aeiouy]+e?|[aeiouy]+[^aeiouy]*)$/.exec(word)?.[1];
      if (head) heads.add(head);
      if (tail && tail !== 'e') tails.add(tail);
    }
  }
  return { heads: [...heads], tails: [...tails] };
}

const tongues = new WeakMap<Glossary, Tongue>();

function tongueOf(glossary: Glossary): Tongue {
  const known = tongues.get(glossary);
  if (known) return known;
  const of = (kind: string): string[][] => glossary.filter((e) => e.kind === kind).map(({ name }) => wordsOf(name));
  const people = of('person');
  const given = people.flatMap((words) => words.slice(0, 1));
  const family = people.flatMap((words) => words.slice(1));
  const others = [of('deity').flat(), of('place').flatMap((words) => (words.length === 1 ? words : []))];
  const tongue = {
    given: soundOf(given, family, ...others),
    family: soundOf(family, given, ...others),
    hasFamilyNames: family.length * 2 >= people.length && glossary.length > 0 === people.length > 0,
    reserved: [...new Set(glossary.flatMap(({ name, aliases }) => [name, ...aliases].flatMap(wordsOf)))],
  };
  tongues.set(glossary, tongue);
  return tongue;
}

function isNear(word: string, others: readonly string[], within: number): boolean {
  return others.some((other) => Math.abs(other.length - word.length) <= within && distance(word, other) <= within);
}

function coin({ heads, tails }: Sound, reserved: readonly string[], random: Random): string {
  for (let tries = 0; ; tries++) {
    // Lore whose names leave no room between them is given up on, rather than searched for ever.
    const from = tries < TRIES ? { heads, tails } : soundOf();
    const middle = random.chance(0.15) ? random.pick(from.heads).replace(/^[^aeiouy]+/, '') : '';
    const word = random.pick(from.heads) + middle + random.pick(from.tails);
    const sayable = word.length >= 4 && word.length <= 9 && !UNSAYABLE.test(word);
    if (sayable && !UNFORTUNATE.test(word) && !isNear(word, reserved, 1) && !rude().hasMatch(word)) return word;
  }
}

/** A name in the sound of the lore's own. It gains a family name when the short ones run out. */
export function inventPerson({ setting, random }: AskContext, takenNames: readonly string[]): string {
  const { given, family, hasFamilyNames, reserved } = tongueOf(setting.glossary);
  const taken = takenNames.map((name) => name.toLowerCase());
  const takenWords = taken.length < 300 ? taken.flatMap(wordsOf) : [];
  for (let tries = 0; ; tries++) {
    const sounds = hasFamilyNames || tries >= TRIES / 4 ? [given, family] : [given];
    const words = sounds.map((sound) => coin(sound, reserved, random));
    const alike = words[0]?.slice(0, 2) === words[1]?.slice(0, 2) || words[0]?.slice(-2) === words[1]?.slice(-2);
    const echoes = tries < TRIES / 2 && words.some((word) => isNear(word, takenWords, 1));
    const stemTaken =
      tries < TRIES / 5 &&
      words.some((word) => takenWords.filter((other) => other.startsWith(word.slice(0, 3))).length > tries / 10);
    if (tries >= TRIES || !(alike || echoes || stemTaken || isNear(words.join(' '), taken, 2))) {
      return words.map(capitalised).join(' ');
    }
  }
}

/** `forms` build the name round a coined `{word}`. */
export function inventPlace(
  { setting, random }: AskContext,
  forms: Table,
  sort: string,
  takenNames: readonly string[],
): string {
  const { family, reserved } = tongueOf(setting.glossary);
  const word = coin(family, [...reserved, ...takenNames.flatMap(wordsOf)], random);
  return phrase(forms, { word: capitalised(word), sort }, random);
}
