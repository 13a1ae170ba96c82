import { digest } from '../algorithms/random/digest.ts';
import type { Manifest } from '../domain/format/manifest.ts';
import type { ContentPackage } from './content-package.ts';
import { type ListedFile, MANIFEST, matches, parseManifest } from './verify.ts';

/** Where the cache keeps its bytes. Keys are plain file names. */
export interface CacheStore {
  read(key: string): Promise<Uint8Array | undefined>;
  /** Replaces the value whole or not at all. */
  write(key: string, bytes: Uint8Array): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

export interface PackageCache {
  /** The world that this address served last. */
  lastWorld(): Promise<string | undefined>;
  rememberWorld(worldId: string): Promise<void>;
  manifest(worldId: string): Promise<Manifest | undefined>;
  file(worldId: string, file: ListedFile): Promise<Uint8Array | undefined>;
  save(content: ContentPackage): Promise<void>;
}

/**
 * Keeps one package for each world of a channel. Files are stored under their hash and the manifest is written after
 * them, so a process that dies at any point leaves the old package or the new one. No key comes from a server's text.
 */
export function packageCache(store: CacheStore, channel: string, address: string): PackageCache {
  const prefixOf = (worldId: string): string => `${channel}.${digest(worldId)}.`;
  const addressKey = `${channel}.${digest(address)}-world`;
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

  return {
    async lastWorld() {
      const bytes = await store.read(addressKey);
      return bytes && new TextDecoder().decode(bytes);
    },
    rememberWorld: (worldId) => store.write(addressKey, encode(worldId)),
    async manifest(worldId) {
      const bytes = await store.read(prefixOf(worldId) + MANIFEST);
      return bytes && parseManifest(bytes);
    },
    file: (worldId, file) => store.read(prefixOf(worldId) + file.sha256),
    async save({ manifest, file: bytesOf }) {
      const prefix = prefixOf(manifest.worldId);
      await Promise.all(
        manifest.files.map(async (file) => {
          const key = prefix + file.sha256;
          if (!matches(file, await store.read(key))) await store.write(key, bytesOf(file.name) as Uint8Array);
        }),
      );
      await store.write(prefix + MANIFEST, encode(JSON.stringify(manifest)));

      const kept = new Set([MANIFEST, ...manifest.files.map((file) => file.sha256)]);
      for (const key of await store.keys()) {
        if (key.startsWith(prefix) && !kept.has(key.slice(prefix.length))) await store.remove(key);
      }
    },
  };
}
