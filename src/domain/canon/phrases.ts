import type { Span } from './violation.ts';
import { type Word, wordsOf } from './words.ts';

export interface Match<Label> {
  readonly label: Label;
  readonly span: Span;
}

/** Every place where one of the phrases stands, in order. Pass the text's words if they are at hand. */
export type Matcher<Label> = (text: string, words?: readonly Word[]) => Match<Label>[];

interface Pattern<Label> {
  readonly label: Label;
  /** For each word of the phrase, the spellings that count as it. */
  readonly forms: readonly (readonly string[])[];
  readonly letters: number;
}

/** Below this many letters, ordinary words can spell a phrase by chance: "me at" is not "meat". */
const UNMISTAKABLE_LETTERS = 8;
const KEY_LETTERS = 3;

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/$/, 's'],
  [/(s|x|z|ch|sh|o)$/, '$1es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/child$/, 'children'],
];
const SINGULARS: readonly (readonly [RegExp, string])[] = [
  [/([^s])s$/, '$1'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/children$/, 'child'],
];

function formsOf(word: string, isName: boolean): string[] {
  if (word.length < 3) return [word];
  const inflected = [...PLURALS, ...(isName ? [] : SINGULARS)].map(([from, to]) => word.replace(from, to));
  return [...new Set([word, ...inflected.filter((form) => form.length >= 3)])];
}

/** Where the forms, from the `index`th on, end if they are spelt at `at` and stop at the end of a word. */
function endOf(letters: string, at: number, forms: Pattern<unknown>['forms'], index: number, ends: number[]): number {
  const choices = forms[index];
  if (!choices) return ends[at] ?? -1;
  for (const form of choices) {
    const last = letters.startsWith(form, at) ? endOf(letters, at + form.length, forms, index + 1, ends) : -1;
    if (last >= 0) return last;
  }
  return -1;
}

function isChance(pattern: Pattern<unknown>, run: readonly Word[], found: string): boolean {
  if (pattern.letters >= UNMISTAKABLE_LETTERS || run.length <= pattern.forms.length) return false;
  const speltOut = run.every((word) => word.folded.length === 1);
  return !speltOut && found.split(/\s+/).length > pattern.forms.length;
}

/**
 * Compares letters alone, so spacing, hyphens and invisible characters hide nothing. A match starts and ends with a
 * word, so it never fires inside one.
 */
export function compilePhrases<Label>(phrases: Iterable<readonly [phrase: string, label: Label]>): Matcher<Label> {
  const byOpening = new Map<string, Pattern<Label>[]>();
  const keyLengths = new Set<number>();
  for (const [phrase, label] of phrases) {
    const words = wordsOf(phrase).map((word) => word.folded);
    // "Ares" is not the plural of "are".
    const isName = words.length === 1 && /^\p{Lu}/u.test(phrase);
    const forms = words.map((word) => formsOf(word, isName));
    const pattern = { label, forms, letters: words.join('').length };
    const rest = words.slice(1, KEY_LETTERS).join('');
    for (const key of new Set(forms[0]?.map((form) => (form + rest).slice(0, KEY_LETTERS)))) {
      keyLengths.add(key.length);
      const patterns = byOpening.get(key);
      if (patterns) patterns.push(pattern);
      else byOpening.set(key, [pattern]);
    }
  }
  if (byOpening.size === 0) return () => [];

  return (text, words = wordsOf(text)) => {
    const letters = words.map((word) => word.folded).join('');
    const ends: number[] = new Array(letters.length + 1);
    let offset = 0;
    words.forEach((word, index) => {
      offset += word.folded.length;
      ends[offset] = index;
    });
    const matches: Match<Label>[] = [];
    let at = 0;
    words.forEach(({ folded, start }, first) => {
      for (const length of keyLengths) {
        if (at + length > letters.length) continue;
        for (const pattern of byOpening.get(letters.slice(at, at + length)) ?? []) {
          const last = endOf(letters, at, pattern.forms, 0, ends);
          const end = last < 0 ? undefined : words[last]?.end;
          if (end === undefined) continue;
          const span = { start, end, text: text.slice(start, end) };
          if (!isChance(pattern, words.slice(first, last + 1), span.text)) matches.push({ label: pattern.label, span });
        }
      }
      at += folded.length;
    });
    return matches;
  };
}
