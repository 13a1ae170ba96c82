import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { Failure } from '../../../platform/failure.ts';
import { formatOf, isArchive } from '../formats/format.ts';
import { ARCHIVE_TOO_LARGE, DAMAGED, LIMITS, TOO_LARGE, unreadable } from '../limits.ts';

export interface Unpacked {
  /** By path. */
  readonly files: Map<string, Uint8Array>;
  /** The paths of what is of no format that can be read. */
  readonly skipped: string[];
  readonly problems: Map<string, string>;
}

/** What the zips of one request may still unpack to, together. */
export interface Room {
  bytes: number;
  files: number;
}

export const roomOfOneCall = (): Room => ({ bytes: LIMITS.unpackedBytes, files: LIMITS.archiveFiles });

/** Hidden files, the locks of Word and Excel, and what archives and package managers leave about. */
export const CLUTTER =
  /(^|\/)(\.|~\$|__MACOSX(\/|$)|node_modules(\/|$)|(Thumbs\.db|[dD]esktop\.ini|\$RECYCLE\.BIN|System Volume Information)(\/|$))/;
/** Notion hands out a zip that holds a zip of each part. Any other zip inside one is an attachment. */
const PART = /^[^/]*(?:Export|Part-\d)[^/]*$/i;

function pathOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  // macOS writes UTF-8 and does not say so.
  const path = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return path
    .replaceAll('\\', '/')
    .replace(/^(?:\.?\/)+/, '')
    .normalize('NFC');
}

/** The lore files in a zip. Pictures are passed over. The library stops an entry that outgrows its stated size. */
export async function unpack(bytes: Uint8Array, room: Room): Promise<Unpacked> {
  const found: Unpacked = { files: new Map(), skipped: [], problems: new Map() };

  async function open(archive: Uint8Array, isPart: boolean): Promise<void> {
    const zip = await yauzl.fromBufferPromise(Buffer.from(archive.buffer, archive.byteOffset, archive.length), {
      decodeStrings: false,
    });
    room.files -= zip.entryCount;
    if (room.files < 0) throw unreadable('it holds over 20,000 files; export fewer at once');
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path === '' || path.endsWith('/') || CLUTTER.test(path.replaceAll('../', ''))) continue;
      const holdsMore = !isPart && isArchive(path) && PART.test(path);
      if (!holdsMore && (formatOf(path) ?? 'card') === 'card') found.skipped.push(path);
      else if (entry.isEncrypted()) throw unreadable('it needs a password; unpack it, and import the folder');
      else if (!holdsMore && entry.uncompressedSize > LIMITS.fileBytes) found.problems.set(path, TOO_LARGE);
      else {
        room.bytes -= entry.uncompressedSize;
        if (room.bytes < 0)
          throw unreadable(
            'it unpacks to over 200 MB; export it without files and pictures, or unpack it and import the folder',
          );
        const content = await buffer(await zip.openReadStreamPromise(entry));
        if (holdsMore) await open(content, true);
        else found.files.set(path, content);
      }
    }
  }

  if (bytes.length > LIMITS.archiveBytes) throw unreadable(ARCHIVE_TOO_LARGE);
  await open(bytes, false).catch((cause: unknown) => {
    throw cause instanceof Failure ? cause : new Failure('UNREADABLE_FILE', DAMAGED, { cause });
  });
  return found;
}
