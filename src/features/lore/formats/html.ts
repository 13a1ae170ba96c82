import { Parser } from 'htmlparser2';
import { MAX_NESTING, TOO_DEEP } from '../../../platform/text/nesting.ts';
import { type Block, hasWords, type Link, type LoreDocument, tidy } from '../document.ts';
import { CLOSES, closedUp, OPENS_SPOILER, STRUCK } from '../inline-marks.ts';
import { textCounter, unreadable } from '../limits.ts';
import { announcesSecret, namesSecret } from '../secret-marks.ts';
import { type Attributes, classesIn, isStruck, markOf, signOf } from './html-marks.ts';
import { type TableCell, tableBlocks } from './html-table.ts';
import { unwrap } from './unwrap.ts';

const NOT_PROSE = new Set('script style nav button select svg noscript template iframe object math'.split(' '));
const INLINE = new Set(
  'a abbr b bdi big cite code del em font i img ins kbd mark q s small span spoiler strike strong sub sup time u wbr'.split(
    ' ',
  ),
);
/** A heading inside one of these lasts only to its end. */
const ASIDES = new Set(['blockquote', 'details', 'aside', 'figure']);
const ASIDE_LEVELS = 10;

interface Heading {
  readonly level: number;
  readonly text: string;
  readonly struck?: boolean;
}

interface Element {
  readonly tag: string;
  readonly skipped: boolean;
  readonly asides: number;
  readonly struck: boolean;
  /** It is, or lies in, a link to a place on the same page. */
  readonly jumps: boolean;
  readonly isSpoiler?: boolean;
  secret: string | undefined;
  /** A list item's first line. */
  lead?: string;
  /** The headings in force when it opened. */
  readonly outer: readonly Heading[];
  readonly link?: { readonly target: string; readonly start: number } | undefined;
  readonly attributes: Attributes;
}

interface Taken {
  readonly text: string;
  readonly links: readonly Link[];
  readonly struck: string;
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
  const root: Element = {
    tag: '',
    skipped: false,
    asides: 0,
    struck: false,
    jumps: false,
    secret: undefined,
    outer: [],
    attributes: {},
  };
  const open: Element[] = [];
  const classes = classesIn(html);
  let headings: readonly Heading[] = [];
  let [text, struck, bullet] = ['', '', ''];
  let links: Link[] = [];
  /** Whether the text has links within the page, and words besides. A table of contents has only the first. */
  let [jumps, tells] = [false, false];
  let title: string | undefined;
  let table: { rows: TableCell[][]; element: Element } | undefined;
  /** A line such as "GM notes:" speaks until its section ends. */
  let announced: { secret: string; level: number } | undefined;
  const count = textCounter();

  const top = (): Element => open.at(-1) ?? root;
  const path = (): string[] => headings.map((heading) => heading.text);
  const add = (block: Block): void => {
    const leftOut = headings.some((heading) => heading.struck) ? STRUCK : block.leftOut;
    blocks.push({ ...block, leftOut, secret: block.secret ?? announced?.secret });
  };
  const take = (): Taken => {
    const taken = { text: struck ? text.split('\n').map(closedUp).join('\n') : text, links, struck };
    if (hasWords(struck)) add({ headings: path(), text: tidy(struck), leftOut: STRUCK });
    [text, links, struck, jumps, tells] = ['', [], '', false, false];
    return taken;
  };
  const markFrom = (at: number, secret: string): void => {
    for (const element of open.slice(at)) element.secret ??= secret;
  };
  const announce = (line: string): void => {
    const holder = open.findLastIndex(({ tag }) => tag === 'li' || ASIDES.has(tag));
    const secret = `${open[holder]?.tag === 'li' ? 'toggle or list item' : 'label'} "${line.replace(/:$/, '')}"`;
    if (holder >= 0) markFrom(holder, secret);
    else announced ??= { secret, level: headings.at(-1)?.level ?? Number.POSITIVE_INFINITY };
  };
  const addLines = (lines: readonly string[], taken: Taken, leftOut?: string): void => {
    for (const line of unwrap(lines).filter(hasWords)) {
      const leads = open.flatMap(({ lead }) => lead ?? []);
      if (!(taken.struck && line.endsWith(':')))
        add({ headings: path(), text: bullet + line, links: taken.links, secret: top().secret, leads, leftOut });
      const item = open.findLast(({ tag }) => tag === 'li');
      if (item) item.lead ??= line;
      bullet = '';
    }
  };
  const flush = (): void => {
    const isContents = jumps && !tells && !held;
    const taken = take();
    const lines = taken.text.split('\n').map(tidy);
    // A link to a page of secrets announces none on this one.
    const at = isContents
      ? -1
      : lines.findIndex((line) => announcesSecret(line) && !taken.links.some(({ label }) => label === line));
    addLines(at < 0 ? lines : lines.slice(0, at), taken, isContents ? 'a table of contents' : undefined);
    if (at < 0) return;
    announce(lines[at] ?? '');
    addLines(lines.slice(at, at + 1), taken);
    addLines(lines.slice(at + 1), taken);
  };
  const endCell = ({ tag, attributes }: Element): void => {
    const taken = take();
    const [rowspan, colspan] = [spanOf(attributes.rowspan), spanOf(attributes.colspan)];
    table?.rows.at(-1)?.push({ ...taken, text: tidy(taken.text), rowspan, colspan, isHeader: tag === 'th' });
  };
  const setHeading = (level: number, words: string, struckWords = ''): void => {
    const depth = level + top().asides * ASIDE_LEVELS;
    const name = tidy(words).replace(/^[^\p{L}\p{N}\p{Co}(["'“‘~|@🔒🔐]+|:$/gu, '');
    const heading = name ? { level: depth, text: name } : { level: depth, text: tidy(struckWords), struck: true };
    if (!heading.text) return;
    if (announced && top().asides === 0 && depth <= announced.level) announced = undefined;
    headings = [...headings.filter((above) => above.level < depth), heading];
  };
  const openCallout = (type: string, name: string): void => {
    flush();
    const mark = [...type.split('|'), name].find(namesSecret);
    if (mark)
      markFrom(
        open.findLastIndex(({ tag }) => ASIDES.has(tag)),
        `${type ? 'callout' : 'toggle'} "${tidy(mark)}"`,
      );
    setHeading(0, name || (type.toLowerCase() === 'todo' ? 'To do' : ''));
  };
  /** In a cell or a sentence, secret words leave it for a block of their own. */
  let held: Taken | undefined;

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length >= MAX_NESTING) throw unreadable(TOO_DEEP);
      // Google Docs ends a page with its comments, each after a link back to where it was made.
      if (attributes.href?.startsWith('#cmnt_ref')) {
        flush();
        [headings, announced] = [[], { secret: 'comment', level: 0 }];
      }
      const parent = top();
      const isNote = /^#(?:cmnt|ftnt)/.test(attributes.href ?? '');
      const skipped = parent.skipped || NOT_PROSE.has(tag) || attributes.role === 'navigation' || isNote;
      const marked = parent.secret || skipped ? undefined : markOf(tag, attributes, classes);
      const isSpoiler = marked !== undefined && INLINE.has(tag) && /spoiler/i.test(marked);
      if (isSpoiler) text += OPENS_SPOILER;
      else if (marked && (table || INLINE.has(tag))) held = take();
      else if (table && !INLINE.has(tag)) text += ' ';
      else if (tag === 'br' && (parent.struck || /^(?:h[1-6]|summary)$/.test(parent.tag))) text += ' ';
      else if (!INLINE.has(tag) && !parent.skipped && !held) flush();
      const target = tag === 'a' ? targetOf(attributes.href) : undefined;
      const element = {
        tag,
        skipped,
        isSpoiler,
        asides: parent.asides + Number(ASIDES.has(tag)),
        struck: parent.struck || isStruck(tag, attributes, classes),
        jumps: parent.jumps || (tag === 'a' && attributes.href?.startsWith('#') === true),
        secret: parent.secret ?? (isSpoiler ? undefined : marked),
        outer: headings,
        attributes,
        link: target ? { target, start: text.length } : undefined,
      };
      open.push(element);
      if (skipped) return;
      if (tag === 'li' && !table) bullet = '- ';
      if (tag === 'table') table ??= { rows: [], element };
      if (tag === 'tr' && !held) table?.rows.push([]);
      if (table) text += signOf(tag, attributes);
      // Notion parts a cell's options only by their colours.
      if (attributes.class?.includes('selected-value') && hasWords(text)) text += '; ';
      const callout = attributes['data-callout'];
      if (callout !== undefined) openCallout(callout, attributes.title ?? '');
    },
    ontext(words) {
      if (top().skipped) return;
      if (top().struck) struck += words;
      else text += words;
      if (top().jumps) jumps = true;
      else tells ||= /[\p{L}\p{Co}]/u.test(words);
    },
    onclosetag() {
      const element = top();
      const { tag, link } = element;
      if (element.skipped) return void open.pop();
      if (link) links.push({ target: link.target, label: tidy(text.slice(link.start)) });
      if (element.isSpoiler) text += CLOSES;
      if (held && !open.at(-2)?.secret) {
        flush();
        [text, links, tells] = [held.text, [...held.links], true];
        held = undefined;
        if (tag === 'td' || tag === 'th') endCell(element);
      } else if (held) text += INLINE.has(tag) ? '' : ' ';
      else if (table?.element === element) {
        const rows = table.rows.filter((row) => row.length > 0);
        for (const block of tableBlocks(rows, path(), count)) add({ ...block, secret: element.secret ?? block.secret });
        table = undefined;
      } else if (table && (tag === 'td' || tag === 'th')) endCell(element);
      else if (table && tag === 'caption') flush();
      else if (table) text += INLINE.has(tag) ? '' : ' ';
      else if (tag === 'title') title ??= tidy(take().text) || undefined;
      else if (tag === 'summary') openCallout('', take().text);
      else if (/^h[1-6]$/.test(tag)) {
        const taken = take();
        // A marked heading speaks for its whole section.
        const marked = element.secret && !open.at(-2)?.secret && !namesSecret(taken.text);
        setHeading(Number(tag[1]), marked ? `${taken.text} (secret)` : taken.text, taken.struck);
        if (open.at(-2)?.tag === 'summary') openCallout('', taken.text);
      } else if (!INLINE.has(tag) && tag !== 'br') flush();
      if (ASIDES.has(tag)) headings = element.outer;
      if (tag === 'li') bullet = '';
      open.pop();
    },
  });
  parser.end(html);
  flush();
  return { title, blocks };
}
