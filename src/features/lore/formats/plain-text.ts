import { type Block, type LoreDocument, tidy } from '../document.ts';
import { fieldOf } from '../fields.ts';
import { isTitleLike, titleCase } from '../names.ts';
import { announcesSecret, namesSecret } from '../secret-marks.ts';
import { unwrap } from './unwrap.ts';

const GUTENBERG_START = /^\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*\*\*\s*(?:Produced by(?:.+\n)+)?/m;
const GUTENBERG_END = /^(?:\*\*\* ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG/im;

/** Project Gutenberg's licence and credits are no part of the book. */
function book(text: string): { title: string | undefined; body: string } {
  const start = GUTENBERG_START.exec(text);
  if (!start) return { title: undefined, body: text };
  const title = /^Title: (.+)$/m.exec(text.slice(0, start.index))?.[1];
  return { title, body: text.slice(start.index + start[0].length).split(GUTENBERG_END)[0] ?? '' };
}

const RULE = /^[=\-*_~ ]{3,}$/;
const ENDS_SENTENCE = /[.!?;,:。！？]["'”’」)]?$/;
const isCapitals = (line: string): boolean => /\p{Lu}{2}/u.test(line) && !/\p{Ll}/u.test(line);

/** The level and words of a heading, going by how the line is written. */
function headingAt(lines: readonly string[], at: number): [level: number, text: string] | undefined {
  const line = lines[at] ?? '';
  const [, hashes, marked] = /^(#{1,6}) (.+)$/.exec(line) ?? [];
  if (hashes && marked) return [hashes.length, marked];
  if (line === '' || line.length > 80 || RULE.test(line) || fieldOf(line)) return undefined;
  const before = lines[at - 1] ?? '';
  // A list of secrets often follows a list of fields, with no blank line.
  if (announcesSecret(line.replace(/^[-*•[] ?|\]$/g, '')) && at + 1 < lines.length)
    return [isCapitals(line) ? 1 : 1.5, line.replace(/^[-*•[] ?|[\]:]$/g, '')];
  if (before !== '' && !ENDS_SENTENCE.test(before) && !headingAt([before, 'A.'], 0)) return undefined;
  const next = lines.slice(at + 1, at + 12).find(Boolean);
  if (next === undefined) return undefined;
  if (/^(={3,}|-{3,})$/.test(lines[at + 1] ?? '')) return [next.startsWith('=') ? 1 : 2, line];
  const words = line.replace(/:$/, '');
  if (ENDS_SENTENCE.test(words) || !/^[\p{L}\p{N}[]/u.test(words)) return undefined;
  if (isCapitals(words)) return [1, titleCase(words)];
  const leadsProse = /^[^\p{Ll}]/u.test(next) && (!isTitleLike(next) || ENDS_SENTENCE.test(next));
  const isLabel = namesSecret(words) && words.split(' ').length <= 3;
  return isLabel ? [1.5, words] : words.length <= 40 && leadsProse && isTitleLike(words) ? [2, words] : undefined;
}

export function readPlainText(text: string): LoreDocument {
  const { title, body } = book(text);
  const lines = body.split('\n').map(tidy);
  const blocks: Block[] = [];
  let headings: [number, string][] = [];
  let paragraph: string[] = [];
  let bare = false;

  const inContents = (): boolean => /^(table of )?contents$/i.test(headings.at(-1)?.[1] ?? '');
  const flush = (): void => {
    for (const line of unwrap(paragraph)) {
      if (inContents() && !ENDS_SENTENCE.test(line)) continue;
      const words = line
        .replace(/(?<![\p{L}\p{N}])_([^_]{1,2000})_(?![\p{L}\p{N}])/gu, '$1')
        .replace(/(?<!\{)-{2,}(?!\})/g, '—');
      blocks.push({ headings: headings.map(([, name]) => name), text: words });
      bare = false;
    }
    paragraph = [];
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const heading = headingAt(lines, at);
    // In a table of contents, a line that looks like a heading is followed by another, and not by prose.
    const isEntry =
      heading?.[0] === 2 && inContents() && !lines.slice(at, at + 6).some((next) => ENDS_SENTENCE.test(next));
    if (!heading || isEntry) {
      if (line === '' || RULE.test(line)) flush();
      else paragraph.push(line);
      continue;
    }
    flush();
    const wrapped = isCapitals(line) && line.length > 40 && isCapitals(lines[at + 1] ?? '');
    if (wrapped) heading[1] = titleCase(`${line} ${lines[++at]}`);
    // A line taken for a heading may have been all there was to say.
    const last = headings.at(-1);
    if (bare && last && last[0] >= heading[0] && !inContents()) {
      blocks.push({ headings: headings.slice(0, -1).map(([, name]) => name), text: last[1] });
    }
    headings = [...headings.filter(([level]) => level < heading[0]), heading];
    bare = true;
  }
  flush();
  return { title, blocks };
}
