import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeLore } from './library.ts';
import { LIMITS, unreadable } from './limits.ts';
import { readSource } from './read-source.ts';
import { passageSecrecy, sourceSecrecy } from './secrecy.ts';
import { type Ready, storeSources } from './store-sources.ts';

export interface LoreFile {
  /** A relative path with "/" between folders. It names the source, and is never opened. */
  readonly name: string;
  /** Where the importer keeps it. A source of this origin is the same file, under whatever name. */
  readonly origin?: string | null;
  readonly bytes: Uint8Array;
}

export interface ImportedFile {
  readonly name: string;
  readonly outcome: 'ADDED' | 'REPLACED' | 'UNCHANGED' | 'EMPTY' | 'FAILED';
  /** The cause and the fix, when it failed. */
  readonly problem: string | null;
  readonly passages: number;
  /** Why the whole source is secret. */
  readonly secretBecause: string | null;
  /** Why some passages of a public source are. */
  readonly secretParts: readonly string[];
}

/** Raise it when a reader changes, so that importing an unchanged file reads it again. */
const READER_REVISION = 3;
const PASSAGES_PER_COMMIT = 2000;

function sourceName(given: string): string {
  const parts = given
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.');
  const name = parts.join('/');
  if (name === '' || name.length > LIMITS.nameCharacters || parts.includes('..') || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw unreadable(`its name must be a relative path of at most ${LIMITS.nameCharacters} characters, without ".."`);
  }
  return name;
}

/** Adds or replaces sources. A file that cannot be read is reported and changes nothing, and the rest still import. */
export async function importLore({ db, now }: Platform, files: readonly LoreFile[]): Promise<ImportedFile[]> {
  if (files.length > LIMITS.filesPerCall) {
    throw new Failure('TOO_MANY_FILES', `One call takes ${LIMITS.filesPerCall} files: send the rest in further calls.`);
  }
  const hashed = files.map((file) => ({
    ...file,
    hash: createHash('sha256').update(`${READER_REVISION}`).update(file.bytes).digest('hex'),
  }));
  const known = await db.loreSource.findMany({
    where: { removed: false },
    select: { name: true, hash: true, origin: true },
  });
  const origins = new Map(known.map(({ name, origin }) => [name, origin]));
  const hashes = new Map(known.map(({ name, hash }) => [name, hash]));
  const outcomes: Pick<ImportedFile, 'name' | 'outcome' | 'problem'>[] = [];
  let batch: Ready[] = [];
  const commit = async (): Promise<void> => {
    if (batch.length > 0) await changeLore(db, (tx) => storeSources(tx, batch, now()));
    batch = [];
  };

  for (const { name: given, origin = null, bytes, hash } of hashed) {
    try {
      const name = sourceName(given);
      if (outcomes.some((other) => other.name === name)) throw unreadable('it is given twice; rename one of the two');
      if (origin && /[\0\p{Cs}]/u.test(origin)) throw unreadable('its origin is not a path; leave it out');
      const unchanged = hashes.get(name) === hash;
      const source = unchanged && (!origin || origin === origins.get(name)) ? undefined : await readSource(name, bytes);
      if (source && (source.chunks.length > 0 || hashes.has(name)))
        batch.push({ ...source, name, hash, origin: origin ?? origins.get(name) ?? null });
      const outcome =
        !source || unchanged
          ? 'UNCHANGED'
          : source.chunks.length === 0
            ? 'EMPTY'
            : hashes.has(name)
              ? 'REPLACED'
              : 'ADDED';
      outcomes.push({ name, outcome, problem: null });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      outcomes.push({ name: given, outcome: 'FAILED', problem: error.message });
    }
    await (batch.reduce((sum, { chunks }) => sum + chunks.length, 0) >= PASSAGES_PER_COMMIT
      ? commit()
      : setImmediate());
  }
  await commit();

  const sources = await db.loreSource.findMany({
    where: { name: { in: outcomes.filter(({ problem }) => !problem).map(({ name }) => name) } },
    include: {
      passages: {
        where: { current: true },
        select: { markedSecret: true, chosenSecret: true },
        orderBy: { position: 'asc' },
      },
    },
  });
  return outcomes.map((outcome) => {
    const source = outcome.problem ? undefined : sources.find(({ name }) => name === outcome.name);
    const secretBecause = source ? sourceSecrecy(source) : null;
    const parts =
      source && !secretBecause ? source.passages.flatMap((passage) => passageSecrecy(passage, source) ?? []) : [];
    return { ...outcome, passages: source?.passages.length ?? 0, secretBecause, secretParts: [...new Set(parts)] };
  });
}
