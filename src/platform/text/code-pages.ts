import { scriptsOf } from '../../domain/canon/languages.ts';

// What a spreadsheet or editor may save a language in, besides Unicode. Windows' own comes first.
const WESTERN = ['windows-1252', 'mac-roman', 'cp850'];
const CENTRAL = ['windows-1250', 'iso-8859-2', 'mac-latin2', 'cp852'];
const CYRILLIC = ['windows-1251', 'mac-cyrillic', 'koi8-u', 'cp866'];
const RUSSIAN = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const SOUTH_SLAVIC = 'абвгдежзијклљмнњопрстуфхцчџш';

/** Where several code pages are possible, the language's letters beyond a to z show whether the right one was taken. */
const LANGUAGES: Readonly<Record<string, readonly [pages: readonly string[], letters?: string]>> = {
  en: [WESTERN, 'éèêëïç'],
  de: [WESTERN, 'äöüßéà‚‹›'],
  fr: [WESTERN, 'àâæçéèêëîïôœùûü‹›'],
  es: [WESTERN, 'áéíñóúüºª'],
  gl: [WESTERN, 'áéíïñóúüºª'],
  ca: [WESTERN, 'àçéèíïòóúü'],
  pt: [WESTERN, 'áàâãçéêíóôõúüºª'],
  it: [WESTERN, 'àéèìòóù'],
  nl: [WESTERN, 'áéèêëíïóöúü'],
  sv: [WESTERN, 'åäöé'],
  fi: [WESTERN, 'åäö'],
  da: [WESTERN, 'æøåé'],
  no: [WESTERN, 'æøåéòô'],
  nb: [WESTERN, 'æøåéòô'],
  nn: [WESTERN, 'æøåéòô'],
  is: [['windows-1252', 'mac-iceland'], 'áðéíóúýþæö'],
  pl: [CENTRAL, 'ąćęłńóśźż'],
  cs: [CENTRAL, 'áčďéěíňóřšťúůýž‚'],
  sk: [CENTRAL, 'áäčďéíĺľňóôŕšťúýž‚'],
  hu: [CENTRAL, 'áéíóöőúüű'],
  sl: [CENTRAL, 'čćđšž'],
  hr: [CENTRAL, 'čćđšž'],
  bs: [[...CENTRAL, 'windows-1251'], `čćđšžђћ${SOUTH_SLAVIC}`],
  sr: [[...CENTRAL, 'windows-1251'], `čćđšžђћ${SOUTH_SLAVIC}`],
  ro: [['windows-1250'], 'ăâîşţ'],
  sq: [['windows-1250'], 'çë'],
  tk: [['windows-1250']],
  tr: [['windows-1254', 'mac-turkish', 'cp857'], 'âçğıİîöşûü'],
  et: [['windows-1257'], 'äõöüšž'],
  lt: [['windows-1257'], 'ąčęėįšųūž'],
  lv: [['windows-1257'], 'āčēģīķļņšūž'],
  vi: [['windows-1258']],
  ru: [CYRILLIC, RUSSIAN],
  uk: [CYRILLIC, 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  be: [CYRILLIC, `${RUSSIAN}іў`],
  bg: [CYRILLIC, 'абвгдежзийклмнопрстуфхцчшщъьюя'],
  mk: [['windows-1251'], `ѓѕќ${SOUTH_SLAVIC}`],
  el: [['windows-1253', 'iso-8859-7', 'mac-greek', 'cp737'], 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ΄'],
};

const BY_SCRIPT: Readonly<Record<string, readonly string[]>> = {
  Latn: ['windows-1252'],
  Cyrl: ['windows-1251'],
  Hebr: ['windows-1255'],
  Arab: ['windows-1256'],
  Thai: ['cp874'],
  Jpan: ['cp932', 'euc-jp'],
  Kore: ['cp949'],
  Hans: ['gb18030'],
  Hant: ['big5', 'gb18030'],
};

const PUNCTUATION = '“”„‘’«»…–—―¡¿·°€№´\u00A0\u00AD';

/** Symbols where a writer puts them. Anywhere else in a word, one is a letter of another code page. */
const SYMBOLS =
  /(?<=\d|(?<!\p{L})(?:[kcdm]?m|[кс]?м|ft|in|yd|mi))[²³](?!\p{L})|(?<!\p{L})[¼½¾£¥¢§¶©±×÷‰•]+(?!\p{L})|(?<=\d)[¼½¾×]|(?<=[A-Za-z\d])[®™](?!\p{L})|(?<!\p{L})µ(?=[mgls](?!\p{L}))/gu;

const entryOf = (locale: string) => LANGUAGES[new Intl.Locale(locale).language];

/** None for a script that only Unicode can hold. */
export function codePagesOf(locale: string): readonly string[] {
  return entryOf(locale)?.[0] ?? scriptsOf(locale).flatMap((script) => BY_SCRIPT[script] ?? []);
}

/** A code page, and the language whose letters a text in it must have. */
type Reading = readonly [page: string, locale?: string];

/** A cast may mix the names of several languages. Nearly any name reads otherwise in Baltic, so there all must fit one. */
const LATIN_READINGS: readonly Reading[] = [
  ['windows-1252'],
  ['windows-1250'],
  ['windows-1254'],
  ['windows-1257', 'lt'],
  ['windows-1257', 'lv'],
];

/** The ways to read a file that can be taken for each other. The two-byte code pages cannot. */
export function readingsFor(locale?: string): readonly Reading[] {
  if (!locale) return LATIN_READINGS;
  return entryOf(locale)?.[0].map((page) => [iconvNameOf(page), locale]) ?? [];
}

/** The detector and the decoder know one code page by different names. */
export const iconvNameOf = (page: string): string => page.replace(/^mac-?latin2$/i, 'MacCentEuro');

/** The first word with a character that the locale does not write, and that is not among those `known` to be right. */
export function foreignWordIn(text: string, locale: string, known = ''): string | undefined {
  const letters = entryOf(locale)?.[1];
  if (!letters) return undefined;
  const own = new Set(letters + letters.toUpperCase() + PUNCTUATION + known);
  const isForeign = (character: string): boolean => character > '~' && !own.has(character);
  return text.split(' ').find((word) => [...word.replace(SYMBOLS, '')].some(isForeign));
}
