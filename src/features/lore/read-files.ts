import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { LIMITS, unreadable } from './limits.ts';
import { type ReadSource, readSource } from './read-source.ts';

export interface LoreFile {
  /** A relative path with "/" between folders. It names the source, and is never opened. */
  readonly name: string;
  /** Where the importer keeps it. A source of this origin is the same file, under whatever name. */
  readonly origin?: string | null;
  readonly bytes: Uint8Array;
}

/** A file on its way into the lore. It is plain data, so that it can wait in the database. */
export interface ReadFile {
  readonly name: string;
  readonly origin: string | null;
  readonly hash: string;
  /** What its hash was under each earlier revision of the readers. */
  readonly earlierHashes: readonly string[];
  /** Null if it failed, or if the source of its name is this very file. */
  readonly read: ReadSource | null;
  readonly problem: string | null;
}

/** Raise it when a reader changes, so that importing an unchanged file reads it again. */
const READER_REVISION = 3;

const hashOf = (revision: number, bytes: Uint8Array): string =>
  createHash('sha256').update(`${revision}`).update(bytes).digest('hex');

export const tidyPath = (given: string): string =>
  given
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.')
    .join('/');

function sourceName(given: string): string {
  const name = tidyPath(given);
  if (name === '' || name.length > LIMITS.nameCharacters || /(^|\/)\.\.(\/|$)|[\p{Cc}\p{Cs}]/u.test(name)) {
    throw unreadable(`its name must be a relative path of at most ${LIMITS.nameCharacters} characters, without ".."`);
  }
  return name;
}

/** A file that cannot be read comes back with its problem. */
export async function readFiles(db: Database, files: readonly LoreFile[]): Promise<ReadFile[]> {
  if (files.length > LIMITS.filesPerCall) {
    throw new Failure('TOO_MANY_FILES', `One call takes ${LIMITS.filesPerCall} files: send the rest in further calls.`);
  }
  const known = await db.loreSource.findMany({ where: { removed: false }, select: { name: true, hash: true } });
  const hashes = new Map(known.map(({ name, hash }) => [name, hash]));
  const results: ReadFile[] = [];
  for (const { name: given, origin = null, bytes } of files) {
    const hash = hashOf(READER_REVISION, bytes);
    try {
      const name = sourceName(given);
      if (origin && /[\0\p{Cs}]/u.test(origin)) throw unreadable('its origin is not a path; leave it out');
      const read = hashes.get(name) === hash ? null : await readSource(name, bytes);
      const earlierHashes = Array.from({ length: read ? READER_REVISION - 1 : 0 }, (_, at) => hashOf(at + 1, bytes));
      results.push({ name, origin, hash, earlierHashes, read, problem: null });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      results.push({ name: given, origin: null, hash, earlierHashes: [], read: null, problem: error.message });
    }
    await setImmediate();
  }
  return results;
}
