import { type Block, hasWords } from '../document.ts';
import { closedUp } from '../inline-marks.ts';
import { joinText, sentencesOf } from '../sentences.ts';

/** The block without the first sentence that fits, nor the rest of its paragraph, which may go on about it. */
export function cutAt(
  block: Block,
  fits: (sentence: string) => boolean,
  rest: Pick<Block, 'leftOut' | 'secret'>,
): Block[] {
  if (block.leftOut || !fits(block.text)) return [block];
  const sentences = sentencesOf(block.text);
  const first = Math.max(0, sentences.findIndex(fits));
  return [
    { ...block, text: sentences.slice(0, first).reduce(joinText, '') },
    { ...block, ...rest, text: sentences.slice(first).reduce(joinText, '') },
  ].filter(({ text }) => hasWords(text));
}

/** The block without what the pattern finds, which is left out as `kind`. */
export function cutOut(block: Block, pattern: RegExp, kind: string): Block[] {
  const found = block.leftOut ? null : block.text.match(pattern);
  if (!found) return [block];
  const pieces = found.map((text) => ({ headings: block.headings, text: text.trim(), leftOut: kind }));
  return [{ ...block, text: closedUp(block.text.replace(pattern, '')) }, ...pieces];
}
