import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { groupBy } from '../../domain/world/groups.ts';
import type { Database } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { withoutIds } from './document.ts';
import { roomOfOneCall } from './exports/archive.ts';
import type { ExportFile } from './exports/export-file.ts';
import { isFromKanka, linkKanka } from './exports/kanka.ts';
import { isFromNotion, linkNotion } from './exports/notion.ts';
import { openArchive } from './exports/open-archive.ts';
import { isArchive } from './formats/format.ts';
import { LIMITS, unreadable } from './limits.ts';
import { readSource, readSourceSchema } from './read-source.ts';

export interface LoreFile {
  /** A relative path with "/" between folders. It names the source, and is never opened. */
  readonly name: string;
  /** Where the importer keeps it. A source of this origin is the same file, under whatever name. */
  readonly origin?: string | null;
  readonly bytes: Uint8Array;
}

const arrivingSchema = z.object({
  name: z.string(),
  origin: z.string().nullable(),
  problem: z.string().nullable(),
  /** The folders that its zip held whole. Only a zip's first file has them. */
  folders: z.array(z.string()).readonly().optional(),
});

/** A file on its way into the lore. It is plain data, so that it can wait in the database. */
export const readFileSchema = arrivingSchema.extend({
  hash: z.string(),
  /** What its hash was under each earlier revision of the readers. */
  earlierHashes: z.array(z.string()),
  /** Null if it failed, or if the source of its name is this very file. */
  read: readSourceSchema.nullable(),
  /** It lay in a zip or is one, and is no lore. */
  skipped: z.boolean().optional(),
});
export type ReadFile = z.infer<typeof readFileSchema>;

/** A file of an export, which can be read only once all the others have come. */
export const waitingFileSchema = arrivingSchema.extend({ base64: z.string(), zipped: z.boolean() });
export type WaitingFile = z.infer<typeof waitingFileSchema>;

/** Raise it when a reader changes, so that importing an unchanged file reads it again. */
const READER_REVISION = 6;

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

const unread = (name: string, problem: string | null, hash = ''): ReadFile => ({
  name,
  origin: null,
  hash,
  earlierHashes: [],
  read: null,
  problem,
});

const problemOf = (error: unknown): string => {
  if (error instanceof Failure) return error.message;
  throw error;
};

async function knownHashes(db: Database): Promise<Map<string, string>> {
  const known = await db.loreSource.findMany({ where: { removed: false }, select: { name: true, hash: true } });
  return new Map(known.map(({ name, hash }) => [name, hash]));
}

async function readFile(
  { name: given, origin = null, bytes, told }: LoreFile & ExportFile,
  hashes: ReadonlyMap<string, string>,
): Promise<ReadFile> {
  await setImmediate();
  const hash = hashOf(READER_REVISION, told ? Buffer.concat([bytes, Buffer.from(JSON.stringify(told))]) : bytes);
  try {
    const name = sourceName(given);
    if (origin && /[\0\p{Cs}]/u.test(origin)) throw unreadable('its origin is not a path; leave it out');
    const read = hashes.get(name) === hash ? null : await readSource(name, bytes, told);
    const earlierHashes = Array.from({ length: read ? READER_REVISION - 1 : 0 }, (_, at) => hashOf(at + 1, bytes));
    return { name, origin, hash, earlierHashes, read, problem: null };
  } catch (error) {
    return unread(given, problemOf(error), hash);
  }
}

/** A file that cannot be read comes back with its problem, and a zip as its files. */
export async function readFiles(db: Database, files: readonly LoreFile[]): Promise<(ReadFile | WaitingFile)[]> {
  if (files.length > LIMITS.filesPerCall) {
    throw new Failure('TOO_MANY_FILES', `One call takes ${LIMITS.filesPerCall} files: send the rest in further calls.`);
  }
  const hashes = await knownHashes(db);
  const room = roomOfOneCall();
  const take = async (file: LoreFile, zipped: boolean): Promise<ReadFile | WaitingFile> => {
    const [name, origin] = [tidyPath(file.name), file.origin ?? null];
    const isLinked = isFromNotion(name) || isFromKanka(name) || /(^|\/)index\.(html|md)$/.test(name);
    return isLinked && file.bytes.length <= LIMITS.fileBytes && !/[\0\p{Cs}]/u.test(`${name}${origin}`)
      ? { name, origin, problem: null, zipped, base64: Buffer.from(file.bytes).toString('base64') }
      : readFile(file, hashes);
  };
  async function takeZip({ name, bytes }: LoreFile): Promise<(ReadFile | WaitingFile)[]> {
    const opened = await openArchive(sourceName(name), bytes, room);
    if (!opened) return [{ ...unread(name, null), skipped: true }];
    if (opened.files.size + opened.problems.size === 0) throw unreadable('it holds no notes, documents or tables');
    const inside = [];
    for (const [path, content] of opened.files) inside.push(await take({ name: path, bytes: content }, true));
    return [
      ...inside.map((file, at) => (at === 0 ? { ...file, folders: opened.folders } : file)),
      ...[...opened.problems].map(([path, problem]) => unread(path, problem)),
      ...opened.skipped.map((path) => ({ ...unread(withoutIds(path), null), skipped: true })),
    ];
  }
  const results: (ReadFile | WaitingFile)[][] = [];
  for (const file of files) {
    if (!isArchive(file.name)) results.push([await take(file, false)]);
    else results.push(await takeZip(file).catch((error: unknown) => [unread(file.name, problemOf(error))]));
  }
  return results.flat();
}

/** Reads the files of exports, now that each can be told what the others say of it. */
export async function readWaiting(db: Database, files: readonly (ReadFile | WaitingFile)[]): Promise<ReadFile[]> {
  const waiting = files.filter((file) => 'base64' in file);
  const hashes = waiting.length > 0 ? await knownHashes(db) : new Map<string, string>();
  const linked: (WaitingFile & ExportFile)[] = linkKanka(
    await linkNotion(waiting.map((file) => ({ ...file, bytes: Buffer.from(file.base64, 'base64') }))),
  );
  const namesakes = groupBy(
    linked.filter(({ told }) => !told?.leftOut),
    ({ name }) => withoutIds(name),
  );
  const results: ReadFile[] = [];
  let next = 0;
  for (const file of files) {
    const one = 'base64' in file ? linked[next++] : undefined;
    if (!('base64' in file)) results.push(file);
    else if (one) {
      // A file of a zip has no name yet that anyone knows it by, so it keeps its id only to tell it from a namesake.
      const isAlone = !one.told?.leftOut && namesakes.get(withoutIds(one.name))?.length === 1;
      const name = one.zipped && isAlone ? withoutIds(one.name) : one.name;
      results.push({ ...(await readFile({ ...one, name }, hashes)), folders: one.folders });
    }
  }
  return results;
}
