// Answers one PDF with its lines. The library unpacks a stream whole and in one call, however it is packed, so it works
// on a thread of this process while the main thread watches the size. JavaScript, because it starts without the
// TypeScript loader.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { rulesOn, withStrikes } from './pdf-strikes.js';

/** @typedef {{ text: string, size: number, readonly y: number }} Line */
/** @typedef {{ bytes: Uint8Array, limits: { pdfPages: number, pdfMemoryBytes: number, textCharacters: number } }} Task */
/** @typedef {'password' | 'pages' | 'characters' | 'memory' | 'damage'} Obstacle */
/** @typedef {Line[][] | Obstacle} Answer */

const WATCH_MS = 10;

// The library needs it to list what a page draws, and Node 20 lacks it. Nothing else runs in this process.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.assign(ArrayBuffer.prototype, {
    transferToFixedLength: /** @this {ArrayBuffer} */ function (/** @type {number} */ length) {
      return this.slice(0, length);
    },
  });
}

/**
 * @param {Task} task
 * @returns {Promise<Answer>}
 */
async function read({ bytes, limits }) {
  const { getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, maxImageSize: 0, disableFontFace: true });
  if (pdf.numPages > limits.pdfPages) return 'pages';
  const pages = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    /** @type {Line[]} */
    const lines = [];
    const page = await pdf.getPage(number);
    const rules = await rulesOn(page, OPS);
    for (const item of (await page.getTextContent()).items) {
      if (!('str' in item) || item.str === '') continue;
      const [size, y] = [Math.round(item.height), Number(item.transform[5])];
      const last = lines.at(-1);
      characters += item.str.length;
      if (characters > limits.textCharacters) return 'characters';
      const text = withStrikes(item, rules);
      if (last && Math.abs(last.y - y) <= last.size / 2) {
        if (item.str.trim().length > last.text.trim().length) last.size = size;
        last.text += text;
      } else lines.push({ text, size, y });
    }
    pages.push(lines);
    page.cleanup();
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
