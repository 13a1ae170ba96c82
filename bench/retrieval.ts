// Recall of the product's own import and search on labelled questions, beside textbook BM25.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { SearchMode } from '../src/lore/search/search.ts';
import { bm25 } from './lore/bm25.ts';
import { openScratchLore, WRITERS_VIEW } from './lore/scratch.ts';
import { report } from './report.ts';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder that holds corpus.jsonl and queries.jsonl: npm run -s bench -- retrieval DIR');
  process.exit(1);
}

const read = <T>(file: string, row: z.ZodType<T>): T[] =>
  readFileSync(join(folder, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => row.parse(JSON.parse(line)));
const sections = read('corpus.jsonl', z.object({ id: z.string(), text: z.string() }));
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
const rows = [measure('baseline', queries.map(bm25(sections.map(({ text }) => text))))];
const lore = await openScratchLore(process.env);
try {
  // A file's name is searched too, so it is only a number: an id would give away its story.
  const name = (at: number): string => `${100_000 + at}.txt`;
  const indexOf = new Map(sections.map((_, at) => [name(at), at]));
  const passages = await lore.import(sections.map(({ text }, at) => ({ name: name(at), bytes: Buffer.from(text) })));
  const modes: SearchMode[] = lore.settings.embeddingModel ? ['keyword', 'dense', 'hybrid'] : ['keyword'];
  for (const mode of modes) {
    const found = await lore.search(queries, WRITERS_VIEW, { mode, limit: 25, tokens: Number.POSITIVE_INFINITY });
    // A long section makes several passages, and ranks where its best one does.
    const rankings = found.map((hits) => [
      ...new Set(hits.flatMap(({ passage }) => indexOf.get(passage.sourceName) ?? [])),
    ]);
    rows.push(measure(mode, rankings));
  }
  report(rows, {
    ...Object.fromEntries(rows.map(({ search, recallAt5 }) => [`${search}RecallAt5`, recallAt5])),
    questions: questions.length,
    sections: sections.length,
    passages,
    model: lore.settings.embeddingModel ?? null,
    index: lore.settings.qdrantUrl ? 'qdrant' : 'embedded',
  });
} finally {
  await lore.close();
}
