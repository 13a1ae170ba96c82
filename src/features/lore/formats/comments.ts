import { type Block, tidy } from '../document.ts';

const COMMENT =
  /%%([\s\S]*?)(?:%%|$)|<!--([\s\S]*?)(?:-->|$)|\{%-? ?comment ?-?%\}([\s\S]*?)(?:\{%-? ?endcomment ?-?%\}|$)/g;
const MARKER = /\ue000(\d+)\ue001/g;

const unmarked = (text: string): string => tidy(text.replace(MARKER, ' '));

/**
 * Reads Markdown with each comment as secret blocks where it stood. The parser sees only a number in a comment's
 * place, so no markup around it can carry its words into public text.
 */
export function withSecretComments(text: string, read: (markdown: string) => readonly Block[]): Block[] {
  const comments: string[] = [];
  const marked = text
    .replace(/[\ue000\ue001]/g, '')
    .replace(COMMENT, (_, obsidian?: string, html?: string, liquid?: string) => {
      return `\ue000${comments.push(obsidian ?? html ?? liquid ?? '') - 1}\ue001`;
    });
  if (comments.length === 0) return [...read(marked)];
  return read(marked).flatMap((block) => {
    const headings = block.headings.map(unmarked).filter(Boolean);
    const hidden = [...[...block.headings, block.text].join(' ').matchAll(MARKER)].flatMap(([, at]) => {
      const [comment = ''] = comments.splice(Number(at), 1, '');
      return read(comment).map(({ text }) => ({ headings, text, secret: 'comment' }));
    });
    const links = block.links?.map(({ target, label }) => ({ target: unmarked(target), label: unmarked(label) }));
    return [{ ...block, headings, links, text: unmarked(block.text) }, ...hidden];
  });
}
