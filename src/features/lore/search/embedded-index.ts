import { setImmediate } from 'node:timers/promises';
import { bestFirst, CANDIDATES, type Corpus, fusedFrom, type Hit, indexedText, type LoreIndex } from './lore-index.ts';
import { passageTerms, type Terms } from './terms.ts';

/** Every use of every term, in three flat arrays grouped by the term's low bits. */
interface Postings {
  readonly starts: Uint32Array;
  readonly terms: Uint32Array;
  readonly passages: Uint32Array;
  readonly weights: Float32Array;
}

function postingsOf({ passages }: Corpus): Postings {
  const rows = passages.map((passage) => {
    const terms = passageTerms(indexedText(passage), passage.language);
    return { terms: new Uint32Array([...terms.keys()]), weights: new Float32Array([...terms.values()]) };
  });
  const total = rows.reduce((sum, { terms }) => sum + terms.length, 0);
  const buckets = 2 ** Math.ceil(Math.log2(total / 8 + 1));
  const starts = new Uint32Array(buckets + 1);
  for (const { terms } of rows) for (const term of terms) starts[term % buckets] = (starts[term % buckets] ?? 0) + 1;
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] = (starts[bucket] ?? 0) + (starts[bucket - 1] ?? 0);
  const postings = {
    starts,
    terms: new Uint32Array(total),
    passages: new Uint32Array(total),
    weights: new Float32Array(total),
  };
  // Each bucket fills from its end, which leaves `starts` at its beginning.
  rows.forEach(({ terms, weights }, passage) => {
    terms.forEach((term, at) => {
      const slot = (starts[term % buckets] ?? 0) - 1;
      starts[term % buckets] = slot;
      postings.terms[slot] = term;
      postings.passages[slot] = passage;
      postings.weights[slot] = weights[at] ?? 0;
    });
  });
  return postings;
}

const UNMATCHED = Number.NEGATIVE_INFINITY;

function keywordScores({ starts, terms, passages, weights }: Postings, query: Terms, size: number): Float64Array {
  const scores = new Float64Array(size).fill(UNMATCHED);
  for (const [term, weight] of query) {
    const bucket = term % (starts.length - 1);
    const [from, to] = [starts[bucket] ?? 0, starts[bucket + 1] ?? 0];
    let holders = 0;
    for (let at = from; at < to; at++) if (terms[at] === term) holders++;
    const rarity = weight * Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
    for (let at = from; at < to; at++) {
      if (terms[at] !== term) continue;
      const passage = passages[at] ?? 0;
      scores[passage] = Math.max(scores[passage] ?? 0, 0) + rarity * (weights[at] ?? 0);
    }
  }
  return scores;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/** Distribution-based score fusion, as Qdrant does it: each list is scaled by its mean and spread, then they are summed. */
function fuse(lists: readonly Hit[][]): Hit[] {
  const sums = new Map<string, number>();
  for (const hits of lists) {
    const mean = hits.reduce((sum, { score }) => sum + score, 0) / hits.length;
    const spread = Math.sqrt(hits.reduce((sum, { score }) => sum + (score - mean) ** 2, 0) / (hits.length - 1));
    for (const { id, score } of hits)
      sums.set(id, (sums.get(id) ?? 0) + 0.5 + (spread > 0 ? (score - mean) / (6 * spread) : 0));
  }
  return [...sums].map(([id, score]) => ({ id, score })).sort(bestFirst);
}

/** Exact search in memory, built from the database whenever the lore changes. */
export function openEmbeddedIndex(): LoreIndex {
  const built = new WeakMap<Corpus['passages'], Postings>();
  return {
    async update(corpus, afresh) {
      if (afresh) built.set(corpus.passages, postingsOf(corpus));
    },
    async search(corpus, queries, { sources, secrets, excluded }, limit) {
      const { passages, vectors } = corpus;
      const postings = built.get(passages) ?? postingsOf(corpus);
      built.set(passages, postings);

      const best = (scoreAt: (at: number) => number, count: number): Hit[] => {
        let hits: Hit[] = [];
        let floor = -Number.MAX_VALUE;
        for (let at = 0; at < passages.length; at++) {
          const score = scoreAt(at);
          const passage = score >= floor ? passages[at] : undefined;
          if (!passage || (passage.secret && !secrets) || excluded?.has(passage.id)) continue;
          if (sources && !sources.has(passage.sourceName)) continue;
          if (hits.push({ id: passage.id, score }) < count * 3) continue;
          hits = hits.sort(bestFirst).slice(0, count);
          floor = hits.at(-1)?.score ?? floor;
        }
        return hits.sort(bestFirst).slice(0, count);
      };

      const results: Hit[][] = [];
      for (const { terms, vector } of queries) {
        const count = terms && vector ? Math.max(limit, CANDIDATES) : limit;
        const scores = terms && keywordScores(postings, terms, passages.length);
        const keyword = scores && best((at) => scores[at] ?? UNMATCHED, count);
        const dense = vector && best((at) => dot(vectors[at] ?? vector, vector), count);
        results.push(keyword && dense ? fuse(fusedFrom(keyword, dense)).slice(0, limit) : (keyword ?? dense ?? []));
        // Hundreds of dense queries would otherwise hold up the server.
        if (vector) await setImmediate();
      }
      return results;
    },
  };
}
