import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import type { CacheStore } from './cache.ts';
import { ContentClient } from './client.ts';
import type { ReadFile } from './content-package.ts';
import type { ClientOptions } from './options.ts';

export * from './index.ts';

export function folderCache(folder = '.worldforge-cache'): CacheStore {
  return {
    read: (key) =>
      readFile(join(folder, key)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return undefined;
        throw error;
      }),
    async write(key, bytes) {
      const draft = join(folder, `${key}.${randomUUID()}.tmp`);
      await mkdir(folder, { recursive: true });
      await writeFile(draft, bytes, { flush: true });
      await rename(draft, join(folder, key));
    },
    remove: (key) => rm(join(folder, key), { force: true }),
    keys: () => readdir(folder),
  };
}

export function folderReader(folder: string | URL): ReadFile {
  return (name) => readFile(join(typeof folder === 'string' ? folder : fileURLToPath(folder), name));
}

/** Resolves with the best package there is: the host's, the cached one or the bundled one. */
export function startClient(options: ClientOptions): Promise<ContentClient> {
  return ContentClient.start(options, { openCache: folderCache, openBundle: folderReader, WebSocket });
}
