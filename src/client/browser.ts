import { createStore, del, get, keys, set } from 'idb-keyval';
import type { CacheStore } from './cache.ts';
import { ContentClient } from './client.ts';
import type { ReadFile } from './content-package.ts';
import { bodyOf, download, folderUrl } from './download.ts';
import type { ClientOptions } from './options.ts';

export * from './index.ts';

function indexedDbCache(name = 'worldforge'): CacheStore {
  const store = createStore(name, 'packages');
  return {
    read: async (key) => get<Uint8Array>(key, store),
    write: async (key, bytes) => set(key, bytes, store),
    remove: async (key) => del(key, store),
    keys: async () => keys<string>(store),
  };
}

function urlReader(folder: string | URL, timeoutMs: number): ReadFile {
  // Each build puts other bytes under the same names, so the browser must ask whether its copy is still right.
  const options = { limit: Number.POSITIVE_INFINITY, timeoutMs, cache: 'no-cache' } as const;
  return async (name) => bodyOf(await download(new URL(name, folderUrl(folder)), options));
}

/** Resolves with the best package there is: the host's, the cached one or the bundled one. */
export function startClient(options: ClientOptions): Promise<ContentClient> {
  const { WebSocket } = globalThis;
  return ContentClient.start(options, { openCache: indexedDbCache, openBundle: urlReader, WebSocket });
}
