import { tidy } from '../document.ts';
import { fieldOf } from '../fields.ts';
import { joinText } from '../sentences.ts';

const ITEM = /^(?:[-*•◦▪–]|\d{1,3}[.)]) /;

/** Undoes hard wrapping in one paragraph, leaving fields and list items on lines of their own. */
export function unwrap(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let previous = '';
  for (const line of lines.map(tidy).filter(Boolean)) {
    const opens = !/^\p{Ll}/u.test(line);
    const label = fieldOf(line)?.label;
    const isField = label !== undefined && opens && label.split(' ').length <= 3;
    const afterField = opens && previous.length < 55 && fieldOf(previous) !== undefined;
    if (joined.length === 0 || isField || afterField || ITEM.test(line)) joined.push(line.replace(/^[*•◦▪] /, '- '));
    else joined[joined.length - 1] += joinText(previous, line).slice(previous.length);
    previous = line;
  }
  return joined;
}
