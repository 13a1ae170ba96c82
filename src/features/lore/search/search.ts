import PQueue from 'p-queue';
import { Failure } from '../../../platform/failure.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { StoredPassage } from '../document.ts';
import type { Library } from '../library.ts';
import { LIMITS } from '../limits.ts';
import { tokensIn } from '../sentences.ts';
import { openEmbeddedIndex } from './embedded-index.ts';
import { openEmbeddings, type Watcher } from './embeddings.ts';
import { CANDIDATES, type Corpus, type Hit, indexedText, type LoreIndex, type Scope } from './lore-index.ts';
import { neighboursOf, withNeighbours } from './neighbours.ts';
import { passageTerms, queryTerms, type Terms } from './terms.ts';

export type SearchMode = 'hybrid' | 'keyword' | 'dense';

export interface SearchOptions {
  readonly scope: Scope;
  readonly limit: number;
  /** For all of one query's passages together. */
  readonly tokens: number;
  /** Default: hybrid with an embedding model, and keyword without. */
  readonly mode?: SearchMode | undefined;
  /** The passages as this caller may see them, by id. */
  readonly shown: ReadonlyMap<string, StoredPassage>;
}

export interface Found {
  readonly passage: StoredPassage;
  readonly score: number;
}

interface Search {
  find(library: Library, queries: readonly string[], options: SearchOptions): Promise<Found[][]>;
  /** Embeds what is new and brings the index up to date. A search would do so too, but its caller would wait. */
  prepare(library: Library, afresh: boolean, watcher?: Watcher): Promise<void>;
}

type Prepared = Corpus & { readonly neighbours: ReadonlyMap<string, string[]> };

/** Spare hits, to stand in for those that repeat another or do not fit the budget. */
const SPARE = 4;

/** The index knows a passage whole. Finding it by the words that were cut out would say what they were. */
function isFoundByHiddenWords(
  whole: StoredPassage | undefined,
  shown: StoredPassage | undefined,
  query: Terms,
): boolean {
  if (!whole || !shown || whole.text === shown.text) return false;
  const holds = (passage: StoredPassage): boolean => {
    const terms = passageTerms(indexedText(passage), passage.language);
    return [...query.keys()].some((term) => terms.has(term));
  };
  return !holds(shown) && holds(whole);
}

function withinBudget(hits: readonly Hit[], { limit, tokens, shown }: SearchOptions): Found[] {
  const found = new Map<string, Found>();
  let left = tokens;
  for (const { id, score } of hits) {
    const passage = shown.get(id);
    if (!passage || found.size === limit) continue;
    // Short fields repeat in good faith. A long text that repeats was imported twice.
    const key = passage.text.length > 200 ? passage.text : indexedText(passage);
    const cost = tokensIn(indexedText(passage));
    if (cost > left || found.has(key)) continue;
    found.set(key, { passage, score });
    left -= cost;
  }
  return [...found.values()];
}

export function openSearch(platform: Platform): Search {
  const { embeddingModel: model, qdrantUrl, qdrantApiKey } = platform.settings;
  const embeddings = model ? openEmbeddings(platform, model) : undefined;
  const corpora = new WeakMap<Library, Prepared>();
  const queue = new PQueue({ concurrency: 1 });
  let index: LoreIndex | undefined;

  async function openIndex(): Promise<LoreIndex> {
    if (!qdrantUrl) return openEmbeddedIndex();
    const { openQdrantIndex } = await import('./qdrant-index.ts');
    return openQdrantIndex(qdrantUrl, qdrantApiKey, (await platform.db.installation.findFirstOrThrow()).id);
  }

  const ready = (library: Library, watcher?: Watcher): Promise<[LoreIndex, Prepared]> =>
    queue.add(async () => {
      const { passages } = library;
      const corpus = corpora.get(library) ?? {
        passages,
        model,
        neighbours: neighboursOf(passages),
        vectors: (await embeddings?.ofPassages(passages.map(indexedText), watcher)) ?? [],
      };
      corpora.set(library, corpus);
      index ??= await openIndex();
      return [index, corpus];
    });

  return {
    async prepare(library, afresh, watcher) {
      const [index, corpus] = await ready(library, watcher);
      watcher?.report({ message: 'Indexing' });
      await index.update(corpus, afresh);
    },
    async find(library, queries, options) {
      const { mode = 'hybrid', scope, limit } = options;
      if (mode === 'dense' && !embeddings) {
        throw new Failure('NO_EMBEDDING_MODEL', 'Dense search needs a model: set WORLDFORGE_EMBEDDING_MODEL.');
      }
      const texts = queries.map((query) => [...query.slice(0, LIMITS.queryCharacters)].join('').trim());
      const asked = [...new Set(texts)].filter((text) => text && library.passages.length > 0);
      if (asked.length === 0) return queries.map(() => []);
      const [index, corpus] = await ready(library);
      const vectors = mode === 'keyword' ? [] : ((await embeddings?.ofQueries(asked)) ?? []);
      const terms = asked.map((text) => queryTerms(text, library.languages));
      const parts = terms.map((words, at) => ({ terms: mode === 'dense' ? undefined : words, vector: vectors[at] }));
      const hits = await index.search(corpus, parts, scope, Math.max(CANDIDATES, limit * SPARE));
      const answers = new Map(
        terms.map((words, at) => {
          const best = withNeighbours(hits[at] ?? [], corpus.neighbours)
            .slice(0, limit * SPARE)
            .filter(({ id }) => !isFoundByHiddenWords(library.byId.get(id), options.shown.get(id), words));
          return [asked[at], withinBudget(best, options)];
        }),
      );
      return texts.map((text) => answers.get(text) ?? []);
    },
  };
}
