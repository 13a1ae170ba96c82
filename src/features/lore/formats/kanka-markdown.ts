import type { Block, LoreDocument } from '../document.ts';
import { TEMPLATE } from '../not-lore/templates.ts';
import { readMarkdown, readMarkup } from './markdown.ts';

/** A title, a list of fields that ends with the entry's visibility, and its description between two rules. */
const HEAD =
  /^(?:\s*!\[.*)*\s*(# .+)\n+(?:- \*\*.*\n+){0,5}- \*\*Visibility:\*\* (?:Public|Private)\s(?:[^#]*?\n---\s+## (?:Description|Entry)\n[\s\S]*?\n---\n|[^#]*)/;

/**
 * An entry in Kanka's Markdown export. Undefined if it is not. That export holds private posts, attributes and
 * relations without saying which they are, so all of them are secret.
 */
export function readKankaMarkdown(text: string): LoreDocument | undefined {
  const [head, title] = HEAD.exec(text) ?? [];
  if (!head) return undefined;
  const rest = text.slice(head.length);
  if (/^- Template: Yes$/m.test(rest)) return { blocks: [], leftOut: TEMPLATE };
  const document = readMarkdown(head);
  const profiled = rest
    .replace(/^- \*\*([^*:]+)\*\* /gm, '- $1: ')
    .replace(/^- (Dead|Missing|Destroyed|Defunct|Extinct)$/gm, '- Status: $1');
  const more = readMarkup(`${title}\n\n${profiled}`).map(
    (block): Block =>
      block.headings.length === 2 && block.headings[1] === 'Profile'
        ? { ...block, headings: block.headings.slice(0, 1) }
        : { ...block, secret: "Kanka's Markdown does not say which parts are private; its JSON export does" },
  );
  return { ...document, blocks: [...document.blocks, ...more] };
}
