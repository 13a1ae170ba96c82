import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save in today. More candidates would make a short Western file a guess. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251', 'cp932', 'gb18030', 'cp949'];

/** A file's text, without a byte order mark, with `\n` line ends and composed accents. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return iconv
    .decode(bytes, encoding ?? 'utf-8')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
}
