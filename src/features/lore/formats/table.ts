import { readTable } from '../../../platform/text/read-table.ts';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { nameColumnOf, rowBlocks } from '../fields.ts';
import { unreadable } from '../limits.ts';
import { namesSecret } from '../secret-marks.ts';

/** Each row is an entry, under its sheet's name. */
export async function readEntries(bytes: Uint8Array): Promise<LoreDocument> {
  const tables = await readTable(bytes, /^name$/i);
  const blocks = tables.flatMap(({ sheet, hidden, filtered, hiddenColumns, preamble, header, rows }): Block[] => {
    const unnamed = sheet === null || /^(sheet|tabelle|feuil|hoja|blad) ?\d*$/i.test(sheet);
    const headings = unnamed ? [] : [tidy(sheet)];
    const title = preamble.find(namesSecret);
    const secret = hidden ? `hidden sheet "${sheet}"` : title && `title row "${tidy(title)}"`;
    const unclear = filtered && !secret && rows.find((row) => row.hidden);
    if (unclear) {
      throw unreadable(
        `row ${unclear.number} of "${sheet}" is hidden while a filter is on, so it may or may not be a secret; clear the filter, hide any secret rows again, and save`,
      );
    }
    const firstText = header.findIndex((label) => label !== '' && !/^(id|key|no\.?|#)$/i.test(label));
    const nameColumn = nameColumnOf(header) >= 0 ? nameColumnOf(header) : firstText;
    const hiding = header.map((label, column) => (hiddenColumns[column] ? `hidden column "${label}"` : undefined));
    return rows.flatMap((row) => {
      const cells = row.cells.map((text, column) => ({ text, secret: hiding[column] }));
      const whole = secret ?? (row.hidden ? `hidden row ${row.number}` : hiding[nameColumn]);
      return rowBlocks(header, cells, nameColumn, headings).map((block) =>
        whole ? { ...block, secret: whole } : block,
      );
    });
  });
  return { blocks, entries: true };
}
