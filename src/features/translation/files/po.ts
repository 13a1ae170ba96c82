import type { GetTextTranslation, po } from 'gettext-parser';
import { lazyLibrary } from '../../../domain/world/lazy-library.ts';
import { unescapeCell } from '../../../platform/text/write-csv.ts';
import type { StringRow } from '../../locales/string-rows.ts';
import type { ReturnedRow } from '../string-table.ts';
import { notesOn, unreviewed } from './notes.ts';
import { refusal, refuseOtherLanguage } from './refusal.ts';

const gettext = lazyLibrary<typeof import('gettext-parser')>('gettext-parser');

function entryOf(row: StringRow): GetTextTranslation {
  const suggestion = row.status === 'current' ? null : row.translation;
  const flags = [...(suggestion ? ['fuzzy'] : []), `max-length:${row.maxLength}`];
  return {
    msgctxt: row.lineId,
    msgid: row.source,
    msgstr: [row.translation ?? ''],
    comments: {
      // Converters keep the reference, where some drop the context.
      reference: row.lineId,
      extracted: notesOn(row, suggestion).join('\n'),
      flag: flags.join(', '),
      ...(suggestion && row.earlierSource && { previous: `msgid ${JSON.stringify(row.earlierSource)}` }),
    },
  };
}

/** gettext's format. `source` is the tag of the season's language. */
export function writePo(rows: readonly StringRow[], source: string, locale: string): string {
  const headers = {
    'Project-Id-Version': 'World Forge',
    Language: locale.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': source.replaceAll('-', '_'),
  };
  const translations = Object.fromEntries(rows.map((row) => [row.lineId, { [row.source]: entryOf(row) }]));
  return gettext().po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }).toString();
}

/** The library reads on past a quote that is not closed, and would take half a file for one translation. */
const SOUND_LINE = /^\s*(?:#.*|(?:msg\w+(?:\[\d+\])?\s*)?"(?:[^"\\]|\\.)*")?\s*$/s;

export function readPo(name: string, text: string, locale: string): ReturnedRow[] {
  const broken = text.split('\n').findIndex((line) => !SOUND_LINE.test(line));
  if (broken >= 0)
    throw refusal(
      name,
      `line ${broken + 1} is not PO; put its text in quotes, and a backslash before each quote inside it`,
    );
  let file: ReturnType<typeof po.parse>;
  try {
    file = gettext().po.parse(text, { validation: true });
  } catch (error) {
    throw refusal(
      name,
      `it is not sound PO (${(error as Error).message.replace(/\.$/, '').slice(0, 200)}); save it again`,
    );
  }
  refuseOtherLanguage(name, file.headers?.Language, locale);
  const entries = Object.values(file.translations)
    .flatMap((byText) => Object.values(byText))
    .filter(({ msgid }) => msgid);
  if (entries.length === 0 && !file.headers) throw refusal(name, 'it has no entries; check that it is the right file');
  // The library groups entries by their context, so their order is taken from the text.
  const ids = new Set(Array.from(text.matchAll(/^(?:#: *|msgctxt ")([^\s"]+)/gm), ([, id]) => id));
  const places = new Map([...ids].map((id, at) => [id, at]));
  const identified = entries.map((entry) => ({
    ...entry,
    lineId: entry.comments?.reference?.split(/\s/)[0] || entry.msgctxt,
  }));
  identified.sort((a, b) => (places.get(a.lineId) ?? 0) - (places.get(b.lineId) ?? 0));
  return identified.map(({ lineId, msgid: source, msgstr: [given = ''], comments = {} }, index) => {
    const row = { row: index + 1, lineId, source: unescapeCell(source) };
    // A file that was converted from a table still has the apostrophe that kept a dash from being a formula.
    const translation = unescapeCell(given.trim()) || undefined;
    if (!translation || !/\bfuzzy\b/.test(comments.flag ?? '')) return { ...row, translation };
    return { ...row, ...unreviewed(translation, `${comments.extracted} ${comments.translator}`, 'fuzzy') };
  });
}
