import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { walkXml, type XmlVisitor } from '../../domain/format/xml.ts';
import { Failure } from '../failure.ts';
import { MAX_NESTING, TOO_DEEP } from './nesting.ts';

const MAX_UNPACKED_BYTES = 64_000_000;
const MAX_PARTS = 5000;
/** Deflate swells at most about a thousandfold, so one step adds at most 4 MB. */
const STEP = 4096;

export type Parts = Map<string, Buffer>;

/** The XML parts of a Word or Excel file. Sizes are counted as the bytes come out, because an archive's own may lie. */
export function officeParts(bytes: Uint8Array): Parts {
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
  return new Map([...parts].map(([name, pieces]) => [name, Buffer.concat(pieces)]));
}

/** The parts as a file again, for a library that takes nothing else. */
export const repack = (parts: Parts): Buffer => Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));

/** Reads a part as a stream of tags and text. A part that is absent has none. */
export function walkPart(xml: Buffer | undefined, visitor: XmlVisitor): void {
  walkXml(xml?.toString() ?? '', {
    ...visitor,
    open(tag, attributes, parents) {
      if (parents.length >= MAX_NESTING) throw new Failure('UNREADABLE_FILE', TOO_DEEP);
      visitor.open?.(tag, attributes, parents);
    },
  });
}

export const eachTag = (xml: Buffer | undefined, open: XmlVisitor['open'], text?: XmlVisitor['text']): void =>
  walkPart(xml, { open, text });
