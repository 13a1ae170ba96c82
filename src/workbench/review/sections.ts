import { beatsOf, type Decision, decisionOf, outcomeOf } from '../story/plot.ts';
import { folded, groupBy, inWords } from '../ui/wording.ts';
import { type Bible, type Entry, openComments, type World, withParts } from './bible.ts';
import { conversationPath, KIND_NAMES } from './conversations.ts';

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

/** A quest still ships for some weeks after its subplot or its season has ended. */
const hasOutlivedPlot = ({ state, chapter, subplot }: World['quests'][number]): boolean =>
  state === 'RETIRED' || !(chapter || subplot);

const questsOf = ({ quests }: World, kind: 'chapter' | 'subplot', { identity }: Entry): Entry[] =>
  quests.filter((quest) => quest[kind]?.id === identity && !hasOutlivedPlot(quest));

/** Each chapter with its beats, quests, decision and outcomes, after any decision of the last season. */
function mainPlotOf(world: World): Entry[] {
  const withOutcomes = (decision: Decision | undefined): Entry[] =>
    decision ? [decision, ...decision.options.flatMap(({ id }) => outcomeOf(world, id) ?? [])] : [];
  return [
    ...world.decisions.filter(({ chapter }) => !chapter).flatMap(withOutcomes),
    ...world.chapters.flatMap((chapter) => [
      chapter,
      ...beatsOf(world, chapter),
      ...questsOf(world, 'chapter', chapter),
      ...withOutcomes(decisionOf(world, chapter)),
    ]),
  ];
}

export const SECTIONS: Section[] = [
  { name: 'story', label: 'Story', layout: 'column', entries: ({ story }) => [story] },
  { name: 'cast', label: 'Cast', layout: 'cards', facet: 'faction', entries: ({ npcs }) => npcs },
  { name: 'vassals', label: 'Vassals', layout: 'cards', facet: 'class', entries: ({ vassals }) => byHeading(vassals) },
  { name: 'chapters', label: 'Chapters', layout: 'column', entries: mainPlotOf },
  {
    name: 'subplots',
    label: 'Subplots',
    layout: 'column',
    entries: (world) => [
      ...world.subplots.flatMap((subplot) => [subplot, ...questsOf(world, 'subplot', subplot)]),
      ...world.quests.filter(hasOutlivedPlot),
    ],
  },
  {
    name: 'props',
    label: 'Props',
    layout: 'script',
    facet: 'kind',
    entries: ({ facts, items, locks }) => [...facts, ...items, ...locks],
  },
  { name: 'places', label: 'Locations', layout: 'cards', facet: 'kind', entries: ({ locations }) => locations },
  { name: 'dialogue', label: 'Dialogue', layout: 'script', facet: 'occasion', entries: linesOf },
  {
    name: 'conversations',
    label: 'Conversations',
    layout: 'script',
    facet: 'kind',
    entries: ({ conversations }) => conversations,
  },
  {
    name: 'ties',
    label: 'Relationships',
    layout: 'script',
    facet: 'temper',
    entries: ({ relationships }) => byHeading(relationships),
  },
];

/** What the sections list. A conversation stands for its remarks. */
export const listed = (world: World): Entry[] => SECTIONS.flatMap(({ entries }) => entries(world));

export const everything = (world: World): Entry[] => listed(world).flatMap(withParts);

/** The address that selects an entry, if the season has it. */
export function addressOf({ base, world }: Bible, item: string): string | undefined {
  const remark = world.remarks.find(({ identity }) => identity === item);
  if (remark) return `${conversationPath(base, remark.conversation.identity)}?${new URLSearchParams({ item })}`;
  const section = SECTIONS.find(({ entries }) => entries(world).some(({ identity }) => identity === item));
  return section && `${base}/${section.name}?${new URLSearchParams({ item })}`;
}

const PROPS: Partial<Record<Entry['__typename'], string>> = { Fact: 'Facts', Item: 'Items', Lock: 'Quest locks' };

/** The heading that an entry is listed under, if its section has headings. */
export function headingOf(entry: Entry): string {
  if (entry.__typename === 'Line') return entry.speaker.name;
  if (entry.__typename === 'Conversation') return entry.quest?.title ?? entry.decision?.question ?? 'News and scenes';
  if (entry.__typename === 'Relationship') return entry.source.name;
  if (entry.__typename === 'Quest') return hasOutlivedPlot(entry) ? 'Quests whose story has ended' : '';
  return entry.__typename === 'Vassal' ? `${inWords(entry.class)}s` : (PROPS[entry.__typename] ?? '');
}

/** What an entry's group is known by, whatever its heading is changed to. */
export function groupOf(entry: Entry): string {
  if (entry.__typename === 'Line') return entry.speaker.id;
  return entry.__typename === 'Relationship' ? entry.source.id : headingOf(entry);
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
    case 'Conversation':
      return KIND_NAMES[entry.kind];
    case 'Relationship':
      return (entry.tension > 50 && 'Feud') || (entry.tension > 0 && 'Uneasy') || 'Calm';
    default:
      return PROPS[entry.__typename] ?? '';
  }
}

export function nameOf(entry: Entry): string {
  if ('name' in entry) return entry.name;
  if ('title' in entry) return entry.title;
  if (entry.__typename === 'Fact') return entry.knownBy[0] ? `What ${entry.knownBy[0].name} knows` : 'A fact';
  if (entry.__typename === 'Decision') return entry.question;
  if (entry.__typename === 'Beat') return entry.text.replace(/^(.{40,}?)\s.{10,}$/s, '$1…');
  if (entry.__typename === 'Conversation') return entry.label;
  if (entry.__typename === 'Remark') return entry.speaker ? `A remark of ${entry.speaker.name}` : 'An option';
  if (entry.__typename === 'Line') return `A line of ${entry.speaker.name}`;
  return entry.__typename === 'Story' ? 'The story' : `${entry.source.name} on ${entry.target.name}`;
}

const UNSEARCHED = new Set([
  '__typename',
  'id',
  'identity',
  'version',
  'lockedFields',
  'comments',
  'mutationLevel',
  'questKey',
  'causes',
]);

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
  commented: { label: 'With comments', holds: (entry) => withParts(entry).some(openComments) },
  locked: { label: 'Locked', holds: (entry) => withParts(entry).some(({ lockedFields }) => lockedFields.length > 0) },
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
