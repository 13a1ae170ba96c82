import { byText, headingOf, type StoredPassage } from '../document.ts';
import type { Terms } from './terms.ts';

/** What an index serves: every current passage, and its vector if there is an embedding model. */
export interface Corpus {
  readonly passages: readonly StoredPassage[];
  readonly model: string | undefined;
  /** In the order of the passages, of unit length. Empty without a model. */
  readonly vectors: readonly Float32Array[];
}

/** With both parts, the search is hybrid. */
export interface Query {
  readonly terms?: Terms | undefined;
  readonly vector?: Float32Array | undefined;
}

export interface Scope {
  /** Default: every source. */
  readonly sources?: ReadonlySet<string> | undefined;
  readonly secrets: boolean;
  readonly excluded?: ReadonlySet<string>;
}

export interface Hit {
  readonly id: string;
  readonly score: number;
}

export interface LoreIndex {
  /** Makes the index hold this corpus. `afresh` throws away what it held. */
  update(corpus: Corpus, afresh: boolean): Promise<void>;
  /** The best hits for each query, after catching up with the corpus. */
  search(corpus: Corpus, queries: readonly Query[], scope: Scope, limit: number): Promise<Hit[][]>;
}

/** How many hits each half of a hybrid search brings to the fusion. */
export const CANDIDATES = 100;

/** Lore is full of invented names, which no model knows, so words count double. Qdrant's fusion has no weights. */
export const fusedFrom = <T>(keyword: T, dense: T): T[] => [keyword, keyword, dense];

export const indexedText = (passage: StoredPassage): string => `${headingOf(passage)}\n${passage.text}`;

export const bestFirst = (a: Hit, b: Hit): number => b.score - a.score || byText(a.id, b.id);
