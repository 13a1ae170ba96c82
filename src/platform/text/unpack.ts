import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { Failure } from '../failure.ts';

const MAX_UNPACKED_BYTES = 64_000_000;
const MAX_PARTS = 5000;
/** Deflate swells at most about a thousandfold, so one step adds at most 4 MB. */
const STEP = 4096;

/**
 * The XML parts of a Word or Excel file, packed again without compression. Sizes are counted as the bytes come out,
 * because an archive's own figures may lie.
 */
export function officeParts(bytes: Uint8Array): Buffer {
  const parts = new Map<string, Uint8Array[]>();
  let total = 0;
  const tooLarge = new Failure('UNREADABLE_FILE', 'it unpacks to over 64 MB of text or 5,000 parts; split it');
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    if (parts.set(file.name, pieces).size > MAX_PARTS) throw tooLarge;
    file.ondata = (error, piece) => {
      if (error) throw error;
      total += piece.length;
      if (total > MAX_UNPACKED_BYTES) throw tooLarge;
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  const files = Object.fromEntries([...parts].map(([name, pieces]) => [name, Buffer.concat(pieces)]));
  return Buffer.from(zipSync(files, { level: 0 }));
}
