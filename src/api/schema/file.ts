import { z } from 'zod';
import type { LoreFile } from '../../features/lore/read-files.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';

export const FileInput = builder.inputType('FileInput', {
  description: 'A file to import. Give `content` or `base64`.',
  fields: (t) => ({
    name: t.string({
      required: true,
      description:
        'Such as `people/Mara.md`. Its extension says the format, and for lore it names the lore source. It is never opened.',
    }),
    origin: t.string({ description: 'For lore: where you keep the file. It replaces a lore source of that origin.' }),
    content: t.string({ description: "The file's text." }),
    base64: t.string({
      description: "The file's bytes, for Word, PDF, Excel, a zip of lore, or text in any encoding.",
    }),
  }),
});

export function fileOf({ name, content, base64 }: typeof FileInput.$inferInput): LoreFile {
  // The byte order mark settles the encoding, which would otherwise be guessed.
  if (content != null && base64 == null) return { name, bytes: Buffer.from(content.replace(/^\ufeff?/, '\ufeff')) };
  const packed = base64?.replace(/\s/g, '');
  if (content == null && packed !== undefined && z.base64().safeParse(packed).success) {
    return { name, bytes: Buffer.from(packed, 'base64') };
  }
  throw new Failure('BAD_INPUT', `Give ${JSON.stringify(name)} either its text in content, or valid base64.`);
}
