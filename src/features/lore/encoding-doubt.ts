import { garblingIn } from '../../domain/canon/garbling.ts';
import { ambiguitiesIn } from '../../platform/text/ambiguity.ts';
import { unreadable } from './limits.ts';

const UNUSUAL_WORD = /\S*[^\0-\x7F]\S*/g;
const WORDS_SHOWN = 3;

/**
 * Refuses a file that a wrong encoding has garbled throughout. Where only a line looks so, or the file's code page had to
 * be guessed, gives what its author should check.
 */
export function encodingDoubt(texts: readonly string[], codePage: string | undefined): string | null {
  const suspects = texts.flatMap((text) => text.split('\n')).filter((line) => /[^\0-\x7F]|\?/.test(line));
  const garbled = suspects.flatMap((line) => garblingIn(line) ?? []);
  const [first] = garbled;
  if (first) {
    const fault = `"${first.word}" ${first.cause}`;
    if (garbled.length * 3 < suspects.length || (garbled.length === 1 && !codePage)) return `${fault}.`;
    throw unreadable(`${fault}; save the original as UTF-8`);
  }
  if (!codePage) return null;
  const words = new Set(suspects.flatMap((line) => line.match(UNUSUAL_WORD) ?? []));
  const shown = [...words].slice(0, WORDS_SHOWN).map((word) => `"${word.slice(0, 30)}"`);
  return shown.length > 0
    ? `Read as ${codePage}, which gives ${shown.join(', ')}. If that is wrong, save it as UTF-8.`
    : null;
}

/** For a table, whose names may be its only accents. Prose in another language than English says which code pages are possible. */
export function refuseAmbiguity(texts: readonly string[], codePage: string, language: string | null): void {
  const words = texts.flatMap((text) => text.split(/[\s,;|"]/));
  const [cause] = ambiguitiesIn(words, codePage, language && language !== 'eng' ? language : undefined).values();
  if (cause) throw unreadable(`${cause}; save it as CSV UTF-8 or .xlsx`);
}
