import { Failure } from '../../platform/failure.ts';
import { decodeText } from '../../platform/text/decode.ts';
import { type Chunk, chunk } from './chunk.ts';
import { type LoreDocument, stemOf, tidy } from './document.ts';
import { readCardPicture } from './formats/card-picture.ts';
import { type Format, formatOf, UNKNOWN_FORMAT } from './formats/format.ts';
import { readHtml } from './formats/html.ts';
import { readMarkdown } from './formats/markdown.ts';
import { readPdf } from './formats/pdf.ts';
import { readPlainText } from './formats/plain-text.ts';
import { readSillyTavern } from './formats/sillytavern.ts';
import { readEntries } from './formats/table.ts';
import { isGeneric } from './glossary/vocabulary.ts';
import { DAMAGED, LIMITS, TOO_LARGE, textCounter, unreadable } from './limits.ts';
import { keyOf, titleCase } from './names.ts';
import { asRecords } from './records.ts';
import { languageOf } from './search/language.ts';
import { namesSecret, secretInPath } from './secret-marks.ts';

export interface ReadSource {
  readonly format: Format;
  readonly title: string;
  readonly language: string | null;
  readonly markedSecret: string | null;
  readonly chunks: readonly Chunk[];
}

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  textCounter()(text.length);
  if (text.includes('\0') || text.startsWith('%PDF-')) throw unreadable('it is not text; give it the right extension');
  if (text.includes('\ufffd\ufffd')) throw unreadable('its encoding is damaged or unknown; save it as UTF-8');
  return text;
}

// The Word library is large, and loads only for a file that needs it.
const READERS: Record<Format, (bytes: Uint8Array) => LoreDocument | Promise<LoreDocument>> = {
  markdown: (bytes) => readMarkdown(textOf(bytes)),
  text: (bytes) => {
    const text = textOf(bytes);
    return /^---\n|(^|\n)#{1,6} |%%|\[\[|\[!/.test(text) ? readMarkdown(text) : readPlainText(text);
  },
  html: (bytes) => readHtml(textOf(bytes)),
  docx: async (bytes) => (await import('./formats/docx.ts')).readDocx(bytes),
  pdf: readPdf,
  table: readEntries,
  sillytavern: (bytes) => readSillyTavern(textOf(bytes)),
  card: readCardPicture,
};

/** A heading above all the rest is the title, unless it is only "Overview" or the like. */
function titled(
  name: string,
  { title, blocks, entries }: LoreDocument,
): Pick<LoreDocument, 'blocks'> & { title: string } {
  const stem = stemOf(name);
  const written = /^(_?index|readme)$/i.test(stem) ? (name.split('/').at(-2) ?? stem) : stem;
  const isSlug = !/\p{Lu}/u.test(written);
  // Notion ends each file's name with an id.
  const words = tidy(written.replace(/ [\da-f]{32}$/, '').replace(isSlug ? /[_-]/g : /_/g, ' '));
  const fileTitle = isSlug ? titleCase(words) : words;
  const tops = [...new Set(blocks.flatMap(({ headings }) => headings.slice(0, 1)))];
  const introduced = blocks.some(({ headings, text }) => headings.length === 0 && !text.includes(': '));
  const same = tops.find((top) => [title, fileTitle].some((known) => known && keyOf(known) === keyOf(top)));
  const only =
    tops.length === 1 && !introduced && !entries ? tops.find((top) => !isGeneric(top) && !namesSecret(top)) : undefined;
  const described = blocks[0]?.headings.length === 0;
  // In a vault, the file's name is the note's, and a lone heading under its fields may be only a section.
  const isNamed = described && !title && !isSlug && !/\d/.test(fileTitle);
  const lifted = same ?? (isNamed && !keyOf(only ?? '').includes(keyOf(fileTitle)) ? undefined : only);
  return {
    title: lifted ?? (title || fileTitle),
    blocks: blocks.map((block) =>
      block.headings[0] === lifted ? { ...block, headings: block.headings.slice(1) } : block,
    ),
  };
}

/** One file's passages. Throws a Failure that gives the cause and the fix. */
export async function readSource(name: string, bytes: Uint8Array): Promise<ReadSource> {
  const format = formatOf(name);
  if (!format) throw unreadable(UNKNOWN_FORMAT);
  if (bytes.length > LIMITS.fileBytes) throw unreadable(TOO_LARGE);
  let document: LoreDocument;
  try {
    document = await READERS[format](bytes);
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure('UNREADABLE_FILE', DAMAGED, { cause });
  }
  const count = textCounter();
  for (const { text } of document.blocks) count(text.length);
  const { title, blocks } = titled(name, document);
  const chunks = chunk(name, title, asRecords(blocks));
  const secretTitle = [title, document.title ?? ''].find(namesSecret);
  return {
    format,
    title,
    language: languageOf(blocks.map(({ text }) => text)),
    markedSecret: secretInPath(name) ?? document.secret ?? (secretTitle ? `title "${secretTitle}"` : null),
    chunks,
  };
}
