/** A named thing in the lore, with only what players may know of it. */
export interface GlossaryEntry {
  readonly name: string;
  readonly kind: 'person' | 'place' | 'faction' | 'deity' | 'thing';
  readonly aliases: readonly string[];
  /** False for the dead and the historical, who are mentioned and never cast. */
  readonly living: boolean;
  /** A person's occupation, or what sort of place or faction it is, in the lore's own words. */
  readonly role: string | null;
  /** A person's ancestry or people. */
  readonly culture: string | null;
  /** The name of a faction that a person belongs to. */
  readonly faction: string | null;
  /** The name of the place where a person lives, a faction sits or a place lies. */
  readonly place: string | null;
  /** A sentence or two, or empty. */
  readonly summary: string;
  /** How many passages name it. */
  readonly mentions: number;
}

/** Most mentioned first, then by name. */
export type Glossary = readonly GlossaryEntry[];

export interface Passage {
  /** Derived from the source's name and the text, so the same lore gives the same ids in any database. */
  readonly id: string;
  readonly sourceName: string;
  readonly heading: string;
  readonly text: string;
}
