import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { LorePassage, Transaction } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import type { Platform } from '../platform/platform.ts';
import type { Chunk } from './chunk.ts';
import { changeLore } from './library.ts';
import { LIMITS, unreadable } from './limits.ts';
import { type ReadSource, readSource } from './read-source.ts';
import { passageSecrecy, sourceSecrecy } from './secrecy.ts';

export interface LoreFile {
  /** A relative path with "/" between folders. It names the source, and is never opened. */
  readonly name: string;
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
const READER_REVISION = 1;
const PASSAGES_PER_COMMIT = 2000;

type Ready = ReadSource & { readonly name: string; readonly hash: string };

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

/** A passage that an author made secret stays so when it is edited, although it is then a new passage. */
function inheritsSecrecy({ headings, text }: Chunk, replaced: readonly LorePassage[]): boolean {
  const lines = new Set(text.split('\n'));
  return replaced.some(
    (old) => old.headings.join('\n') === headings.join('\n') || old.text.split('\n').some((line) => lines.has(line)),
  );
}

async function store(tx: Transaction, batch: readonly Ready[], importedAt: Date): Promise<void> {
  const names = batch.map(({ name }) => name);
  const related = await tx.loreSource.findMany({
    where: {
      OR: [
        { name: { in: names } },
        {
          hash: { in: batch.map(({ hash }) => hash) },
          OR: [{ chosenSecret: true }, { passages: { some: { chosenSecret: true } } }],
        },
      ],
    },
  });
  const stored = await tx.lorePassage.findMany({ where: { sourceName: { in: related.map(({ name }) => name) } } });
  const byId = new Map(stored.map((passage) => [passage.id, passage]));
  const kept = new Set(batch.flatMap(({ chunks }) => chunks.map(({ id }) => id)));
  const sources = [];
  const passages = [];

  for (const { chunks, ...source } of batch) {
    // A file that was only moved or renamed keeps the secrets chosen for it.
    const earlier = related.filter(({ name, hash }) => name === source.name || hash === source.hash);
    const replaced = stored.filter(
      (old) =>
        old.chosenSecret &&
        old.current &&
        !(kept.has(old.id) && old.sourceName === source.name) &&
        earlier.some(({ name }) => name === old.sourceName),
    );
    const data = { ...source, importedAt, removed: chunks.length === 0 };
    const before = earlier.find(({ name }) => name === source.name);
    if (before) {
      // A choice to make it public was made about the old mark, and does not answer a new one.
      const chosenSecret =
        before.markedSecret === source.markedSecret ? before.chosenSecret : before.chosenSecret || null;
      await tx.loreSource.update({ where: { name: source.name }, data: { ...data, chosenSecret } });
    } else if (chunks.length > 0)
      sources.push({ ...data, chosenSecret: earlier.some(({ chosenSecret }) => chosenSecret) || null });

    for (const [position, chunk] of chunks.entries()) {
      const old = byId.get(chunk.id);
      const { markedSecret } = chunk;
      const inherited = inheritsSecrecy(chunk, replaced) || null;
      if (!old) passages.push({ ...chunk, position, sourceName: source.name, chosenSecret: inherited });
      else if (
        !old.current ||
        old.position !== position ||
        old.markedSecret !== markedSecret ||
        JSON.stringify(old.links, ['target', 'label']) !== JSON.stringify(chunk.links)
      ) {
        const chosenSecret =
          (!old.current && inherited) ||
          (old.markedSecret === markedSecret ? old.chosenSecret : old.chosenSecret || null);
        await tx.lorePassage.update({
          where: { id: old.id },
          data: { current: true, position, markedSecret, chosenSecret, links: chunk.links },
        });
      }
    }
  }
  await tx.loreSource.createMany({ data: sources });
  await tx.lorePassage.createMany({ data: passages });
  const retired = stored.filter(
    ({ id, current, sourceName }) => current && !kept.has(id) && names.includes(sourceName),
  );
  if (retired.length > 0)
    await tx.lorePassage.updateMany({ where: { id: { in: retired.map(({ id }) => id) } }, data: { current: false } });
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
  const known = await db.loreSource.findMany({ where: { removed: false }, select: { name: true, hash: true } });
  const hashes = new Map(known.map(({ name, hash }) => [name, hash]));
  const outcomes: Pick<ImportedFile, 'name' | 'outcome' | 'problem'>[] = [];
  let batch: Ready[] = [];
  const commit = async (): Promise<void> => {
    if (batch.length > 0) await changeLore(db, (tx) => store(tx, batch, now()));
    batch = [];
  };

  for (const { name: given, bytes, hash } of hashed) {
    try {
      const name = sourceName(given);
      if (outcomes.some((other) => other.name === name)) throw unreadable('it is given twice; rename one of the two');
      const source = hashes.get(name) === hash ? undefined : await readSource(name, bytes);
      if (source && (source.chunks.length > 0 || hashes.has(name))) batch.push({ ...source, name, hash });
      const outcome = !source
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
