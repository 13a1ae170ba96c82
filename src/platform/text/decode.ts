import { isUtf8 } from 'node:buffer';
import type { chardet } from 'jschardet';
import { lazyLibrary } from '../../domain/world/lazy-library.ts';
import { codePagesOf, iconvNameOf } from './code-pages.ts';

const iconv = lazyLibrary<typeof import('iconv-lite')>('iconv-lite');
const detector = lazyLibrary<typeof import('jschardet')>('jschardet');

const UNICODE = ['utf-8', 'utf-16-le', 'utf-16-be'];
/** For a file whose language is not known. */
const COMMON = ['windows-1252', 'windows-1251', 'cp932', 'gb18030', 'cp949'];
const RARER = [
  'windows-1250',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'cp874',
  'big5',
  'mac-roman',
];
/** A few Western names score up to 0.015 higher in a rarer code page by chance. A sentence of Polish scores 0.07 higher. */
const CLEAR_LEAD = 0.02;

const scoreOf = ({ encoding, confidence }: chardet.DetectionResult): number =>
  confidence + (/^utf/i.test(encoding ?? '') || COMMON.includes(encoding?.toLowerCase() ?? '') ? CLEAR_LEAD : 0);

/** The cells and lines that are not ASCII. In a string table, the English around them would drown their evidence. */
function tellingPart(bytes: Uint8Array): Uint8Array {
  // UTF-16 cannot be cut at a byte.
  if (bytes.includes(0)) return bytes;
  const cells = Buffer.from(bytes)
    .toString('latin1')
    .split(/[\n\t;"<>]/);
  return Buffer.from(cells.filter((cell) => /[\x80-\xFF]/.test(cell)).join('\n'), 'latin1');
}

function encodingOf(bytes: Uint8Array, locale?: string): string {
  const pages = locale ? codePagesOf(locale) : [...COMMON, ...RARER];
  const options = {
    includeEncodings: [...UNICODE, ...pages],
    ignoreThreshold: true,
    noMatchEncoding: 'utf-8',
    maxBytes: bytes.length + 1,
  };
  const ranked = detector().chardet.detectAll(locale ? tellingPart(bytes) : bytes, options);
  const [best] = locale ? ranked : ranked.sort((a, b) => scoreOf(b) - scoreOf(a));
  return iconvNameOf(best?.encoding ?? 'utf-8');
}

/**
 * A file's text, without a byte order mark, with `\n` line ends and composed accents. The locale, where it is known, says
 * which code pages are possible.
 */
export function decodeText(bytes: Uint8Array, locale?: string): string {
  // UTF-16 without a byte order mark can be valid UTF-8 too, but has zero bytes.
  const isPlain = isUtf8(bytes) && !bytes.includes(0);
  const text = isPlain ? new TextDecoder().decode(bytes) : iconv().decode(bytes, encodingOf(bytes, locale));
  return text.replace(/\r\n?/g, '\n').normalize('NFC');
}

/** The code page that `decodeText` takes a file to be in. Nothing for Unicode, which is no guess, or for an archive. */
export function guessedCodePage(bytes: Uint8Array, locale?: string): string | undefined {
  if (isUtf8(bytes) || Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304') return undefined;
  const encoding = encodingOf(bytes, locale);
  return /^utf/i.test(encoding) ? undefined : encoding;
}
