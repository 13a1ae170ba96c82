import { fork } from 'node:child_process';
import { hasWords, type LoreDocument } from '../document.ts';
import { DAMAGED, LIMITS, TOO_MUCH_TEXT, unreadable } from '../limits.ts';
import type { Answer, Line, Obstacle, Task } from './pdf-process.js';
import { readPlainText } from './plain-text.ts';

const CAUSES: Record<Obstacle, string> = {
  password: 'it needs a password; save a copy without one',
  pages: `it has over ${LIMITS.pdfPages} pages; split it`,
  characters: TOO_MUCH_TEXT,
  memory: `it takes over ${LIMITS.pdfMemoryBytes / 1e6} MB of memory to read; split it`,
  damage: DAMAGED,
};

/** Read in a process of its own, so that no file can stall the server or exhaust its memory. */
async function pagesOf(bytes: Uint8Array): Promise<Line[][]> {
  const reader = fork(new URL('./pdf-process.js', import.meta.url), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const answer = await new Promise<Answer>((resolve, reject) => {
    reader.once('message', resolve).on('error', reject);
    reader.on('close', () => resolve('damage'));
    reader.send({ bytes: new Uint8Array(bytes), limits: LIMITS } satisfies Task);
  }).finally(() => reader.kill('SIGKILL'));
  if (typeof answer === 'string') throw unreadable(CAUSES[answer]);
  return answer;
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
