import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Canon } from '../../domain/canon/truth.ts';
import type { Glossary, Passage } from '../../domain/world/glossary.ts';
import type { Job } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { boilerplateOf } from './boilerplate.ts';
import { headingOf, type StoredPassage } from './document.ts';
import { glossaryOf } from './glossary/glossary.ts';
import { type Library, loadLibrary, loreVersion, selectSources } from './library.ts';
import { type PlayerLore, playerLore } from './player-lore.ts';
import { type Found, openSearch, type SearchOptions } from './search/search.ts';

/** Everything in it is safe for players, except what `factionsNamedIn` returns. */
export interface WriterLore {
  readonly glossary: Glossary;
  /** For each query, a few passages within a token budget, best first. */
  retrieve(queries: readonly string[]): Promise<Passage[][]>;
  /** The factions that a statement names, secret ones included. */
  factionsNamedIn(statement: string): string[];
  /** Whether public lore holds this name, in any case. */
  mentions(name: string): boolean;
}

export interface Selection {
  /** Sources, or folders of them. Default: all. */
  readonly sourceNames: readonly string[] | undefined;
  readonly canon: Canon;
}

/** With `secrets`, the lore whole. Without, exactly what a writer is given. */
export type View = Selection & { readonly secrets: boolean };

export interface Lore {
  forWriter(selection: Selection): Promise<WriterLore>;
  search(
    queries: readonly string[],
    view: View,
    options: Pick<SearchOptions, 'limit' | 'tokens' | 'mode'>,
  ): Promise<Found[][]>;
  glossary(view: View): Promise<Glossary>;
  /** Starts a job that embeds what is new and updates the index, or with `afresh` rebuilds it. */
  index(by: string, afresh: boolean): Promise<Job>;
}

const INDEX_JOB = 'index-lore';
const FOR_ONE_SUBJECT = { limit: 4, tokens: 700 };

const passageOf = (passage: StoredPassage): Passage => ({
  id: passage.id,
  sourceName: passage.sourceName,
  heading: headingOf(passage),
  text: passage.text,
});

export function openLore(platform: Platform): Lore {
  const { db, jobs } = platform;
  const search = openSearch(platform);
  const views = new LRUCache<string, PlayerLore & { excluded: Set<string> }>({ max: 4 });
  const queue = new PQueue({ concurrency: 1 });
  let cached: Library | undefined;

  const currentLibrary = (): Promise<Library> =>
    queue.add(async () => {
      if (cached?.version !== (await loreVersion(db))) cached = undefined;
      cached ??= await loadLibrary(db);
      return cached;
    });

  async function select({ sourceNames }: Selection): Promise<{ library: Library; sources: Set<string> | undefined }> {
    const library = await currentLibrary();
    return { library, sources: sourceNames && selectSources(library.sourceNames, sourceNames) };
  }

  async function forPlayers(selection: Selection) {
    const { library, sources } = await select(selection);
    const secrets = selection.canon.truths.filter(({ secret }) => secret);
    const key = JSON.stringify([library.version, selection.sourceNames, secrets]);
    let view = views.get(key);
    if (!view) {
      const lore = playerLore(library.passages, sources, secrets);
      const left = library.passages.filter(
        ({ id, secret, sourceName }) => !secret && !lore.shown.has(id) && (sources?.has(sourceName) ?? true),
      );
      view = { ...lore, excluded: new Set(left.map(({ id }) => id)) };
      views.set(key, view);
    }
    const { shown, excluded, withoutHiddenNames } = view;
    const find = (queries: readonly string[], options: Parameters<Lore['search']>[2]): Promise<Found[][]> =>
      search.find(library, queries.map(withoutHiddenNames), {
        ...options,
        shown,
        scope: { sources, secrets: false, excluded },
      });
    return { ...view, library, find };
  }

  jobs.define(INDEX_JOB, z.object({ afresh: z.boolean() }), async ({ afresh }, job) => {
    const library = await currentLibrary();
    await search.prepare(library, afresh, job);
    return { passages: library.passages.length };
  });

  return {
    async forWriter(selection) {
      if ((await currentLibrary()).passages.length === 0) {
        throw new Failure('NO_LORE', 'There is no lore to write from: import some first.', {
          remedy: { action: 'IMPORT_LORE' },
        });
      }
      const { glossary, factionsNamedIn, mentions, shown, find } = await forPlayers(selection);
      if (shown.size === 0 && glossary.length === 0) {
        throw new Failure('NO_LORE', 'All the chosen lore is secret: import more, or mark some of it public.', {
          remedy: { action: 'REVIEW_LORE' },
        });
      }
      const retrieve = async (queries: readonly string[]): Promise<Passage[][]> =>
        (await find(queries, FOR_ONE_SUBJECT)).map((found) => found.map(({ passage }) => passageOf(passage)));
      return { glossary, factionsNamedIn, mentions, retrieve };
    },
    async search(queries, view, options) {
      if (!view.secrets) return (await forPlayers(view)).find(queries, options);
      const { library, sources } = await select(view);
      return search.find(library, queries, { ...options, shown: library.byId, scope: { sources, secrets: true } });
    },
    async glossary(view) {
      if (!view.secrets) return (await forPlayers(view)).glossary;
      const { library, sources } = await select(view);
      const chosen = library.passages.filter(({ sourceName }) => sources?.has(sourceName) ?? true);
      return glossaryOf(chosen, boilerplateOf(library.passages));
    },
    index: (by, afresh) => jobs.enqueue(INDEX_JOB, { afresh }, { by }),
  };
}
