import MarkdownIt from 'markdown-it';
import { MAX_NESTING } from '../../../platform/text/nesting.ts';
import { type Block, hasWords, type LoreDocument, tidy } from '../document.ts';
import { namesSecret } from '../secret-marks.ts';
import { withSecretComments } from './comments.ts';
import { splitFrontMatter } from './front-matter.ts';
import { readHtml, targetOf } from './html.ts';
import { calloutTag, plainLine, withoutTemplates } from './obsidian.ts';

// The parser drops what lies deeper than `maxNesting`, so the stated limit has to refuse the file first.
// An indented paragraph in a world bible is prose, not code.
const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING * 2 }).disable('code');

/** A fence that names a language is a program or a plugin's query. One that names none often holds a letter or a song. */
const holdsProse = (language: string): boolean => /^(|text|txt|plain|md|markdown|ad-.*)$/i.test(language);
const languageOf = (info: string): string => info.trim().split(/\s/)[0] ?? '';

markdown.renderer.rules.fence = (tokens, at) => {
  const { info = '', content = '' } = tokens[at] ?? {};
  const language = languageOf(info);
  if (!holdsProse(language) && !namesSecret(language)) return '';
  const title = /^title: *(.*)$/m.exec(content)?.[1];
  const inner = markdown.render(content.replace(/^(title|collapse|icon|color):.*$|^ *(```|~~~).*$/gm, ''));
  return `<blockquote>${calloutTag(language.replace(/^ad-/, ''), title)}${inner}</blockquote>`;
};

/** A "%%" in a diagram or a script opens no comment. */
function withoutPercentInCode(text: string): string {
  if (!text.includes('%%')) return text;
  const lines = text.split('\n');
  for (const { type, info, map } of markdown.parse(text, {})) {
    if (type !== 'fence' || !map || holdsProse(languageOf(info))) continue;
    for (let at = map[0]; at < map[1]; at++) lines[at] = lines[at]?.replaceAll('%%', '') ?? '';
  }
  return lines.join('\n');
}

const TAG = /(?<=^|\s)#(\p{L}[\p{L}\p{N}/_-]*)/gu;

const toHtml = (text: string): string => markdown.render(withoutTemplates(text).split('\n').map(plainLine).join('\n'));

/** The parser leaves Markdown inside HTML as it is written, although site generators read it. */
const UNREAD_LINK = /(!?)\[([^[\]]{0,200})\]\(([^()]{0,600})\)/g;
/** A heading that names a plugin, or that was a label for one of its fields. */
const SCAFFOLD = /\bdataview\b|:[\s*"“”]*$/i;

/** Clears away tags, unread links, and the bars of a table that has no header row. */
function finish(block: Block): Block {
  const links = [...(block.links ?? [])];
  const linked = block.text.replace(UNREAD_LINK, (_, picture: string, label: string, href: string) => {
    const target = targetOf(href);
    if (target && !picture) links.push({ target, label });
    return picture ? '' : label;
  });
  const text = linked.replace(TAG, '').trim().length === 0 ? '' : linked.replace(TAG, '$1');
  const headings = block.headings
    .filter((heading) => namesSecret(heading) || !SCAFFOLD.test(heading))
    .map((heading) => tidy(heading.replaceAll('**', '')));
  const cells = text
    .split('|')
    .map((cell) => cell.trim())
    .filter(hasWords);
  const row = cells.join(cells.length === 2 ? ': ' : '; ');
  return { ...block, headings, links, text: (text.includes('|') ? row : text).replaceAll('**', '') };
}

export function readMarkdown(text: string): LoreDocument {
  const { body, ...front } = splitFrontMatter(text);
  const blocks = withSecretComments(withoutPercentInCode(body), (part) => readHtml(toHtml(part)).blocks);
  const tag = blocks
    .flatMap((block) => block.text.match(TAG) ?? [])
    .find((found) => found.split('/').some(namesSecret));
  return {
    title: front.title,
    secret: front.secret ?? (tag && `tag "${tag}"`),
    blocks: [...front.blocks, ...blocks.map(finish)],
  };
}
