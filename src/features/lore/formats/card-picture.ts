import { inflateSync } from 'node:zlib';
import { decodeText } from '../../../platform/text/decode.ts';
import type { LoreDocument } from '../document.ts';
import { LIMITS, unreadable } from '../limits.ts';
import { readJson } from './json.ts';

const SIGNATURE = '89504e470d0a1a0a';
/** The newer first. A card often holds both. */
const KEYWORDS = ['ccv3', 'chara'];

interface TextChunk {
  readonly type: string;
  /** What follows the keyword. */
  readonly body: Buffer;
}

/** By keyword. The PNG libraries decode the picture too, or allocate whatever length a damaged chunk claims. */
function textChunksOf(file: Buffer): Map<string, TextChunk> {
  const chunks = new Map<string, TextChunk>();
  for (let at = SIGNATURE.length / 2; ; ) {
    const end = at + 8 + file.readUInt32BE(at);
    const type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IEND') return chunks;
    if (/^(tEXt|zTXt|iTXt)$/.test(type)) {
      const data = file.subarray(at + 8, end);
      const split = data.subarray(0, 80).indexOf(0);
      chunks.set(data.toString('latin1', 0, split).toLowerCase(), { type, body: data.subarray(split + 1) });
    }
    at = end + 4;
  }
}

/** An image editor or optimiser packs the text that SillyTavern wrote plain. */
function textOf({ type, body }: TextChunk): Buffer {
  if (type === 'tEXt') return body;
  // An iTXt chunk starts with two flags, a language and a translated keyword.
  const text = body.subarray(type === 'zTXt' ? 1 : body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
  if (type === 'iTXt' && body[0] === 0) return text;
  try {
    return inflateSync(text, { maxOutputLength: LIMITS.fileBytes });
  } catch (error) {
    throw error instanceof RangeError ? unreadable('its card unpacks to over 16 MB; shorten it') : error;
  }
}

/** A card is shared as a picture, with its JSON in a text chunk. Any other picture holds no lore. */
export function readCardPicture(bytes: Uint8Array): LoreDocument {
  const file = Buffer.from(bytes);
  if (file.toString('hex', 0, 8) !== SIGNATURE) return { blocks: [] };
  const chunks = textChunksOf(file);
  const [card] = KEYWORDS.flatMap((keyword) => chunks.get(keyword) ?? []);
  return card ? readJson(decodeText(Buffer.from(textOf(card).toString(), 'base64'))) : { blocks: [] };
}
