// Answers one PDF with its lines. The library unpacks a stream whole and in one call, however it is packed, so it works
// on a thread of this process while the main thread watches the size. JavaScript, because it starts without the
// TypeScript loader.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/** @typedef {{ text: string, size: number, readonly y: number }} Line */
/** @typedef {{ bytes: Uint8Array, limits: { pdfPages: number, pdfMemoryBytes: number, textCharacters: number } }} Task */
/** @typedef {'password' | 'pages' | 'characters' | 'memory' | 'damage'} Obstacle */
/** @typedef {Line[][] | Obstacle} Answer */

const WATCH_MS = 10;

/**
 * @param {Task} task
 * @returns {Promise<Answer>}
 */
async function read({ bytes, limits }) {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  if (pdf.numPages > limits.pdfPages) return 'pages';
  const pages = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    /** @type {Line[]} */
    const lines = [];
    for (const item of (await (await pdf.getPage(number)).getTextContent()).items) {
      if (!('str' in item) || item.str === '') continue;
      const [size, y] = [Math.round(item.height), Number(item.transform[5])];
      const last = lines.at(-1);
      characters += item.str.length;
      if (characters > limits.textCharacters) return 'characters';
      if (last && Math.abs(last.y - y) <= last.size / 2) {
        if (item.str.trim().length > last.text.trim().length) last.size = size;
        last.text += item.str;
      } else lines.push({ text: item.str, size, y });
    }
    pages.push(lines);
  }
  return pages;
}

/** @param {Answer} answer */
const finish = (answer) => process.send?.(answer);

if (isMainThread) {
  process.on('disconnect', () => process.exit());
  const [task] = /** @type {[Task]} */ (await once(process, 'message'));
  new Worker(new URL(import.meta.url), { workerData: task }).on('message', finish).on('error', () => finish('damage'));
  setInterval(() => process.memoryUsage.rss() > task.limits.pdfMemoryBytes && finish('memory'), WATCH_MS);
} else {
  parentPort?.postMessage(
    await read(workerData).catch(({ name }) => (name === 'PasswordException' ? 'password' : 'damage')),
  );
}
