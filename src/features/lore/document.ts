import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';

export const linksSchema = z.array(
  z.object({
    /** The linked note's path, without its extension. */
    target: z.string(),
    /** The words that stand for it in the text. */
    label: z.string(),
  }),
);
export type Link = z.infer<typeof linksSchema>[number];

/** One paragraph, list item or `Label: value` field, as a line of clean text. */
export interface Block {
  /** The headings above it, outermost first, without the document's title. */
  readonly headings: readonly string[];
  readonly text: string;
  readonly links?: readonly Link[];
  /** What marks it secret, other than a heading. */
  readonly secret?: string | undefined;
  /** What it is, if it is not lore. The import reports it and stores none of it. */
  readonly leftOut?: string | undefined;
  /** The list items that it stands under, outermost first. */
  readonly leads?: readonly string[];
}

/** What every format is read into. */
export interface LoreDocument {
  readonly title?: string | undefined;
  /** What marks the whole of it secret. */
  readonly secret?: string | undefined;
  /** Whether it asks to be published, by a tool that publishes only the notes that ask. */
  readonly published?: boolean;
  /** The program that wrote it, where its extension does not say. */
  readonly tool?: string;
  /** What the whole of it is, if it is not lore. */
  readonly leftOut?: string | undefined;
  /** Its headings name rows or entries, so a lone one is not its title. */
  readonly entries?: boolean;
  readonly blocks: readonly Block[];
}

/** A passage as the import stores it, secrets and all. */
export interface StoredPassage {
  readonly id: string;
  readonly sourceName: string;
  /** The source's title, then the headings under it. */
  readonly headings: readonly string[];
  /** One block a line. */
  readonly text: string;
  readonly links: readonly Link[];
  readonly secret: boolean;
  readonly secretBecause: string | null;
  /** An author has made it public, although it or its source is marked secret. */
  readonly excepted?: boolean;
  /** An ISO 639-3 code. */
  readonly language: string;
}

export const headingOf = ({ headings }: Pick<StoredPassage, 'headings'>): string => headings.join(' > ');

/** Notion ends the name of each file and folder with an id, and that of a database's whole table with "_all" too. */
export const withoutIds = (path: string): string => path.replace(/ [\da-f]{32}(?:_all)?(?=\/|(?:\.\w+)?$)/g, '');

/** The last part of a path, without its extension or id. */
export const stemOf = (path: string): string =>
  withoutIds(path.slice(path.lastIndexOf('/') + 1)).replace(/\.[a-z]\w{1,7}$/i, '');

/** Whether the first headings are, or lie under, the second. */
export const isUnder = (headings: readonly string[], section: readonly string[]): boolean =>
  section.every((heading, at) => headings[at] === heading);

export const tidy = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\u00ad\u200b\ufeff]/gu, '')
    .trim();

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Code-unit order, which is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
