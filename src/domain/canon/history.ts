import { fileUnder } from './entity-index.ts';
import { likenessesOf } from './names.ts';
import { shinglesOf } from './similarity.ts';

export const NEAR_REPEAT_WEEKS = 8;

export interface PastLine {
  readonly key: string;
  readonly text: string;
}

export interface PastCharacter {
  readonly id: string;
  readonly name: string;
}

/** What players have had before, which new content must not echo. */
export interface History {
  /** The key of the line that this season shipped with each fingerprint. */
  readonly shipped: ReadonlyMap<string, string>;
  /** The lines of the last weeks, by each of their word pairs. */
  readonly recentLines: ReadonlyMap<number, readonly PastLine[]>;
  /** The characters of other seasons, by each likeness of their names. */
  readonly characters: ReadonlyMap<string, readonly PastCharacter[]>;
}

export const NO_HISTORY: History = { shipped: new Map(), recentLines: new Map(), characters: new Map() };

export function indexLines(lines: readonly PastLine[]): History['recentLines'] {
  const index = new Map<number, PastLine[]>();
  for (const line of lines) fileUnder(index, shinglesOf(line.text).distinctPairs, line);
  return index;
}

export function indexCharacters(characters: readonly PastCharacter[]): History['characters'] {
  const index = new Map<string, PastCharacter[]>();
  for (const character of characters) fileUnder(index, likenessesOf(character.name), character);
  return index;
}
