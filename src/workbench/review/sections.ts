import { folded, groupBy, inWords } from '../ui/wording.ts';
import { type Entry, openComments, type World } from './bible.ts';

export interface Section {
  name: string;
  label: string;
  layout: 'cards' | 'column' | 'script';
  /** In reading order. */
  entries(world: World): Entry[];
  /** What its own filter is called. */
  facet?: string;
}

const TRIGGERS = ['GREET', 'BARK', 'GOSSIP', 'FAREWELL', 'OFFER', 'REMINDER', 'TURN_IN'];

const byHeading = (entries: Entry[]): Entry[] => groupBy(entries, headingOf).flatMap(([, group]) => group);

const { compare } = new Intl.Collator();
/** Thousands of lines would otherwise be sorted again at every key. */
const scripts = new WeakMap<World['lines'], Entry[]>();

function linesOf({ lines }: World): Entry[] {
  const known = scripts.get(lines);
  if (known) return known;
  const quest = (line: World['lines'][number]) => line.quest?.title ?? '';
  const ordered = lines.toSorted(
    (a, b) =>
      compare(a.speaker.name, b.speaker.name) ||
      compare(quest(a), quest(b)) ||
      TRIGGERS.indexOf(a.trigger) - TRIGGERS.indexOf(b.trigger),
  );
  scripts.set(lines, ordered);
  return ordered;
}

function plotsOf(world: World, kind: 'chapter' | 'subplot'): Entry[] {
  const plots: Entry[] = kind === 'chapter' ? world.chapters : world.subplots;
  return plots.flatMap((plot) => [
    plot,
    ...world.quests.filter((quest) => quest[kind]?.id === plot.identity && quest.state !== 'RETIRED'),
  ]);
}

export const SECTIONS: Section[] = [
  { name: 'story', label: 'Story', layout: 'column', entries: ({ story }) => [story] },
  { name: 'cast', label: 'Cast', layout: 'cards', facet: 'faction', entries: ({ npcs }) => npcs },
  { name: 'vassals', label: 'Vassals', layout: 'cards', facet: 'class', entries: ({ vassals }) => byHeading(vassals) },
  { name: 'chapters', label: 'Chapters', layout: 'column', entries: (world) => plotsOf(world, 'chapter') },
  { name: 'subplots', label: 'Subplots', layout: 'column', entries: (world) => plotsOf(world, 'subplot') },
  { name: 'places', label: 'Places', layout: 'cards', facet: 'kind', entries: ({ locations }) => locations },
  { name: 'dialogue', label: 'Dialogue', layout: 'script', facet: 'occasion', entries: linesOf },
  {
    name: 'ties',
    label: 'Ties',
    layout: 'script',
    facet: 'temper',
    entries: ({ relationships }) => byHeading(relationships),
  },
];

export const everything = (world: World): Entry[] => SECTIONS.flatMap(({ entries }) => entries(world));

/** The heading that an entry is listed under, if its section has headings. */
export function headingOf(entry: Entry): string {
  if (entry.__typename === 'Line') return entry.speaker.name;
  if (entry.__typename === 'Relationship') return entry.source.name;
  return entry.__typename === 'Vassal' ? `${inWords(entry.class)}s` : '';
}

export function facetOf(entry: Entry): string {
  switch (entry.__typename) {
    case 'Npc':
      return entry.faction ?? 'No faction';
    case 'Vassal':
      return inWords(entry.class);
    case 'Location':
      return inWords(entry.kind);
    case 'Line':
      return entry.kind === 'RUMOUR' ? 'Rumour' : inWords(entry.trigger);
    case 'Relationship':
      return (entry.tension > 50 && 'Feud') || (entry.tension > 0 && 'Uneasy') || 'Calm';
    default:
      return '';
  }
}

export function nameOf(entry: Entry): string {
  if ('name' in entry) return entry.name;
  if ('title' in entry) return entry.title;
  if (entry.__typename === 'Line') return `A line of ${entry.speaker.name}`;
  return entry.__typename === 'Story' ? 'The story' : `${entry.source.name} on ${entry.target.name}`;
}

const UNSEARCHED = new Set(['__typename', 'id', 'identity', 'version', 'lockedFields', 'comments', 'mutationLevel']);

function wordsIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!value || typeof value !== 'object') return '';
  return Object.entries(value)
    .map(([key, inner]) => (UNSEARCHED.has(key) ? '' : wordsIn(inner)))
    .join(' ');
}

const searchable = new WeakMap<Entry, string>();

export const STATES: Record<string, { label: string; holds(entry: Entry): boolean }> = {
  unread: { label: 'Unread', holds: ({ read }) => !read },
  commented: { label: 'With comments', holds: (entry) => openComments(entry) > 0 },
  locked: { label: 'Locked', holds: ({ lockedFields }) => lockedFields.length > 0 },
};

/** Whether an entry has every word of a search, and is in the state asked for. */
export function matching(query: string, state: string): (entry: Entry) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return (entry) => {
    if (STATES[state]?.holds(entry) === false) return false;
    if (words.length === 0) return true;
    const text = searchable.get(entry) ?? folded(wordsIn(entry));
    searchable.set(entry, text);
    return words.every((word) => text.includes(word));
  };
}
