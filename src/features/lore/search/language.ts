import * as stopword from 'stopword';
import { lazyLibrary } from '../../../domain/world/lazy-library.ts';
import { FUNCTION_WORDS, IRREGULAR } from './english.ts';

const guesser = lazyLibrary<typeof import('franc-min')>('franc-min');
const snowball = lazyLibrary<typeof import('snowball-stemmers')>('snowball-stemmers');

/** By ISO 639-3 code: the Snowball algorithm and the stop list. */
const LANGUAGES: Record<string, readonly [algorithm: string | null, stopWords: readonly string[]]> = {
  eng: ['english', FUNCTION_WORDS],
  deu: ['german', stopword.deu],
  fra: ['french', stopword.fra],
  spa: ['spanish', stopword.spa],
  por: ['portuguese', stopword.por],
  ita: ['italian', stopword.ita],
  nld: ['dutch', stopword.nld],
  swe: ['swedish', stopword.swe],
  rus: ['russian', stopword.rus],
  ces: ['czech', stopword.ces],
  hun: ['hungarian', stopword.hun],
  ron: ['romanian', stopword.ron],
  tur: ['turkish', stopword.tur],
  arb: ['arabic', stopword.ara],
  pol: [null, stopword.pol],
  ukr: [null, stopword.ukr],
  cmn: [null, []],
  jpn: [null, []],
  kor: [null, []],
};

const ENOUGH_CHARACTERS = 150;

/** Null when there is too little prose to tell. Lists of invented names look like any language, so they do not count. */
export function languageOf(lines: readonly string[]): string | null {
  const prose = lines.filter((line) => line.length > 40 && /[.!?。！？]["”」]?$/.test(line)).join(' ');
  const code = guesser().franc(prose, { only: Object.keys(LANGUAGES), minLength: ENOUGH_CHARACTERS });
  return code in LANGUAGES ? code : null;
}

export interface Morphology {
  readonly stopWords: ReadonlySet<string>;
  readonly stem: (word: string) => string;
}

export function morphologyOf(language: string): Morphology {
  const [algorithm, stopWords] = LANGUAGES[language] ?? [null, []];
  const stemmer = algorithm ? snowball().newStemmer(algorithm) : undefined;
  const regular = (word: string): string => (language === 'eng' && IRREGULAR.get(word)) || word;
  return { stopWords: new Set(stopWords), stem: (word) => stemmer?.stem(regular(word)) ?? word };
}
