import { readTable } from '../../../platform/text/read-table.ts';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { type Cell, nameColumnOf, rowsBlocks } from '../fields.ts';
import { unreadable } from '../limits.ts';
import { namesSecret } from '../secret-marks.ts';
import { readMarkup } from './markdown.ts';

const MARKUP = /\*\*|__|~~|%%|\[\[|\]\(|<\/?[a-z][^<>]*>|<!--|&#?\w+;|(?:^|\s)([*_`])\S[^*_`]*\1(?!\w)/i;

/** A cell that was pasted or exported with its Markdown or HTML. What is secret or struck out in it is set apart. */
function readCell(written: string): Cell & { apart: Block[] } {
  if (!MARKUP.test(written)) return { text: written, apart: [] };
  const blocks = readMarkup(written);
  const isApart = (block: Block): boolean => Boolean(block.secret ?? block.leftOut ?? block.headings.find(namesSecret));
  const shown = blocks.filter((block) => !isApart(block));
  return {
    text: shown.map(({ text }) => text).join(' '),
    links: shown.flatMap(({ links = [] }) => links),
    struck: blocks.find(({ leftOut }) => leftOut)?.text,
    apart: blocks.filter(isApart).map((block) => ({ ...block, secret: block.secret ?? 'heading in a cell' })),
  };
}

/** Each row is an entry, under its sheet's name. */
export async function readEntries(bytes: Uint8Array): Promise<LoreDocument> {
  const tables = await readTable(bytes, /^(\*\*)?name\1$/i, { markStruck: true });
  const blocks = tables.flatMap(
    ({ sheet, hidden, filtered, hiddenColumns, preamble, header: labels, rows }): Block[] => {
      const header = labels.map((label) => readCell(label).text);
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
      const read = rows.map(({ cells }) =>
        cells.map((text, column) => ({ ...readCell(text), secret: hiding[column] })),
      );
      const blocks = rowsBlocks(header, read, nameColumn, headings);
      return rows.flatMap((row, at) => {
        const whole = secret ?? (row.hidden ? `hidden row ${row.number}` : undefined);
        const own = blocks[at] ?? [];
        const apart = (read[at] ?? [])
          .flatMap((cell) => cell.apart)
          .map((block) => ({ ...block, headings: own[0]?.headings ?? headings }));
        return [...own, ...apart].map((block) => (whole ? { ...block, secret: whole } : block));
      });
    },
  );
  return { blocks, entries: true };
}
