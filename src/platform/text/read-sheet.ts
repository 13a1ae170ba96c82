import { Failure } from '../failure.ts';
import { type CellTables, cellText, isCellText, isTrue, runMarker, struckOut } from './cell-text.ts';
import { walkPart } from './unpack.ts';

/** What a person has hidden in a sheet. Rows and columns count from 1. */
export interface Hidden {
  readonly sheet: boolean;
  readonly rows: ReadonlySet<number>;
  /** Whether a filter is on. It hides rows just as a person does, and the file does not say who hid which. */
  readonly filtered: boolean;
  readonly columns: readonly (readonly [first: number, last: number])[];
}

/** Every cell above and to the left of a value is filled in, so one stray value could cost gigabytes. */
export const MAX_CELLS = 5_000_000;

/** A column whose element is empty has only the filter's button. */
export const isFilter = (parents: readonly string[]): boolean => parents.at(-1) === 'filterColumn';

function addressOf(reference = ''): { row: number; column: number } {
  const [, letters = '', digits = ''] = /^([A-Z]*)(\d*)$/.exec(reference) ?? [];
  return { row: Number(digits), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}

/** A cell that is merged over several rows speaks for each of them. */
function fillDown(data: string[][], range: string): void {
  const [from, to] = range.split(':');
  const { row: top, column } = addressOf(from);
  const { row: bottom } = addressOf(to);
  const value = data[top - 1]?.[column - 1];
  for (let at = top; value && at < bottom; at++) {
    const row = data[at];
    if (row?.[column - 1] !== '') return;
    row[column - 1] = value;
  }
}

/** A sheet's text and what is hidden in it. `span` counts the cells up to its furthest value, which must fit in `room`. */
export function readSheet(name: string, xml: Buffer, tables: CellTables, room: number) {
  const values: (string[] | undefined)[] = [];
  const merged: string[] = [];
  const hidden = { rows: new Set<number>(), columns: [] as [number, number][], filtered: false };
  let [row, column, width, value, inHiddenRow] = [0, 0, 0, '', false];
  let cell: Record<string, string> = {};

  const runs = runMarker(tables.struckStyles !== undefined);

  function keep(text: string): void {
    width = Math.max(width, column);
    if (Math.max(values.length, row) * width > room) {
      const cause = `it spans over 5,000,000 cells, as far as ${cell.r ?? `row ${row}`} of "${name}"; clear stray cells, or split it`;
      throw new Failure('UNREADABLE_FILE', cause);
    }
    const cells = values[row - 1] ?? [];
    cells[column - 1] = text;
    values[row - 1] = cells;
  }

  walkPart(xml, {
    open(tag, attributes, parents) {
      runs.open(tag, attributes);
      // A row or a cell that gives no address follows the one before it.
      if (tag === 'c' || (tag === 'row' && parents.at(-1) === 'sheetData')) {
        const address = addressOf(attributes.r);
        if (tag === 'row') [row, column, inHiddenRow] = [address.row || row + 1, 0, isTrue(attributes.hidden)];
        else [row, column, cell, value] = [address.row || row, address.column || column + 1, attributes, ''];
        if (inHiddenRow) hidden.rows.add(row);
      }
      if (tag === 'col' && isTrue(attributes.hidden))
        hidden.columns.push([Number(attributes.min), Number(attributes.max)]);
      if (tag === 'mergeCell') merged.push(attributes.ref ?? '');
      hidden.filtered ||= isFilter(parents);
    },
    text(text, parents) {
      if (isCellText(parents)) value += runs.mark(text);
    },
    close(tag) {
      const text = tag === 'c' && cellText(value, cell, tables);
      if (text) keep(tables.struckStyles?.[Number(cell.s ?? 0)] && !text.includes('<s>') ? struckOut(text) : text);
    },
  });
  const data = Array.from(values, (cells) => Array.from({ length: width }, (_, at) => cells?.[at] ?? ''));
  for (const range of merged) fillDown(data, range);
  return { data, hidden, span: data.length * width };
}
