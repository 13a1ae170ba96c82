// What English words mean, so that the rules need no list of trades, beasts or buildings.

import { LRUCache } from 'lru-cache';
import pluralize from 'pluralize';
import { fold } from '../../../domain/canon/words.ts';
import { upTo } from '../../../domain/world/cache-limit.ts';
import type { Kind } from '../../../domain/world/glossary.ts';
import { FUNCTION_WORDS, IRREGULAR } from '../search/english.ts';
import { kindOfNouns } from './vocabulary.ts';
import { lookUp, type PartOfSpeech, synsetOf } from './wordnet.ts';

type Category = Kind | 'relative' | 'noble' | 'worker' | 'somebody';

/** The senses that each category descends from, as `noun.number`. The first category that a sense reaches is its own. */
const ROOTS: readonly (readonly [Category, string])[] = [
  ['deity', 'deity.1'],
  ['relative', 'relative.1'],
  ['noble', 'aristocrat.1 sovereign.1'],
  ['worker', 'worker.1 professional.1 leader.1 ruler.1 creator.2 entertainer.1 expert.1 intellectual.1 capitalist.2'],
  ['worker', 'communicator.1 criminal.1 adventurer.1 occultist.1 religious.1 combatant.1 defender.1 scientist.1'],
  ['worker', 'engineer.1 adjudicator.1 owner.1 student.1 novice.2 warrior.1 negotiator.1 guide.2 driver.1 operator.2'],
  // What someone is by sex, age, company or abode is no calling.
  ['somebody', 'woman.1 man.1 female.2 male.2 juvenile.1 oldster.1 friend.1 inhabitant.1 visitor.1'],
  ['person', 'person.1'],
  ['creature', 'animal.1 plant.2 imaginary_being.1 spiritual_being.1'],
  ['place', 'municipality.1 settlement.2'],
  ['region', 'country.1 country.2 state.1 domain.2 continent.1 celestial_body.1 ocean.1 sea.1'],
  ['place', 'structure.1 facility.1 geological_formation.1 body_of_water.1 land.4 way.6 vegetation.1'],
  ['place', 'geographical_area.1 district.1 geographic_point.1 place_of_business.1'],
  ['people', 'people.1 taxonomic_group.1 ethnic_group.1 race.3'],
  ['faction', 'social_group.1'],
  ['thing', 'artifact.1'],
];
/** Past these, a noun's senses are too rare to be what an author meant. */
const LIKELY_SENSES = 3;
const GRAMMAR = new Set(FUNCTION_WORDS);

let roots: (readonly [Category, number])[] | undefined;
const remembered = new LRUCache<string, Category[]>(upTo(20_000));

const ancestorsOf = (id: number): number[] => [id, ...synsetOf(id).hypernyms.flatMap(ancestorsOf)];

function categoryOf(sense: number): Category {
  roots ??= ROOTS.flatMap(([category, senses]) =>
    senses.split(' ').map((root) => {
      const [noun = '', number] = root.split('.');
      return [category, lookUp(noun, 'noun').senses[Number(number) - 1] ?? 0] as const;
    }),
  );
  const ancestors = ancestorsOf(sense);
  return roots.find(([, root]) => ancestors.includes(root))?.[0] ?? 'topic';
}

/** The senses in which a word is written without a capital. */
const commonSenses = (noun: string): number[] =>
  lookUp(noun, 'noun').senses.filter((sense) => synsetOf(sense).words.includes(noun));

const singulars = new LRUCache<string, string>({
  ...upTo(20_000),
  memoMethod: (word) => pluralize.singular(fold(word)),
});

export const singularOf = (word: string): string => singulars.memo(word);

/** A "bounty-hunter" is a hunter. */
function sensesOf(word: string): number[] {
  const noun = singularOf(word);
  const forms = [noun, fold(word), noun.replaceAll('-', '_'), noun.slice(noun.lastIndexOf('-') + 1)];
  return forms.map(commonSenses).find((senses) => senses.length > 0) ?? [];
}

function categoriesOf(word: string): Category[] {
  const known = remembered.get(word) ?? sensesOf(word).slice(0, LIKELY_SENSES).map(categoryOf);
  remembered.set(word, known);
  return known;
}

/** What a noun may name, the likeliest first. Empty for a word that is no noun, or that its author made up. */
export function kindsOf(word: string): Kind[] {
  const special = kindOfNouns([word]) ?? kindOfNouns([singularOf(word)]);
  const general = categoriesOf(word).map((kind) =>
    kind === 'relative' || kind === 'noble' || kind === 'worker' || kind === 'somebody' ? 'person' : kind,
  );
  return [...new Set(special ? [special, ...general] : general)];
}

export const isRelative = (word: string): boolean => categoriesOf(word)[0] === 'relative';
/** A widow, a girl or a neighbour. */
export const isSomebody = (word: string): boolean => categoriesOf(word)[0] === 'somebody';
export const isWorker = (word: string): boolean =>
  categoriesOf(word).includes('worker') || (kindOfNouns([word]) === 'person' && !isRelative(word) && !isSomebody(word));
export const isNoble = (word: string): boolean => categoriesOf(word).includes('noble');

/** An elf or a dwarf: what someone is by birth, where the dictionary knows it as a being of legend or an animal. A queen is no bee. */
export const isSpecies = (word: string): boolean =>
  /^(?:half-)?(?:human|dwarf|gnome|giant|orc|halfling)$/i.test(word) ||
  (categoriesOf(word)[0] === 'creature' && kindOfNouns([word]) !== 'person');

export const isPlural = (word: string): boolean =>
  singularOf(word) !== fold(word) && commonSenses(singularOf(word)).length > 0;

/** A name from our own world, such as Paris, Viking or Tolkien, that is no ordinary word too. */
export const isRealName = (name: string): boolean => {
  const written = name.replaceAll(' ', '_');
  const { senses } = lookUp(fold(written), 'noun');
  return senses.some((sense) => synsetOf(sense).words.includes(written)) && commonSenses(fold(written)).length === 0;
};

/** How well attested a word is as a part of speech, or -1 where it is never one. */
const useAs = (word: string, part: PartOfSpeech): number => lookUp(word, part).attested;

export const mayBeAdjective = (word: string): boolean => useAs(fold(word), 'adj') >= 0;

export function isAdjective(word: string): boolean {
  const lemma = fold(word);
  const noun = Math.max(useAs(lemma, 'noun'), useAs(singularOf(word), 'noun'));
  return !kindOfNouns([word]) && Math.max(useAs(lemma, 'adj'), useAs(lemma, 'adv')) > noun;
}

const isVerbStem = (stems: readonly string[]): boolean => stems.some((stem) => useAs(stem, 'verb') >= 0);
const stemsOf = (word: string, ending: RegExp): string[] => {
  const stem = word.replace(ending, '');
  return stem === word ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
};

export const isPastVerb = (word: string): boolean =>
  /^(?:was|were|had|did)$/.test(word) || isVerbStem([IRREGULAR.get(word) ?? '', ...stemsOf(word, /ed$/)]);

export const isPresentVerb = (word: string): boolean =>
  /^(?:is|has|does|can|ist|hat)$/.test(word) || (!GRAMMAR.has(word) && isVerbStem(stemsOf(word, /(?<!s)(?:e?s|eth)$/)));

export const isParticiple = (word: string): boolean =>
  (isPastVerb(word) || isVerbStem(stemsOf(word, /ing$/))) && !kindOfNouns([word]) && kindsOf(word)[0] !== 'place';

/** Whether a word is ordinary English, and so no sign of a name. */
export function isCommonWord(word: string): boolean {
  const lemma = fold(word).replace(/['’]s$/, '');
  if (GRAMMAR.has(lemma) || sensesOf(lemma).length > 0) return true;
  return !isRealName(word) && (isAdjective(lemma) || isParticiple(lemma) || useAs(lemma, 'verb') >= 0);
}

/** Whether a name is all of ordinary words, in any of their forms, as a heading or a label is. */
export const isCommonName = (name: string): boolean =>
  name.split(/[ -]/).every((word) => isCommonWord(word) || /^NPCs?$/.test(word) || isPresentVerb(fold(word)));

/** The same for words that mean the same, as harbour, harbor and seaport do. */
export const meaningOf = (word: string): string => String(sensesOf(word)[0] ?? fold(word));
