import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { hasWords, type LoreDocument } from '../document.ts';
import { LIMITS, textCounter, unreadable } from '../limits.ts';
import { readPlainText } from './plain-text.ts';

interface Line {
  text: string;
  size: number;
  readonly y: number;
}

/** The library unpacks a stream whole, however large. Pictures do not count, since it never opens them for text. */
function checkUnpackedSize(file: Buffer): void {
  let left: number = LIMITS.pdfUnpackedBytes;
  for (const object of file.toString('latin1').split('endstream')) {
    const start = /\bstream\r?\n/.exec(object);
    if (!start || /\/Subtype\s*\/Image/.test(object.slice(object.lastIndexOf(' obj', start.index), start.index)))
      continue;
    const packed = Buffer.from(object.slice(start.index + start[0].length), 'latin1');
    try {
      left -= inflateSync(packed, { maxOutputLength: Math.max(1, left), finishFlush: constants.Z_SYNC_FLUSH }).length;
    } catch (error) {
      // Any other error means only that this stream is not deflated.
      if (error instanceof RangeError) throw unreadable('it unpacks to over 64 MB, pictures aside; split it');
    }
  }
}

async function pagesOf(bytes: Uint8Array): Promise<Line[][]> {
  checkUnpackedSize(Buffer.from(bytes));
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw error.name === 'PasswordException' ? unreadable('it needs a password; save a copy without one') : error;
  });
  try {
    if (pdf.numPages > LIMITS.pdfPages) throw unreadable(`it has over ${LIMITS.pdfPages} pages; split it`);
    const pages: Line[][] = [];
    const count = textCounter();
    for (let number = 1; number <= pdf.numPages; number++) {
      const lines: Line[] = [];
      for (const item of (await (await pdf.getPage(number)).getTextContent()).items) {
        if (!('str' in item) || item.str === '') continue;
        const [size, y] = [Math.round(item.height), Number(item.transform[5])];
        const last = lines.at(-1);
        count(item.str.length);
        if (last && Math.abs(last.y - y) <= last.size / 2) {
          if (item.str.trim().length > last.text.trim().length) last.size = size;
          last.text += item.str;
        } else lines.push({ text: item.str, size, y });
      }
      pages.push(lines);
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** Leaves out page numbers, and lines that stand at the same height at the top or foot of most pages. */
function withoutMargins(pages: readonly Line[][]): Line[] {
  const keyOf = ({ text, y, size }: Line): string => `${Math.round(y)} ${size} ${text.replace(/\d+/g, '#')}`;
  const edgesOf = (page: readonly Line[]): Line[] => {
    const sorted = page.toSorted((a, b) => a.y - b.y);
    return sorted.filter((_, at) => at === 0 || at === sorted.length - 1);
  };
  const seen = new Map<string, number>();
  for (const line of pages.flatMap(edgesOf)) seen.set(keyOf(line), (seen.get(keyOf(line)) ?? 0) + 1);
  const isMargin = (line: Line): boolean =>
    /^\s*\d+\s*$/.test(line.text) || (seen.get(keyOf(line)) ?? 0) > Math.max(1, pages.length / 2);
  return pages.flatMap((page) => {
    const margins = edgesOf(page).filter(isMargin);
    return page.filter((line) => !margins.includes(line));
  });
}

/** Larger type makes a heading, and a wider gap a new paragraph. */
export async function readPdf(bytes: Uint8Array): Promise<LoreDocument> {
  const lines = withoutMargins(await pagesOf(bytes));
  if (!lines.some(({ text }) => hasWords(text)))
    throw unreadable('it holds no text; if it is a scan, run OCR on it first');
  const usage = new Map<number, number>();
  for (const { size, text } of lines) usage.set(size, (usage.get(size) ?? 0) + text.length);
  const body = [...usage].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
  const larger = [...usage.keys()].filter((size) => size > body * 1.08).sort((a, b) => b - a);

  const text = lines.map(({ text, size, y }, at) => {
    const before = lines[at - 1];
    const follows = before !== undefined && before.size === size && before.y - y <= size * 1.6;
    const level = Math.min(larger.indexOf(size) + 1, 6);
    if (level > 0) return follows && before.y > y ? ` ${text}` : `\n\n${'#'.repeat(level)} ${text}`;
    return `${follows ? '\n' : '\n\n'}${text}`;
  });
  return readPlainText(
    text
      .join('')
      .normalize('NFKC')
      .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, ''),
  );
}
