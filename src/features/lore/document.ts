import { stripVTControlCharacters } from 'node:util';

export type Link = {
  /** The linked note's path, without its extension. */
  readonly target: string;
  /** The words that stand for it in the text. */
  readonly label: string;
};

/** One paragraph, list item or `Label: value` field, as a line of clean text. */
export interface Block {
  /** The headings above it, outermost first, without the document's title. */
  readonly headings: readonly string[];
  readonly text: string;
  readonly links?: readonly Link[];
  /** What marks it secret, other than a heading. */
  readonly secret?: string | undefined;
}

/** What every format is read into. */
export interface LoreDocument {
  readonly title?: string | undefined;
  /** What marks the whole of it secret. */
  readonly secret?: string | undefined;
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

/** The last part of a path, without its extension. */
export const stemOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.[a-z]\w{1,7}$/i, '');

export const tidy = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\u00ad\u200b\ufeff]/gu, '')
    .trim();

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Code-unit order, which is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
