/** `TURN_IN`, `turn-in` and `turnIn` all read "Turn in". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return (words.charAt(0).toUpperCase() + words.slice(1)).replace(/\bnpc\b/gi, 'NPC');
}

const FIELDS: Record<string, string> = {
  mutationLevel: 'Deepest change',
  transitionNarrative: 'News',
  nodes: 'Script',
  routines: 'Behaviour tree',
  behavior: 'Leanings',
  npcId: 'Speaker',
  npcIds: 'Cast',
  causeIds: 'Causes',
  dependsOn: 'Only if',
  playerPart: 'The player',
  npcs: 'Characters',
  vassalsPerClass: 'Vassals per class',
  locations: 'Locations',
  direction: 'Voice direction',
  toneGuide: 'Tone',
  buildDaysAhead: 'Days to build ahead',
  cron: 'Schedule',
  timezone: 'Time zone',
};

export const PSEUDO_LOCALE = 'en-XA';

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(locale: string): string {
  try {
    return locale === PSEUDO_LOCALE ? 'Pseudo-locale' : (LANGUAGES.of(locale) ?? locale);
  } catch {
    // A brief may name its language in words.
    return locale;
  }
}

export function fieldName(field: string): string {
  const [, locale] = /^translation\.(.+)/.exec(field) ?? [];
  if (locale) return `${languageName(locale)} · ${locale}`;
  return FIELDS[field] ?? inWords(field.replace(/(Id|Key)(s?)$/, '$2'));
}

export const truthName = (key: string): string => inWords(key.replace(/^TRUTH_/, ''));

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const when = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const seasonName = ({ number }: { number?: number | null }): string =>
  number ? `Season ${number}` : 'Draft season';

export const listOf = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

/** For matching what someone typed, whatever its case or accents. */
export const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups];
}

/** Gives each item of a list that never reorders its place, to serve as its key. */
export const numbered = <T>(items: readonly T[]): [number, T][] => [...items.entries()];
