import { stringify } from 'csv-stringify/sync';

type Cell = string | number | boolean | null;

/** With a byte order mark, which Excel needs to read UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function writeCsv(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return stringify([columns, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
  });
}

/** A cell of such a file as it was before it was made safe. */
export function unescapeCell(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠])/, '');
}
