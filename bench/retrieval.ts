// Recall of the product's own import and search on labelled questions, beside textbook BM25.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { LoreFile } from '../src/features/lore/read-files.ts';
import type { SearchMode } from '../src/features/lore/search/search.ts';
import { namesIn } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { bm25 } from './lore/bm25.ts';
import { openScratchLore, WRITERS_VIEW } from './lore/scratch.ts';
import { report } from './results/report.ts';

const [folder = ''] = process.argv.slice(2);
if (!['corpus.jsonl', 'queries.jsonl'].every((file) => namesIn(folder).includes(file))) askForData('retrieval');

const read = <T>(file: string, row: z.ZodType<T>): T[] =>
  readFileSync(join(folder, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => row.parse(JSON.parse(line)));
const sections = read('corpus.jsonl', z.object({ id: z.string(), source: z.string().optional(), text: z.string() }));
const questions = read('queries.jsonl', z.object({ query: z.string(), relevant: z.array(z.string()).min(1) }));

/** `rankings` holds indices of sections for each question, best first. */
function measure(search: string, rankings: readonly number[][]) {
  let [recall, reciprocal] = [0, 0];
  questions.forEach(({ relevant }, at) => {
    const hits = (rankings[at] ?? []).slice(0, 10).map((index) => relevant.includes(sections[index]?.id ?? ''));
    recall += hits.slice(0, 5).filter(Boolean).length / relevant.length;
    reciprocal += hits.includes(true) ? 1 / (hits.indexOf(true) + 1) : 0;
  });
  return { search, recallAt5: recall / questions.length, mrrAt10: reciprocal / questions.length };
}

const queries = questions.map(({ query }) => query);

/** Names and headings are searched too, so they are only numbers: a title would give away the story. */
const FIRST_NUMBER = 100_000;

function filesOf(documentOf: (section: (typeof sections)[number]) => string): LoreFile[] {
  const documents = new Map<string, string>();
  sections.forEach((section, at) => {
    const key = documentOf(section);
    const text = section.text
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replace(/\r?\n\s*\n/g, '<p>');
    documents.set(key, `${documents.get(key) ?? ''}<h2>${FIRST_NUMBER + at}</h2><p>${text}`);
  });
  return [...documents.values()].map((html, at) => ({ name: `${at}.html`, bytes: Buffer.from(html) }));
}

async function run(files: readonly LoreFile[], env: NodeJS.ProcessEnv) {
  const lore = await openScratchLore(env);
  try {
    await lore.import(files);
    const modes: SearchMode[] = lore.settings.embeddingModel ? ['keyword', 'dense', 'hybrid'] : ['keyword'];
    const rows = [];
    for (const mode of modes) {
      const found = await lore.search(queries, WRITERS_VIEW, { mode, limit: 25, tokens: Number.POSITIVE_INFINITY });
      // A long section makes several passages, and ranks where its best one does.
      const numbers = found.map((hits) => hits.map(({ passage }) => Number(passage.headings.at(-1)) - FIRST_NUMBER));
      rows.push(
        measure(
          mode,
          numbers.map((ranking) => [...new Set(ranking)]),
        ),
      );
    }
    return rows;
  } finally {
    await lore.close();
  }
}

const { env } = process;
const rows = [
  measure('baseline', queries.map(bm25(sections.map(({ text }) => text)))),
  // With each section in a file of its own, as the baseline has them, no passage has neighbours.
  ...(
    await run(
      filesOf(({ id }) => id),
      { ...env, WORLDFORGE_EMBEDDING_MODEL: '' },
    )
  ).map((row) => ({ ...row, search: 'sectionsApart' })),
  ...(await run(
    filesOf(({ id, source }) => source ?? id),
    env,
  )),
];
report(rows, {
  ...Object.fromEntries(rows.map(({ search, recallAt5 }) => [`${search}RecallAt5`, recallAt5])),
  questions: questions.length,
  sections: sections.length,
  model: env.WORLDFORGE_EMBEDDING_MODEL || null,
  index: env.QDRANT_URL ? 'qdrant' : 'embedded',
});
