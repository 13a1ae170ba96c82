import { type Block, hasWords, type Link, tidy } from './document.ts';
import { isNo, isSwitch, isYes, marksWhole, namesSecret, showsToPlayers } from './secret-marks.ts';

/** A `Label: one; two` line. Front matter, table cells and labelled list items all take this form. */
export interface Field {
  readonly label: string;
  readonly values: readonly string[];
}

const FIELD = /^(?:- )?([^\s:："“.!?,][^:："“.!?,]{0,39})(?:: |：)(.+)$/;

export function fieldOf(line: string): Field | undefined {
  const [, label, rest] = FIELD.exec(line) ?? [];
  if (!label || !rest || label.split(' ').length > 5) return undefined;
  return { label: label.trim(), values: rest.split('; ').map((value) => value.trim()) };
}

/** A field that lists names or short phrases, and so is not a sentence that happens to hold a colon. */
export function listOf(line: string): Field | undefined {
  const field = fieldOf(line);
  return field?.values.every((value) => value.length <= 80 && value.split(' ').length <= 8) ? field : undefined;
}

export const lineOf = ({ label, values }: Field): string => `${label}: ${values.join('; ')}`;

export interface Cell {
  readonly text: string;
  readonly links?: readonly Link[];
  /** What marks it secret, other than its column's label. */
  readonly secret?: string | undefined;
  /** What was struck out of it. */
  readonly struck?: string | undefined;
}

const NAME_COLUMN =
  /^((full|character|npc|display|place|location|faction) ?)?name$|^(title|character|npc|person|place|location|faction|deity|god|item|term|entry|nom|nombre|nome|名前|名称|姓名)$/i;

export const nameColumnOf = (header: readonly string[]): number => {
  const exact = header.findIndex((label) => /^name$/i.test(label));
  return exact >= 0 ? exact : header.findIndex((label) => NAME_COLUMN.test(label));
};

/** A table row as an entry: its name is a heading, and each other cell a field. */
function rowBlocks(
  header: readonly string[],
  row: readonly Cell[],
  nameColumn: number,
  headings: readonly string[],
  ticked: readonly number[],
): Block[] {
  const name = tidy(row[nameColumn]?.text ?? '');
  const cells = row.map((cell, column) => ({ ...cell, text: tidy(cell.text), label: header[column] ?? '', column }));
  // Striking out a name strikes out its row.
  if (!hasWords(name) && row[nameColumn]?.struck) return [];
  const mark =
    cells.find(({ label, text }) => marksWhole(label, text.split(/[,;] ?/)))?.label ??
    header[ticked.find((column) => !cells[column]?.text) ?? -1];
  const shared = {
    headings: name ? [...headings, name] : headings,
    secret: row[nameColumn]?.secret ?? (mark && `column "${mark}"`),
  };
  const blocks = cells
    .filter(({ text, column }) => column !== nameColumn && (hasWords(text) || isYes(text) || /[†✝\p{Co}]/u.test(text)))
    .filter(({ label, text }) => !isSwitch(label, [text]))
    .map(({ label, text, links = [], secret }) => ({
      headings: shared.headings,
      text: label ? `${label}: ${text}` : text,
      links,
      secret: shared.secret ?? secret ?? (namesSecret(label) ? `column "${label}"` : undefined),
    }));
  // An id and a no are dropped later, and the entry must outlast them.
  const tells = blocks.some(({ text }) => !/^(?:\w+_)?id: /i.test(text) && !isNo(text.replace(/^.*: /, '')));
  return tells || !name ? blocks : [{ ...shared, text: name }, ...blocks];
}

/** Each row's blocks. Where some rows are ticked as public, a blank is a no. */
export function rowsBlocks(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  nameColumn: number,
  headings: readonly string[],
): Block[][] {
  const ticked = [...header.keys()].filter(
    (column) => showsToPlayers(header[column] ?? '') && rows.some((row) => isYes(tidy(row[column]?.text ?? ''))),
  );
  return rows.map((row) => rowBlocks(header, row, nameColumn, headings, ticked));
}
