import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import writeFileAtomic from 'write-file-atomic';
import type { z } from 'zod';
import {
  type Manifest,
  manifestSchema,
  type VersionAnswer,
  versionAnswerSchema,
} from '../../domain/format/manifest.ts';
import { upTo } from '../../domain/world/cache-limit.ts';
import { PATIENTLY, whenLetGo } from '../../platform/held-files.js';
import { MANIFEST, sha256Of } from './manifest.ts';

export const LATEST = 'latest.json';

const PACKAGE_NAME = /^Season\d+_Week\d+(_r\d+)?$/;
/** A file's times are coarse, so one that has just changed may change again and keep them. */
const SETTLED_MS = 2000;

/** For `catch`: what is not there is undefined. What is there and cannot be read is still an error. */
export function absent(error: NodeJS.ErrnoException): undefined {
  if (!['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code ?? '')) throw error;
  return undefined;
}

/** Undefined for a file that is missing, or is not what it should be. */
export async function readJson<T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await readFile(file, 'utf8').catch(absent);
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** What the folder says is the newest package, if it has any. */
export const readLatest = (folder: string): Promise<VersionAnswer | undefined> =>
  readJson(join(folder, LATEST), versionAnswerSchema);

export const readManifest = (folder: string, name: string): Promise<Manifest | undefined> =>
  readJson(join(folder, name, MANIFEST), manifestSchema);

/** Whatever is named like a package. All else in the folder is the team's own. */
export async function listPackages(folder: string): Promise<string[]> {
  return ((await readdir(folder).catch(absent)) ?? []).filter((name) => PACKAGE_NAME.test(name));
}

const hashes = new LRUCache<string, { stamp: string; sha256: string }>(upTo(50_000));

/** Undefined if the file is not there. It is read only if it has been touched since this process last did. */
export async function hashFile(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(absent);
  if (!found?.isFile()) return undefined;
  const stamp = [found.ino, found.size, found.mtimeMs, found.ctimeMs].join();
  const known = hashes.get(file);
  if (known?.stamp === stamp) return known.sha256;
  const settled = Date.now() - found.ctimeMs > SETTLED_MS;
  const bytes = await readFile(file).catch(absent);
  const sha256 = bytes && sha256Of(bytes);
  if (sha256 && settled) hashes.set(file, { stamp, sha256 });
  return sha256;
}

export async function replaceFile(folder: string, name: string, bytes: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true });
  await whenLetGo(() => writeFileAtomic(join(folder, name), bytes));
}

const partialOf = (folder: string, name: string): string => join(folder, `.${name}.partial`);

/** Takes out the package's own files. Any other file keeps its folder there. */
export async function removePackage(folder: string, name: string, files: readonly string[]): Promise<void> {
  await rm(partialOf(folder, name), PATIENTLY);
  for (const file of files) await rm(join(folder, name, file), PATIENTLY);
  if ((await readdir(join(folder, name)).catch(absent))?.length === 0) await rmdir(join(folder, name));
}

/** A new package appears whole or not at all. In one that is there, each file is replaced whole. */
export async function writePackage(folder: string, name: string, files: ReadonlyMap<string, Buffer>): Promise<void> {
  const [partial, target] = [partialOf(folder, name), join(folder, name)];
  await rm(partial, PATIENTLY);
  await mkdir(partial, { recursive: true });
  try {
    const writes = [...files].map(([file, bytes]) => writeFile(join(partial, file), bytes, { flush: true }));
    // None may still be writing when the folder is cleared away.
    await Promise.allSettled(writes);
    await Promise.all(writes);
    const moves = existsSync(target) ? files.keys() : [''];
    for (const file of moves) await whenLetGo(() => rename(join(partial, file), join(target, file)));
  } finally {
    await rm(partial, PATIENTLY);
  }
}
