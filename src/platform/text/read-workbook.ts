import { posix } from 'node:path';
import readSheets from 'read-excel-file/node';
import { Failure } from '../failure.ts';
import { eachTag, officeParts, type Parts, repack } from './unpack.ts';

/** What a person has hidden in a sheet. Rows and columns count from 1. */
export interface Hidden {
  readonly sheet: boolean;
  readonly rows: ReadonlySet<number>;
  /** Whether a filter is on. It hides rows just as a person does, and the file does not say who hid which. */
  readonly filtered: boolean;
  readonly columns: readonly (readonly [first: number, last: number])[];
}

interface Sheet {
  readonly sheet: string;
  readonly hidden?: Hidden;
  readonly data: unknown[][];
}

/** The library fills in every cell above and to the left of a value, so one stray value can cost gigabytes. */
const MAX_CELLS = 5_000_000;

function addressOf(reference = ''): { row: number; column: number } {
  const letters = reference.replace(/\d/g, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(reference.slice(letters.length)) || 0, column };
}

/** How many cells a sheet spans, where its furthest value is, its merged ranges, and what is hidden. */
function surveyOf(xml: Buffer | undefined) {
  const merged: string[] = [];
  const hidden = { rows: new Set<number>(), columns: [] as [number, number][] };
  let [rows, filledRows, filledColumns, cell, furthest] = [0, 0, 0, '', ''];
  eachTag(xml, (tag, { r = '', ref = '', min, max, hidden: flag }) => {
    const isHidden = flag === '1' || flag === 'true';
    if (tag === 'col' && isHidden) hidden.columns.push([Number(min), Number(max)]);
    if (tag === 'row' && isHidden) hidden.rows.add(Number(r));
    if (tag === 'mergeCell') merged.push(ref);
    if (tag === 'row' || tag === 'c') rows = Math.max(rows, addressOf(r).row);
    if (tag === 'c') cell = r;
    if (tag !== 'v' && tag !== 'is') return;
    const { row, column } = addressOf(cell);
    if (row > filledRows || column > filledColumns) furthest = cell;
    [filledRows, filledColumns] = [Math.max(filledRows, row), Math.max(filledColumns, column)];
  });
  return { cells: Math.max(rows, filledRows * filledColumns), furthest, merged, hidden };
}

/** The paths of the parts that one refers to, by the reference's id. */
function linksOf(parts: Parts, path: string): Map<string | undefined, string> {
  const { dir, base } = posix.parse(path);
  const paths = new Map<string | undefined, string>();
  eachTag(parts.get(`${dir}/_rels/${base}.rels`), (_, { Id, Target }) => {
    if (Target) paths.set(Id, posix.resolve('/', dir, Target).slice(1));
  });
  return paths;
}

/** The paths of the parts with a filter on. A column whose element is empty has only the filter's button. */
function filteredIn(parts: Parts): Set<string> {
  const paths = new Set<string>();
  for (const [path, xml] of parts) {
    if (!xml.includes('filterColumn')) continue;
    eachTag(xml, (_tag, _attributes, parent) => {
      if (parent === 'filterColumn') paths.add(path);
    });
  }
  return paths;
}

/** What the library does not tell, by sheet name. */
function layoutsOf(parts: Parts): Map<string, { hidden: Hidden; merged: readonly string[] }> {
  const paths = linksOf(parts, 'xl/workbook.xml');
  const filters = filteredIn(parts);
  const layouts: ReturnType<typeof layoutsOf> = new Map();
  let left = MAX_CELLS;
  eachTag(parts.get('xl/workbook.xml'), (tag, attributes) => {
    if (tag !== 'sheet') return;
    const { name = '', state = 'visible' } = attributes;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const path = paths.get(id) ?? '';
    const { cells, furthest, merged, hidden } = surveyOf(parts.get(path));
    left -= cells;
    if (left < 0) {
      const cause = `it spans over 5,000,000 cells, as far as ${furthest} of "${name}"; clear stray cells, or split it`;
      throw new Failure('UNREADABLE_FILE', cause);
    }
    // A range that is formatted as a table keeps its filter in a part of its own.
    const filtered = [path, ...linksOf(parts, path).values()].some((part) => filters.has(part));
    layouts.set(name, { hidden: { ...hidden, sheet: state !== 'visible', filtered }, merged });
  });
  return layouts;
}

/** A cell that is merged over several rows speaks for each of them. */
function fillDown(data: unknown[][], range: string): void {
  const [from, to] = range.split(':');
  const { row: top, column } = addressOf(from);
  const value = data[top - 1]?.[column - 1] ?? null;
  for (let at = top; value !== null && at < addressOf(to).row; at++) {
    const row = data[at];
    if (row?.[column - 1] !== null) return;
    row[column - 1] = value;
  }
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = officeParts(bytes);
    const layouts = layoutsOf(parts);
    // A chart's own sheet has no data.
    return (await readSheets(repack(parts))).map(({ sheet, data = [] }) => {
      const { hidden, merged = [] } = layouts.get(sheet) ?? {};
      for (const range of merged) fillDown(data, range);
      return { sheet, hidden, data };
    });
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure('UNREADABLE_FILE', 'it is damaged or not a workbook; save it again as .xlsx', { cause });
  }
}
