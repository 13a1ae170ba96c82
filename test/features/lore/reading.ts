import { readSource } from '../../../src/features/lore/read-source.ts';

/** One file's public and secret text, with the reasons for its secrets and the kinds of what was left out. */
export async function reading(name: string, content: string | Uint8Array, told = {}) {
  const { chunks, markedSecret, leftOut, title } = await readSource(name, Buffer.from(content), told);
  const having = (isSecret) => chunks.filter((chunk) => Boolean(chunk.markedSecret ?? markedSecret) === isSecret);
  return {
    title,
    shown: having(false)
      .map(({ text }) => text)
      .join('\n'),
    headings: having(false).map(({ headings }) => headings.join(' > ')),
    secret: having(true)
      .map(({ text }) => text)
      .join('\n'),
    because: [...new Set(having(true).map((chunk) => chunk.markedSecret ?? markedSecret))],
    leftOut: leftOut.map(({ kind }) => kind),
  };
}
