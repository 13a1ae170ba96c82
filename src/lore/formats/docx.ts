import mammoth from 'mammoth';
import { officeParts } from '../../platform/text/unpack.ts';
import type { LoreDocument } from '../document.ts';
import { readHtml } from './html.ts';

export async function readDocx(bytes: Uint8Array): Promise<LoreDocument> {
  const { value } = await mammoth.convertToHtml(
    { buffer: officeParts(bytes) },
    {
      styleMap: ["p[style-name='Title'] => title:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  // Many writers make a heading by setting a short line in bold.
  const headed = value.replace(/(?<!<t[dh]>)<p><strong>([^<.!?]{1,60})<\/strong><\/p>/g, '<h6>$1</h6>');
  return readHtml(headed.replace(/<a href="#(?:foot|end)note[^>]*>[^<]*<\/a>/g, '').normalize('NFC'));
}
