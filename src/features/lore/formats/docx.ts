import mammoth from 'mammoth';
import { eachTag, officeParts, type Parts, repack } from '../../../platform/text/unpack.ts';
import type { LoreDocument } from '../document.ts';
import { LIMITS, textCounter, unreadable } from '../limits.ts';
import { namesSecret } from '../secret-marks.ts';
import { readHtml } from './html.ts';

interface Style {
  name: string;
  basedOn?: string | undefined;
  hidden?: boolean;
}

const LONGEST_LINEAGE = 10;
const OFF = /^(0|false|off)$/;
const STYLE_OR_VANISH = /<w:([pr]Style|vanish)(?: w:val="([^"]*)")?\s*(?:\/>|><\/w:\1>)/g;
/** The library does not read hidden type, but it does read a highlight of any colour. */
const HIDDEN = '<w:highlight w:val="hidden"/>';

const STYLE_MAP = [
  "p[style-name='Title'] => title:fresh",
  'p.Contents => !',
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

export async function readDocx(bytes: Uint8Array): Promise<LoreDocument> {
  const parts = officeParts(bytes);
  checkSize(parts);
  const styles = stylesIn(parts.get('word/styles.xml'));
  const plain = (written: string, tag: string, value = ''): string => {
    if (tag === 'vanish') return OFF.test(value) ? written : HIDDEN;
    const meaning = meaningOf(value, styles);
    if (tag === 'rStyle') return meaning.endsWith('Secret') ? HIDDEN : written;
    return meaning ? `<w:pStyle w:val="${meaning}"/>` : written;
  };
  for (const [name, xml] of parts) {
    if (/^word\/(document\d*|footnotes|endnotes)\.xml$/.test(name)) {
      parts.set(name, Buffer.from(xml.toString().replace(STYLE_OR_VANISH, plain)));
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
    blocks: blocks.map((block) => ({ ...block, secret: block.secret?.replace(/^class .*/, 'style or hidden type') })),
  };
}
