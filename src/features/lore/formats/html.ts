import { Parser } from 'htmlparser2';
import { MAX_NESTING, TOO_DEEP } from '../../../platform/text/nesting.ts';
import { type Block, hasWords, type Link, type LoreDocument, tidy } from '../document.ts';
import type { Cell } from '../fields.ts';
import { textCounter, unreadable } from '../limits.ts';
import { namesSecret } from '../secret-marks.ts';
import { type TableCell, tableBlocks } from './html-table.ts';
import { unwrap } from './unwrap.ts';

const NOT_PROSE = new Set('script style nav button select svg noscript template iframe object math'.split(' '));
const INLINE = new Set(
  'a abbr b bdi big cite code del em font i img ins kbd mark q s small span strike strong sub sup time u wbr'.split(
    ' ',
  ),
);
/** A heading inside one of these lasts only to its end. */
const ASIDES = new Set(['blockquote', 'details', 'aside']);
const ASIDE_LEVELS = 10;

interface Heading {
  readonly level: number;
  readonly text: string;
}

interface Element {
  readonly tag: string;
  readonly skipped: boolean;
  readonly asides: number;
  secret: string | undefined;
  /** The headings in force when it opened. */
  readonly outer: readonly Heading[];
  readonly link?: { readonly target: string; readonly start: number } | undefined;
  readonly attributes: Readonly<Record<string, string>>;
}

const spanOf = (attribute = ''): number => Math.max(1, Number.parseInt(attribute, 10) || 1);

export function targetOf(href: string | undefined): string | undefined {
  if (!href || /^([a-z]+:|#)/i.test(href)) return undefined;
  const path = new URLSearchParams(`p=${href.replace(/[#?].*/, '').replace(/[+&]/g, encodeURIComponent)}`).get('p');
  return tidy(path ?? '').replace(/^[./]+|\.(md|html?)$|\/$/gi, '') || undefined;
}

/** Markdown and Word files arrive here as HTML too. `data-callout` carries Obsidian's callouts. */
export function readHtml(html: string): LoreDocument {
  const blocks: Block[] = [];
  const root: Element = { tag: '', skipped: false, asides: 0, secret: undefined, outer: [], attributes: {} };
  const open: Element[] = [];
  let headings: readonly Heading[] = [];
  let text = '';
  let links: Link[] = [];
  let bullet = '';
  let title: string | undefined;
  let table: { rows: TableCell[][]; element: Element } | undefined;
  const count = textCounter();

  const top = (): Element => open.at(-1) ?? root;
  const path = (): string[] => headings.map((heading) => heading.text);
  const take = (): Required<Omit<Cell, 'secret'>> => {
    const taken = { text, links };
    [text, links] = ['', []];
    return taken;
  };
  const flush = (): void => {
    const taken = take();
    for (const line of unwrap(taken.text.split('\n')).filter(hasWords)) {
      blocks.push({ headings: path(), text: bullet + line, links: taken.links, secret: top().secret });
      bullet = '';
    }
  };
  const endCell = ({ attributes }: Element): void => {
    const { text, links } = take();
    const [rowspan, colspan] = [spanOf(attributes.rowspan), spanOf(attributes.colspan)];
    table?.rows.at(-1)?.push({ text: tidy(text), links, rowspan, colspan });
  };
  const setHeading = (level: number, words: string): void => {
    const depth = level + top().asides * ASIDE_LEVELS;
    const name = tidy(words).replace(/^[^\p{L}\p{N}(["'“‘]+|:$/gu, '');
    if (name) headings = [...headings.filter((heading) => heading.level < depth), { level: depth, text: name }];
  };
  const openCallout = (type: string, name: string): void => {
    flush();
    const aside = open.findLastIndex(({ tag }) => ASIDES.has(tag));
    const mark = [...type.split('|'), name].find(namesSecret);
    if (mark) for (const element of open.slice(aside)) element.secret ??= `callout "${tidy(mark)}"`;
    setHeading(0, name);
  };
  /** In a cell, secret words leave the row for a block of their own. */
  let held: Required<Omit<Cell, 'secret'>> | undefined;

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length >= MAX_NESTING) throw unreadable(TOO_DEEP);
      const parent = top();
      const skipped = parent.skipped || NOT_PROSE.has(tag) || attributes.role === 'navigation';
      const marked = parent.secret || skipped ? undefined : attributes.class?.split(/\s+/).find(namesSecret);
      if (marked && (table || INLINE.has(tag))) held = take();
      else if (table && !INLINE.has(tag)) text += ' ';
      else if (!INLINE.has(tag) && !parent.skipped) flush();
      const target = tag === 'a' ? targetOf(attributes.href) : undefined;
      const element = {
        tag,
        skipped,
        asides: parent.asides + Number(ASIDES.has(tag)),
        secret: parent.secret ?? (marked && `class "${marked}"`),
        outer: headings,
        attributes,
        link: target ? { target, start: text.length } : undefined,
      };
      open.push(element);
      if (skipped) return;
      if (tag === 'li' && !table) bullet = '- ';
      if (tag === 'table') table ??= { rows: [], element };
      if (tag === 'tr' && !held) table?.rows.push([]);
      const callout = attributes['data-callout'];
      if (callout !== undefined) openCallout(callout, attributes.title ?? '');
    },
    ontext(words) {
      if (!top().skipped) text += words;
    },
    onclosetag() {
      const element = top();
      const { tag, link } = element;
      if (element.skipped) return void open.pop();
      if (link) links.push({ target: link.target, label: tidy(text.slice(link.start)) });
      if (held && !open.at(-2)?.secret) {
        flush();
        ({ text, links } = { text: held.text, links: [...held.links] });
        held = undefined;
        if (tag === 'td' || tag === 'th') endCell(element);
      } else if (held) text += INLINE.has(tag) ? '' : ' ';
      else if (table?.element === element) {
        const rows = table.rows.filter((row) => row.length > 0);
        for (const block of tableBlocks(rows, path(), count))
          blocks.push({ ...block, secret: element.secret ?? block.secret });
        table = undefined;
      } else if (table && (tag === 'td' || tag === 'th')) endCell(element);
      else if (table && tag === 'caption') flush();
      else if (table) text += INLINE.has(tag) ? '' : ' ';
      else if (tag === 'title') title ??= tidy(take().text) || undefined;
      else if (tag === 'summary') openCallout('', take().text);
      else if (/^h[1-6]$/.test(tag)) {
        const words = take().text;
        // A marked heading speaks for its whole section.
        const marked = element.secret && !open.at(-2)?.secret && !namesSecret(words);
        setHeading(Number(tag[1]), marked ? `${words} (secret)` : words);
      } else if (!INLINE.has(tag)) flush();
      if (ASIDES.has(tag)) headings = element.outer;
      if (tag === 'li') bullet = '';
      open.pop();
    },
  });
  parser.end(html);
  flush();
  return { title, blocks };
}
