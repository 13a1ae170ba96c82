// Search latency of the embedded index at 50,000 passages, beside textbook BM25.

import { randomStream } from '../src/algorithms/random/stream.ts';
import type { StoredPassage } from '../src/features/lore/document.ts';
import { openEmbeddedIndex } from '../src/features/lore/search/embedded-index.ts';
import { CANDIDATES, type Query } from '../src/features/lore/search/lore-index.ts';
import { queryTerms } from '../src/features/lore/search/terms.ts';
import { bm25 } from './lore/bm25.ts';
import { report } from './results/report.ts';

const PASSAGES = 50_000;
const WORDS_A_PASSAGE = 80;
const VOCABULARY = 30_000;
const QUERIES = 40;

const random = randomStream('lore-search');
/** As in real text, a word's frequency falls with its rank. The hundred commonest would be stop words. */
const word = (): string => `w${Math.floor(100 * (VOCABULARY / 100) ** random.float()).toString(36)}`;
const words = (count: number): string => Array.from({ length: count }, word).join(' ');

/** An exact scan takes as long whatever the vectors hold. */
const vectorsOf = (count: number, size: number): Float32Array[] =>
  Array.from({ length: count }, () => new Float32Array(size).fill(random.float() / Math.sqrt(size)));

const passages: StoredPassage[] = Array.from({ length: PASSAGES }, (_, at) => ({
  id: `${at}`,
  sourceName: `${Math.floor(at / 10)}.md`,
  headings: [],
  text: words(WORDS_A_PASSAGE),
  links: [],
  secret: at % 10 === 0,
  secretBecause: null,
  language: 'eng',
}));
const queries = Array.from({ length: QUERIES }, () => words(6));

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function measure(search: string, find: (query: string) => unknown) {
  const firstMs = await cpuMs(() => find(words(6)));
  globalThis.gc?.();
  const times = [];
  for (const query of queries) times.push(await cpuMs(() => find(query)));
  times.sort((a, b) => a - b);
  return { search, firstMs, medianMs: times[QUERIES / 2] ?? 0, p95Ms: times[QUERIES * 0.95] ?? 0 };
}

function embedded(size: number): (query: string) => unknown {
  const index = openEmbeddedIndex();
  const corpus = { passages, model: undefined, vectors: size ? vectorsOf(PASSAGES, size) : [] };
  const queryOf = (text: string): Query => ({ terms: queryTerms(text, ['eng']), vector: corpus.vectors[0] });
  return (text) => index.search(corpus, [queryOf(text)], { secrets: false }, CANDIDATES);
}

function textbook(): (query: string) => unknown {
  let find: ReturnType<typeof bm25> | undefined;
  return (query) => {
    find ??= bm25(passages.map(({ text }) => text));
    return find(query);
  };
}

const keyword = await measure('keyword', embedded(0));
const small = await measure('hybrid, 384 dimensions', embedded(384));
const large = await measure('hybrid, 1,536 dimensions', embedded(1536));
const baseline = await measure('textbook BM25', textbook());
report([baseline, keyword, small, large], {
  passages: PASSAGES,
  baselineMedianMs: baseline.medianMs,
  keywordMedianMs: keyword.medianMs,
  hybrid384MedianMs: small.medianMs,
  hybrid1536MedianMs: large.medianMs,
});
