import { createHash } from 'node:crypto';
import XMLBuilder from 'fast-xml-builder';
import { elementsIn, parseXml, textOf, type XmlElement, XmlError } from '../../domain/format/xml.ts';
import { Failure } from '../../platform/failure.ts';
import { decodeText } from '../../platform/text/decode.ts';
import { readRecords } from '../../platform/text/read-records.ts';
import { unescapeCell, writeCsv } from '../../platform/text/write-csv.ts';

const LARGEST_FILE = 16_000_000;
const UNTOUCHED = ['new', 'needs-translation', 'initial'];

export interface StringRow {
  readonly key: string;
  readonly lineId: string;
  readonly speaker: string;
  readonly context: string;
  readonly source: string;
  /** For a stale row, the translation of the earlier wording. */
  readonly translation: string | null;
  readonly status: 'missing' | 'stale' | 'current';
}

/** A row as a translator sent it back. */
export interface ReturnedRow {
  readonly row: number;
  readonly key?: string;
  readonly lineId?: string;
  readonly sourceHash?: string;
  readonly source?: string;
  readonly translation?: string;
}

/** It starts with a letter, so that a spreadsheet never takes it for a number. */
export const sourceHashOf = (text: string): string =>
  `h${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;

/** A stale translation is given beside its cell and not in it, so that a file sent back untouched does not renew it. */
const shown = ({ translation, status }: StringRow) =>
  status === 'stale' ? { earlier: translation } : { current: translation };

export function writeStringsCsv(rows: readonly StringRow[]): string {
  return writeCsv(
    ['line_id', 'key', 'speaker', 'context', 'source_hash', 'status', 'source', 'translation', 'earlier_translation'],
    rows.map((row) => {
      const { current = null, earlier = null } = shown(row);
      return [
        row.lineId,
        row.key,
        row.speaker,
        row.context,
        sourceHashOf(row.source),
        row.status,
        row.source,
        current,
        earlier,
      ];
    }),
  );
}

/** XLIFF 1.2, which every translation tool reads. */
export function writeXliff(rows: readonly StringRow[], language: string, locale: string): string {
  const units = rows.map((row) => {
    const { current, earlier } = shown(row);
    const notes = { speaker: row.speaker, context: row.context, 'source-hash': sourceHashOf(row.source) };
    return {
      '@_id': row.lineId,
      '@_resname': row.key,
      source: row.source,
      target: { '@_state': current ? 'translated' : 'needs-translation', '#text': current ?? '' },
      note: Object.entries(notes).map(([from, text]) => ({ '@_from': from, '#text': text })),
      ...(earlier && { 'alt-trans': { target: earlier } }),
    };
  });
  const file = {
    '@_original': 'dialogue.json',
    '@_datatype': 'plaintext',
    '@_source-language': language,
    '@_target-language': locale,
  };
  return new XMLBuilder({ ignoreAttributes: false, format: true }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    xliff: {
      '@_version': '1.2',
      '@_xmlns': 'urn:oasis:names:tc:xliff:document:1.2',
      file: { ...file, body: { 'trans-unit': units } },
    },
  });
}

/** The outermost elements with these tags, leaving out the suggestions that a tool keeps beside a translation. */
function elements(parent: XmlElement, ...tags: string[]): XmlElement[] {
  return elementsIn(parent).flatMap((child) => {
    if (tags.includes(child.tag)) return [child];
    return ['alt-trans', 'matches'].includes(child.tag) ? [] : elements(child, ...tags);
  });
}

function readXliff(text: string, locale: string, refuse: (problem: string) => Failure): ReturnedRow[] {
  let root: XmlElement;
  try {
    root = parseXml(text);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw refuse(`it is not sound XML (${error.message}); save it again as plain XLIFF`);
  }
  const named =
    elements(root, 'file')[0]?.attributes['target-language'] ?? elements(root, 'xliff')[0]?.attributes.trgLang;
  const language = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  if (named && language(named) !== language(locale))
    throw refuse(`it is translated into ${named}, not ${locale}; correct the locale`);
  if (elements(root, 'xliff').length === 0) throw refuse('it is XML, but not XLIFF; save it as XLIFF or CSV');
  return elements(root, 'trans-unit', 'unit').map((unit, index) => {
    const joined = (tag: string): string | undefined => elements(unit, tag).map(textOf).join('').trim() || undefined;
    const key = unit.attributes.resname ?? unit.attributes.name;
    const [source, target] = [joined('source'), joined('target')];
    // Tools copy the source into a target that nobody has worked on. The state alone says little: hands leave it as it is.
    const [stated] = [...elements(unit, 'segment'), ...elements(unit, 'target')];
    const copied = target === source && UNTOUCHED.includes(stated?.attributes.state ?? '');
    return { row: index + 1, key, lineId: unit.attributes.id, source, translation: copied ? undefined : target };
  });
}

/** XLIFF 1.2 or 2, or a table as a spreadsheet saves it. The translation's column may be headed by the locale. */
export async function readStringTable(name: string, bytes: Uint8Array, locale: string): Promise<ReturnedRow[]> {
  const refuse = (problem: string): Failure => new Failure('INVALID_FILE', `Cannot read ${name}: ${problem}.`);
  if (bytes.length > LARGEST_FILE) throw refuse('it is over 16 MB; split it');
  if (/\.(xlf|xliff|xml|sdlxliff|mqxliff)$/i.test(name))
    return readXliff(decodeText(bytes).trimStart(), locale, refuse);
  const rows = await readRecords(name, bytes, {
    lineId: { required: true, also: ['id'] },
    key: {},
    sourceHash: {},
    source: {},
    translation: { required: true, also: ['target', locale] },
  });
  return rows.map(({ row, values }) => ({
    row,
    ...Object.fromEntries(Object.entries(values).map(([column, cell]) => [column, unescapeCell(cell)])),
  }));
}
