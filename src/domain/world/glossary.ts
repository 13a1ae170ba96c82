export const KINDS = [
  'person',
  'place',
  'faction',
  'deity',
  'thing',
  'people',
  'creature',
  'region',
  'topic',
  'aside',
] as const;
/** A `person` is one individual and a `people` is a race or culture. A `region` is too large to stand in. */
export type Kind = (typeof KINDS)[number];

export const TRAITS = ['people', 'job', 'rank', 'sort', 'home', 'faction', 'kin', 'life'] as const;
/** `sort` is what a place, faction or god is called. `life` is "alive" or "dead". */
export type Trait = (typeof TRAITS)[number];

/** One line of an entry's sheet. */
export interface Statement {
  readonly trait: Trait;
  /** In the lore's own words. */
  readonly value: string;
  /** The passage that says so. Null for an author's own. */
  readonly passageId: string | null;
  readonly by: 'rules' | 'model' | 'author';
}

/** A named thing in the lore. */
export interface GlossaryEntry {
  readonly name: string;
  readonly kind: Kind;
  readonly aliases: readonly string[];
  /** False for the dead and the historical, who are mentioned and never cast. */
  readonly living: boolean;
  /** What the rules could not settle: whether it is of this kind, or whether it still lives. */
  readonly doubt: 'kind' | 'life' | null;
  /** Whether a file, heading or row is about it, and not just a mention. */
  readonly ownNote: boolean;
  /** Within a trait, the most telling first. The next four fields are its first of each. */
  readonly sheet: readonly Statement[];
  /** A person's job or else rank, or what sort of place or faction it is. */
  readonly role: string | null;
  /** A person's ancestry or people. */
  readonly culture: string | null;
  /** The name of a faction that a person belongs to. */
  readonly faction: string | null;
  /** The name of the place where a person lives, a faction sits or a place lies. */
  readonly place: string | null;
  /** A sentence or two about it, or empty. */
  readonly summary: string;
  /** The passage that the summary is taken from. */
  readonly summaryPassageId: string | null;
  /** An author has kept it out of casts and maps. */
  readonly excluded: boolean;
  /** How many passages name it. */
  readonly mentions: number;
}

/** Most mentioned first, then by name. */
export type Glossary = readonly GlossaryEntry[];

/** The glossary as seen from a theme. */
export interface Surroundings {
  /** Every entry, the nearest first. */
  readonly nearest: Glossary;
  /** What the theme is about: the place that it describes, then all that it names. */
  readonly focus: Glossary;
}

export const stated = ({ sheet }: Pick<GlossaryEntry, 'sheet'>, trait: Trait): string[] =>
  sheet.filter((statement) => statement.trait === trait).map(({ value }) => value);

/** The entry with another sheet, and with the fields that follow from it. */
export function withSheet(entry: GlossaryEntry, sheet: readonly Statement[]): GlossaryEntry {
  const first = (trait: Trait): string | null => stated({ sheet }, trait)[0] ?? null;
  const role = entry.kind === 'person' ? (first('job') ?? first('rank')) : first('sort');
  return { ...entry, sheet, role, culture: first('people'), faction: first('faction'), place: first('home') };
}

export function bareEntry(name: string, kind: Kind): GlossaryEntry {
  const unknown = { role: null, culture: null, faction: null, place: null, summary: '', summaryPassageId: null };
  const standing = { living: true, doubt: null, ownNote: false, excluded: false };
  return { name, kind, aliases: [], ...standing, sheet: [], ...unknown, mentions: 0 };
}

/** Whether a season may take it as one of that kind without being told to. */
export const isUsableAs = (kind: Kind, entry: GlossaryEntry): boolean =>
  entry.kind === kind && entry.living && entry.doubt === null && !entry.excluded;

export interface Passage {
  /** Derived from the source's name and the text, so the same lore gives the same ids in any database. */
  readonly id: string;
  readonly sourceName: string;
  readonly heading: string;
  readonly text: string;
}
