import mammoth from 'mammoth';
import { eachTag, officeParts, type Parts, repack } from '../../../platform/text/unpack.ts';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { CLOSES, OPENS_SUGGESTION, STRUCK } from '../inline-marks.ts';
import { LIMITS, textCounter, unreadable } from '../limits.ts';
import { namesSecret } from '../secret-marks.ts';
import { readHtml } from './html.ts';

interface Style {
  name: string;
  basedOn?: string | undefined;
  hidden?: boolean;
  struck?: boolean;
}

const LONGEST_LINEAGE = 10;
const OFF = /^(0|false|off)$/;
const STYLE_OR_VANISH = /<w:([pr]Style|vanish|dstrike)(?: w:val="([^"]*)")?\s*(?:\/>|><\/w:\1>)/g;
/** The library does not read hidden type, but it does read a highlight of any colour. */
const HIDDEN = '<w:highlight w:val="hidden"/>';

/** The library reads a single line through the text, and no other. */
const STRIKE = '<w:strike/>';
/** A tracked change, which is also what a suggestion in Google Docs becomes. */
const INSERTION = /<w:ins(?: [^<>]*[^/<>])?>|<\/w:ins>/g;
const runOf = (text: string): string => `<w:r><w:t>${text}</w:t></w:r>`;

const STYLE_MAP = [
  "p[style-name='Title'] => title:fresh",
  'p.Contents => !',
  'p.Struck => p:fresh > s',
  'p.Secret => p.secret:fresh',
  ...[1, 2, 3, 4, 5, 6].map((level) => `p.Heading${level}Secret => h${level}.secret:fresh`),
  "highlight[color='hidden'] => span.secret",
];

function stylesIn(xml: Buffer | undefined): Map<string | undefined, Style> {
  const styles = new Map<string | undefined, Style>();
  let style: Style = { name: '' };
  eachTag(xml, (tag, { 'w:styleId': id = '', 'w:val': value }) => {
    if (tag === 'style') {
      style = { name: '' };
      styles.set(id, style);
    } else if (tag === 'name') style.name = value ?? '';
    else if (tag === 'basedOn') style.basedOn = value;
    else if (tag === 'vanish') style.hidden = !OFF.test(value ?? '');
    else if (tag === 'strike' || tag === 'dstrike') style.struck ||= !OFF.test(value ?? '');
  });
  return styles;
}

/** What a team's own style amounts to, by its name and those that it is based on, as an id in the style map. */
function meaningOf(id: string, styles: ReadonlyMap<string | undefined, Style>): string {
  const lineage: Style[] = [];
  for (let style = styles.get(id); style && lineage.length < LONGEST_LINEAGE; style = styles.get(style.basedOn)) {
    lineage.push(style);
  }
  // A table of contents repeats the headings of secret sections too.
  if (/^toc /i.test(lineage[0]?.name ?? '')) return 'Contents';
  if (lineage.some(({ struck }) => struck)) return 'Struck';
  const level = lineage.map(({ name }) => /^heading ([1-6])$/i.exec(name)?.[1]).find(Boolean);
  const secret = lineage.some(({ name, hidden }) => hidden || namesSecret(name));
  return `${level ? `Heading${level}` : ''}${secret ? 'Secret' : ''}`;
}

/** Before the library builds its tree of the whole document. */
function checkSize(parts: Parts): void {
  const count = textCounter();
  let elements = 0;
  const countElement = (): void => {
    if (++elements > LIMITS.wordElements) throw unreadable('it holds over 500,000 XML elements; split it');
  };
  for (const [name, xml] of parts)
    if (name.startsWith('word/')) eachTag(xml, countElement, (text) => count(text.length));
}

/** What the library passes over: each comment, and each tracked deletion. */
function unreadIn(parts: Parts): Block[] {
  const found: { headings: []; text: string; leftOut: string }[] = [];
  for (const [part, holder, leftOut] of [
    ['comments', 'comment', 'comments'],
    ['document', 'del', STRUCK],
  ] as const) {
    eachTag(
      parts.get(`word/${part}.xml`),
      (tag) => void (tag === holder && found.push({ headings: [], text: '', leftOut })),
      (text, parents) => {
        const last = found.at(-1);
        if (last && parents.includes(holder)) last.text += text;
      },
    );
  }
  return found.map((block) => ({ ...block, text: tidy(block.text) })).filter(({ text }) => text);
}

export async function readDocx(bytes: Uint8Array): Promise<LoreDocument> {
  const parts = officeParts(bytes);
  checkSize(parts);
  const styles = stylesIn(parts.get('word/styles.xml'));
  const plain = (written: string, tag: string, value = ''): string => {
    if (tag === 'vanish') return OFF.test(value) ? written : HIDDEN;
    if (tag === 'dstrike') return OFF.test(value) ? written : STRIKE;
    const meaning = meaningOf(value, styles);
    if (tag === 'rStyle') return meaning.endsWith('Secret') ? HIDDEN : meaning === 'Struck' ? STRIKE : written;
    return meaning ? `<w:pStyle w:val="${meaning}"/>` : written;
  };
  for (const [name, xml] of parts) {
    if (/^word\/(document\d*|footnotes|endnotes)\.xml$/.test(name)) {
      const marked = xml
        .toString()
        .replace(INSERTION, (tag) => (tag.startsWith('</') ? tag + runOf(CLOSES) : runOf(OPENS_SUGGESTION) + tag));
      parts.set(name, Buffer.from(marked.replace(STYLE_OR_VANISH, plain)));
    }
  }

  const { value } = await mammoth.convertToHtml(
    { buffer: repack(parts) },
    { styleMap: STYLE_MAP, convertImage: mammoth.images.imgElement(async () => ({ src: '' })) },
  );
  // Many writers make a heading by setting a short line in bold.
  const headed = value.replace(/(?<!<t[dh]>)<p><strong>([^<.!?]{1,60})<\/strong><\/p>/g, '<h6>$1</h6>');
  const { title, blocks } = readHtml(
    headed.replace(/<a href="#(?:foot|end)note[^>]*>[^<]*<\/a>/g, '').normalize('NFC'),
  );
  return {
    title,
    blocks: [
      ...blocks.map((block) => ({ ...block, secret: block.secret?.replace(/^class .*/, 'style or hidden type') })),
      ...unreadIn(parts),
    ],
  };
}
