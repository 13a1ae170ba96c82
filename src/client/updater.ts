import type { Manifest, VersionAnswer } from '../domain/format/manifest.ts';
import type { PackageCache } from './cache.ts';
import { assemble, type ContentPackage, type ReadFile } from './content-package.ts';
import type { Settings } from './options.ts';
import { Problem, problemFrom } from './problem.ts';
import type { Remote } from './remote.ts';
import { type ListedFile, MANIFEST, matches, parseManifest, requireClient } from './verify.ts';

/** `server` means that the host supplied the package, or confirmed that it is the newest. */
export type Source = 'server' | 'cache' | 'bundled';

export interface Held {
  readonly content: ContentPackage;
  readonly source: Source;
}

/** Finds the best package on the device, and then on the host. It decides nothing about when. */
export class Updater {
  /** The best package so far, whether or not the game has applied it. */
  newest: Held | undefined;
  /** The version that the host named last. */
  hostVersion = 0;

  readonly #settings: Settings;
  readonly #remote: Remote;
  readonly #cache: PackageCache;
  readonly #readBundled: ReadFile;
  readonly #report: (problem: Problem) => void;
  /** Verified files of an unfinished download, by hash, so that a bad connection still gets there in the end. */
  readonly #fetched = new Map<string, Uint8Array>();
  #bundled: Manifest | undefined;
  #searchedWorld: string | undefined;
  #rememberedWorld: string | undefined;

  constructor(
    settings: Settings,
    remote: Remote,
    cache: PackageCache,
    readBundled: ReadFile,
    report: (problem: Problem) => void,
  ) {
    this.#settings = settings;
    this.#remote = remote;
    this.#cache = cache;
    this.#readBundled = readBundled;
    this.#report = report;
  }

  async loadFromDevice(): Promise<void> {
    this.#bundled = await this.#fromBundle(async () => parseManifest(await this.#readBundled(MANIFEST)));
    this.#rememberedWorld = await this.#fromCache(() => this.#cache.lastWorld());
    this.newest = await this.#onDevice(this.#rememberedWorld);
  }

  /** Brings `newest` up to the host's package, or throws a Problem. */
  async update(): Promise<void> {
    const answer = await this.#remote.version();
    this.hostVersion = answer.version;
    const live = this.#settings.channel === 'live';
    if (live) await this.#enterWorld(answer.worldId);

    const held = this.newest?.content;
    if (live && held?.manifest.worldId === answer.worldId && held.manifest.version >= answer.version) {
      if (held.manifest.version > answer.version) {
        throw new Problem(
          'lower-version',
          `The host offers version ${answer.version}, below ${held.manifest.version}.`,
        );
      }
      return this.#accept(held);
    }

    requireClient(answer.requiredClientVersion, this.#settings.clientVersion);
    const manifest = await this.#remote.manifest(answer);
    if (held && JSON.stringify(manifest) === JSON.stringify(held.manifest)) return this.#accept(held);
    if (live && (manifest.worldId !== answer.worldId || manifest.version !== answer.version)) {
      throw new Problem('bad-answer', `${answer.manifestUrl} is not the manifest of version ${answer.version}.`);
    }
    requireClient(manifest.requiredClientVersion, this.#settings.clientVersion);

    const content = await this.#download(answer, manifest);
    await this.#save(content);
    return this.#accept(content);
  }

  /** The device may hold a later package of a world that the host has come back to. */
  async #enterWorld(worldId: string): Promise<void> {
    const { newest } = this;
    if (worldId === newest?.content.manifest.worldId || worldId === this.#searchedWorld) return;
    this.newest = (await this.#onDevice(worldId, { thatWorldOnly: true })) ?? newest;
  }

  async #onDevice(worldId: string | undefined, { thatWorldOnly = false } = {}): Promise<Held | undefined> {
    const bundled = this.#bundled;
    const world = worldId ?? bundled?.worldId;
    this.#searchedWorld = world;
    const cached = world === undefined ? undefined : await this.#fromCache(() => this.#cache.manifest(world));

    const loadCached = (): Promise<Held | undefined> =>
      this.#fromCache(async () => {
        if (!cached) return undefined;
        requireClient(cached.requiredClientVersion, this.#settings.clientVersion);
        return { source: 'cache', content: await assemble(cached, (file) => this.#cache.file(cached.worldId, file)) };
      });
    const loadBundled = (): Promise<Held | undefined> =>
      this.#fromBundle(async () => {
        if (!bundled || (thatWorldOnly && bundled.worldId !== world)) return undefined;
        return { source: 'bundled', content: await assemble(bundled, (file) => this.#readBundled(file.name)) };
      });

    // A new build of the game can bring a later package than the one that it finds in the cache.
    const bundleIsLater = bundled && cached && bundled.worldId === world && bundled.version > cached.version;
    return bundleIsLater && this.#settings.channel === 'live'
      ? ((await loadBundled()) ?? loadCached())
      : ((await loadCached()) ?? loadBundled());
  }

  async #download(answer: VersionAnswer, manifest: Manifest): Promise<ContentPackage> {
    for (const hash of this.#fetched.keys()) {
      if (!manifest.files.some((file) => file.sha256 === hash)) this.#fetched.delete(hash);
    }
    const obtain = async (file: ListedFile): Promise<Uint8Array> => {
      const inMemory = this.#fetched.get(file.sha256) ?? this.newest?.content.file(file.name);
      if (matches(file, inMemory)) return inMemory;
      const cached = await this.#cache.file(manifest.worldId, file).catch(() => undefined);
      if (matches(file, cached)) return cached;
      const bytes = await this.#remote.file(answer, file);
      this.#fetched.set(file.sha256, bytes);
      return bytes;
    };
    // One failure must not leave the other requests running into the next attempt.
    const files = new Map(manifest.files.map((file) => [file, obtain(file)]));
    await Promise.allSettled(files.values());
    const content = await assemble(manifest, async (file) => files.get(file));
    this.#fetched.clear();
    return content;
  }

  async #save(content: ContentPackage): Promise<void> {
    const { worldId, version } = content.manifest;
    const cached = await this.#cache.manifest(worldId).catch(() => undefined);
    // Another tab or copy of the game may have got further.
    if (this.#settings.channel === 'live' && cached && cached.version > version) return;
    await this.#toCache(() => this.#cache.save(content));
  }

  async #accept(content: ContentPackage): Promise<void> {
    const { worldId } = content.manifest;
    if (worldId !== this.#rememberedWorld) await this.#toCache(() => this.#cache.rememberWorld(worldId));
    this.#rememberedWorld = worldId;
    this.newest = { content, source: 'server' };
  }

  #fromCache<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
    return read().catch((cause) => {
      const tooOld = cause instanceof Problem && cause.code === 'client-too-old';
      return void this.#report(tooOld ? cause : problemFrom('corrupt-cache', 'The cache cannot be used', cause));
    });
  }

  #toCache(write: () => Promise<void>): Promise<void> {
    return write().catch((cause) => this.#report(problemFrom('unwritable-cache', 'The cache was not saved', cause)));
  }

  #fromBundle<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
    const doing = 'The bundled package cannot be used (write it with `worldforge package bundle`)';
    return read().catch((cause) => void this.#report(problemFrom('bad-bundle', doing, cause)));
  }
}
