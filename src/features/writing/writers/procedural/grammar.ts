import pluralize from 'pluralize';
import type { Random } from '../../../../algorithms/random/stream.ts';
import { capitalised, possessive, titleCase, withArticle } from './english.ts';

/** Templates to choose from. In one, `[a|b]` is either, `{slot}` is filled in, and `{slot.a}` is also inflected. */
export type Table = readonly string[];

/**
 * What slots stand for. A string is used as it is and never read as a template, so a team's own text is safe in it.
 * Null is something that this world or speaker lacks: templates that need it are passed over.
 */
export type Grammar = Readonly<Record<string, string | Table | null>>;

const CHOICE = /\[([^\]]*)\]/g;
const SLOT = /\{([\w.]+)\}/;
const SENTENCE_END = /[.!?]”?\s$/;

const INFLECTIONS: Readonly<Record<string, (text: string) => string>> = {
  a: withArticle,
  s: pluralize,
  own: possessive,
  title: titleCase,
};

/** A table written one template a line. */
export function table([text = '']: TemplateStringsArray): Table {
  return text.trim().split(/\s*\n\s*/);
}

function fill(slot: string, grammar: Grammar, random: Random): string | null {
  const [name = '', ...inflections] = slot.split('.');
  const value = grammar[name];
  if (value === undefined) throw new Error(`The grammar has no slot {${name}}.`);
  const text = value === null || typeof value === 'string' ? value : expand(value, grammar, random);
  return text === null ? null : inflections.reduce((word, how) => INFLECTIONS[how]?.(word) ?? word, text);
}

function expandOne(template: string, grammar: Grammar, random: Random): string | null {
  const parts = template.replace(CHOICE, (_, choices: string) => random.pick(choices.split('|'))).split(SLOT);
  let text = '';
  for (const [index, part] of parts.entries()) {
    const piece = index % 2 === 0 ? part : fill(part, grammar, random);
    if (piece === null) return null;
    text += SENTENCE_END.test(text.slice(-3)) ? capitalised(piece) : piece;
  }
  return text.replace(/ {2,}/g, ' ').trim();
}

/** Null if no template can be filled. */
export function expand(templates: Table, grammar: Grammar, random: Random): string | null {
  const untried = [...templates];
  while (untried.length > 0) {
    const [template = ''] = untried.splice(random.int(0, untried.length - 1), 1);
    const text = expandOne(template, grammar, random);
    if (text !== null) return text;
  }
  return null;
}

/** For a table that always has a template to fill. */
export function phrase(templates: Table, grammar: Grammar, random: Random): string {
  const text = expand(templates, grammar, random);
  if (text === null) throw new Error(`No template can be filled beside “${templates[0]}”.`);
  return text;
}

export function say(templates: Table, grammar: Grammar, random: Random): string {
  return capitalised(phrase(templates, grammar, random));
}

const patterns = new Map<string, RegExp>();

/** Runs a template backwards: what its slots held, if it could have written `text`. The writer has no other memory. */
export function recover(template: string, text: string): Record<string, string> | null {
  let pattern = patterns.get(template);
  if (!pattern) {
    const source = template
      .replace(/\{(\w+)\.own\}/g, "{$1}'s¿")
      .replace(/\{(\w+)[.\w]*\}/g, '{$1}')
      .replace(/[.?()]/g, '\\$&')
      .replaceAll('¿', '?')
      .replace(CHOICE, '(?:$1)')
      .replace(/\{(\w+)\}/g, '(?<$1>.+?)');
    pattern = new RegExp(`^${source}$`, 'i');
    patterns.set(template, pattern);
  }
  const match = pattern.exec(text);
  return match && { ...match.groups };
}

/** Something with words that call for it, such as a trade for the role "ferry clerk". */
interface Cued {
  readonly cue: RegExp;
}

/** The choice that the earliest of `texts` calls for. */
export function cued<T extends Cued>(choices: readonly T[], ...texts: (string | null | undefined)[]): T | undefined {
  return texts.flatMap((text) => (text ? choices.filter(({ cue }) => cue.test(text)) : []))[0];
}

/** The choices that occur least often among `used`, in their own order. */
export function leastUsed<T>(choices: readonly T[], used: readonly unknown[]): T[] {
  const counts = choices.map((choice) => used.filter((other) => other === choice).length);
  const least = Math.min(...counts);
  return choices.filter((_, index) => counts[index] === least);
}
