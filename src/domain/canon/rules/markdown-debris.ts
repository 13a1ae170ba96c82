import { refusing, type TextRule } from '../rule.ts';

// Emphasis, code, links and wiki links, table cells, Obsidian's marks, then what starts a heading, quote or list.
const DEBRIS = /\*+|`+|_+|~~|\[\[|\]\]|\]\(|\||==|%%|(?<!\S)#[A-Za-z][\w/-]*(?![\w#.])|^ *(?:#{1,6} |> |[-+] |---)/m;

export const markdownDebris: TextRule = {
  code: 'MARKDOWN_DEBRIS',
  refuses: 'Markdown and wiki syntax, as copied from lore or added by a model.',
  advice: 'Write plain words, with no Markdown, asterisks, underscores or stage directions.',
  example: { on: 'line', passes: { text: 'Well - see the mill.' }, fails: { text: '*sighs* See [[The Mill]].' } },
  compile: refusing(DEBRIS, (found) => `"${found.trim()}" is Markdown.`),
};
