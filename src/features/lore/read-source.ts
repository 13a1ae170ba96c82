import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { decodeText, guessedCodePage } from '../../platform/text/decode.ts';
import { chunk, chunkSchema } from './chunk.ts';
import { clearDebris, withoutDebris } from './debris.ts';
import { type LoreDocument, stemOf, tidy, withoutIds } from './document.ts';
import { encodingDoubt, refuseAmbiguity } from './encoding-doubt.ts';
import { readFlags } from './flags.ts';
import { readCardPicture } from './formats/card-picture.ts';
import { withMarginComments } from './formats/comments.ts';
import { type Format, formatOf, UNKNOWN_FORMAT } from './formats/format.ts';
import { readHtml } from './formats/html.ts';
import { readJson } from './formats/json.ts';
import { readKankaMarkdown } from './formats/kanka-markdown.ts';
import { readMarkdown } from './formats/markdown.ts';
import { readPdf } from './formats/pdf.ts';
import { readPlainText } from './formats/plain-text.ts';
import { readEntries } from './formats/table.ts';
import { isGeneric } from './glossary/vocabulary.ts';
import { readInlineMarks, shownOf } from './inline-marks.ts';
import { DAMAGED, LIMITS, TOO_LARGE, textCounter, unreadable } from './limits.ts';
import { keyOf, titleCase } from './names.ts';
import { leftOutSchema, reportOf, sift } from './not-lore/sift.ts';
import { asRecords } from './records.ts';
import { languageOf } from './search/language.ts';
import { namesSecret, secretInPath } from './secret-marks.ts';

export const readSourceSchema = z.object({
  /** For JSON, the tool that wrote it. */
  format: z.string(),
  title: z.string(),
  language: z.string().nullable(),
  markedSecret: z.string().nullable(),
  published: z.boolean().default(false),
  chunks: z.array(chunkSchema),
  leftOut: z.array(leftOutSchema),
  /** What may have been garbled by its encoding. */
  doubt: z.string().nullable().default(null),
});
export type ReadSource = z.infer<typeof readSourceSchema>;

/** What only the other files of its export tell of a file. */
export type Told = Pick<LoreDocument, 'secret' | 'leftOut'>;

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  textCounter()(text.length);
  if (text.includes('\0') || text.startsWith('%PDF-')) throw unreadable('it is not text; give it the right extension');
  if (text.includes('\ufffd\ufffd')) throw unreadable('its encoding is damaged or unknown; save it as UTF-8');
  return text;
}

// The Word library is large, and loads only for a file that needs it.
const READERS: Record<Format, (bytes: Uint8Array) => LoreDocument | Promise<LoreDocument>> = {
  markdown: (bytes) => withMarginComments(textOf(bytes), (text) => readKankaMarkdown(text) ?? readMarkdown(text)),
  text: (bytes) =>
    withMarginComments(textOf(bytes), (text) =>
      /^(---|\+\+\+)\n|(^|\n)(#{1,6} |>!)|%%|\[\[|\[!/.test(text) ? readMarkdown(text) : readPlainText(text),
    ),
  html: (bytes) => readHtml(textOf(bytes)),
  docx: async (bytes) => (await import('./formats/docx.ts')).readDocx(bytes),
  pdf: readPdf,
  table: readEntries,
  json: (bytes) => readJson(textOf(bytes)),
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
  const words = tidy(withoutIds(written).replace(isSlug ? /[_-]/g : /_/g, ' '));
  const fileTitle = isSlug ? titleCase(words) : words;
  const tops = [...new Set(blocks.flatMap(({ headings }) => headings.slice(0, 1)))];
  const introduced = blocks.some(
    ({ headings, text, secret }) => headings.length === 0 && !secret && !text.includes(': '),
  );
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
export async function readSource(name: string, bytes: Uint8Array, told: Told = {}): Promise<ReadSource> {
  const format = formatOf(name);
  if (!format) throw unreadable(UNKNOWN_FORMAT);
  if (bytes.length > LIMITS.fileBytes) throw unreadable(TOO_LARGE);
  let document: LoreDocument;
  try {
    document = told.leftOut ? { blocks: [], leftOut: told.leftOut } : await READERS[format](bytes);
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure('UNREADABLE_FILE', DAMAGED, { cause });
  }
  const count = textCounter();
  for (const { text } of document.blocks) count(text.length);
  // A PDF's text comes from its fonts, and a picture is no text file.
  const codePage = format === 'pdf' || format === 'card' ? undefined : guessedCodePage(bytes);
  // A table drops a cell without a letter, which is what a destroyed one is.
  const isTextTable = /\.[ct]sv$/i.test(name);
  const texts = isTextTable
    ? [decodeText(bytes)]
    : document.blocks.flatMap(({ headings, text }) => [...headings, text]);
  const doubt = format === 'pdf' ? null : encodingDoubt([...new Set(texts)], codePage);
  const cleared = readInlineMarks(document.blocks.map(clearDebris));
  const given = document.title && shownOf(withoutDebris(document.title));
  const { title, blocks: untitled } = titled(name, {
    ...document,
    title: given,
    blocks: cleared.filter(({ leftOut }) => !leftOut),
  });
  const flagged = readFlags(asRecords(untitled));
  const secretTitle = [title, given ?? ''].find(namesSecret);
  const markedSecret =
    secretInPath(name) ??
    document.secret ??
    flagged.secret ??
    told.secret ??
    (secretTitle ? `title "${secretTitle}"` : null);
  const blocks = document.leftOut
    ? [{ headings: [], text: title, leftOut: document.leftOut }]
    : [...cleared.filter(({ leftOut }) => leftOut), ...sift(name, title, flagged.blocks, markedSecret !== null)];
  const language = languageOf(blocks.filter(({ leftOut }) => !leftOut).map(({ text }) => text));
  if (isTextTable && codePage) refuseAmbiguity(texts, codePage, language);
  return {
    format: format === 'json' ? (document.tool ?? format) : format,
    title,
    language,
    markedSecret,
    published: document.published ?? false,
    chunks: chunk(name, title, blocks),
    leftOut: reportOf(blocks),
    doubt,
  };
}
