import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { Failure } from '../failure.ts';

export const FORMAT = 'worldforge-backup';
/** Rises when the layout of the file changes. The tables' own layout is named by the header's migrations. */
export const FORMAT_VERSION = 1;

const HEAD_BYTES = 4096;

const labelSchema = z.object({ format: z.literal(FORMAT), formatVersion: z.int() });

const headerSchema = labelSchema.extend({
  worldId: z.string(),
  /** The highest version that is used up. After a restore, no package need have it. */
  packageVersion: z.int(),
  /** The version that games are given, if any. Backups from earlier releases do not say. */
  servedVersion: z.int().optional(),
  takenAt: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  tables: z.array(z.string()),
});
export type Header = z.infer<typeof headerSchema>;

/** After the header: a table's name and then its rows, each as PostgreSQL writes a record; and last, their number. */
const entrySchema = z.union([z.string(), z.object({ table: z.string() }), z.object({ rows: z.int() })]);
export type Entry = z.infer<typeof entrySchema>;

/** One line of JSON. Some readers of lines also break at the two Unicode separators. */
export const encodeLine = (value: Header | Entry): string =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

export function damaged(file: string, cause?: unknown): Failure {
  const message = `${file} is damaged, cut short or no World Forge backup: use a whole file from "worldforge backup".`;
  return new Failure('BAD_BACKUP', message, { cause });
}

/** A browser may have gunzipped the file, or an archiving job gzipped it again. */
async function openUnpacked(file: string): Promise<Readable> {
  let head = await buffer(createReadStream(file, { end: HEAD_BYTES }));
  let layers = 0;
  for (; layers < 2 && head[0] === 0x1f && head[1] === 0x8b; layers += 1) {
    head = gunzipSync(head.subarray(0, HEAD_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
  }
  let input: Readable = createReadStream(file);
  while (layers--) input = pipeline(input, createGunzip(), () => {});
  return input;
}

async function* readLines<T>(file: string, read: (value: unknown, index: number) => T): AsyncGenerator<T> {
  let input: Readable | undefined;
  let index = 0;
  try {
    input = await openUnpacked(file);
    for await (const line of createInterface({ input })) if (line.trim()) yield read(JSON.parse(line), index++);
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (code === 'EISDIR') throw new Failure('UNREADABLE_FILE', `${file} is a folder: name the backup's file.`);
    if (syscall) throw new Failure('UNREADABLE_FILE', `${file} cannot be read (${code}): check its path.`, { cause });
    throw damaged(file, cause);
  } finally {
    input?.on('error', () => {}).destroy();
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const first of readLines(file, (value) => value)) {
    const formatVersion = labelSchema.safeParse(first).data?.formatVersion ?? 0;
    if (formatVersion > FORMAT_VERSION) {
      const message = `${file} is a backup of format ${formatVersion}, from a newer World Forge: restore it with that version.`;
      throw new Failure('DATA_FROM_OTHER_VERSION', message);
    }
    const { data } = headerSchema.safeParse(first);
    if (data) return data;
    break;
  }
  throw damaged(file);
}

export async function* readEntries(file: string): AsyncGenerator<Entry> {
  for await (const entry of readLines(file, (value, index) => (index ? entrySchema.parse(value) : undefined))) {
    if (entry !== undefined) yield entry;
  }
}
