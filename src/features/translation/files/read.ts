import { isAscii } from 'node:buffer';
import { garblingIn } from '../../../domain/canon/garbling.ts';
import { ambiguitiesIn } from '../../../platform/text/ambiguity.ts';
import { foreignWordIn } from '../../../platform/text/code-pages.ts';
import { decodeText, guessedCodePage } from '../../../platform/text/decode.ts';
import { type ReturnedRow, sourceHashOf } from '../string-table.ts';
import { readStringsTable } from './csv.ts';
import { readPo } from './po.ts';
import { readXliff } from './read-xliff.ts';
import { refusal } from './refusal.ts';

const LARGEST_FILE = 16_000_000;

async function rowsIn(name: string, bytes: Uint8Array, locale: string): Promise<ReturnedRow[]> {
  if (/\.(xlf|xliff|xml|sdlxliff|mqxliff|mxliff)$/i.test(name))
    return readXliff(name, decodeText(bytes, locale), locale);
  if (/\.pot?$/i.test(name)) return readPo(name, decodeText(bytes, locale), locale);
  if (/\.mo$/i.test(name)) throw refusal(name, 'it is compiled; give the .po file that it was made from');
  return readStringsTable(name, bytes, locale);
}

function damageIn(
  { translation = '', source = '', sourceHash }: ReturnedRow,
  locale: string,
  codePage?: string,
): string | undefined {
  const garbling = garblingIn(translation);
  if (garbling && !source.includes(garbling.word)) return `"${garbling.word}" ${garbling.cause}`;
  // A name keeps the letters that it has in the source, unless the source has been misread too.
  const known = (sourceHash ?? sourceHashOf(source)) === sourceHashOf(source) ? source : '';
  const word = codePage && foreignWordIn(translation, locale, known);
  return word
    ? `"${word.slice(0, 40)}" has a character that ${locale} does not use, so the file may not be in ${codePage}`
    : undefined;
}

/** What an encoding does to one row it does to all, though few may show it. So one that shows it speaks for the rest. */
function withEncodingProblems(rows: ReturnedRow[], bytes: Uint8Array, locale: string): ReturnedRow[] {
  const codePage = guessedCodePage(bytes, locale);
  const damages = codePage || isAscii(bytes) ? rows.map((row) => damageIn(row, locale, codePage)) : [];
  const witness = rows[damages.findIndex(Boolean)];
  const translations = rows.flatMap(({ translation }) => translation ?? []);
  const ambiguities = codePage && !witness ? ambiguitiesIn(translations, codePage, locale) : undefined;
  const shared =
    witness &&
    `Row ${witness.row} shows that the file's encoding has spoilt some letters, and this row may have lost some too`;
  return rows.map((row, at) => {
    const { translation = '', problem } = row;
    const cause = damages[at] ?? shared ?? ambiguities?.get(translation);
    if (!cause || problem || !/[^\0-\x7F]|\?/.test(translation)) return row;
    return { ...row, problem: { code: 'GARBLED', message: `${cause}. Save the original as UTF-8 or .xlsx.` } };
  });
}

/** XLIFF, PO, or a table as a spreadsheet saves it, by the name's extension. */
export async function readStringFile(name: string, bytes: Uint8Array, locale: string): Promise<ReturnedRow[]> {
  if (bytes.length === 0) throw refusal(name, 'it is empty; save it again');
  if (bytes.length > LARGEST_FILE) throw refusal(name, 'it is over 16 MB; split it');
  return withEncodingProblems(await rowsIn(name, bytes, locale), bytes, locale);
}
