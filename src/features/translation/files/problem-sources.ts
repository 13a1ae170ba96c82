import type { ReturnedRow } from '../string-table.ts';

const LONGEST_QUOTE = 60;

function nameOf({ source, lineId }: ReturnedRow): string {
  if (!source) return lineId ? ` Its id: ${lineId.slice(0, 2 * LONGEST_QUOTE)}` : '';
  const quote = source.replace(/\s+/g, ' ');
  return ` Its source text in the file: "${quote.length > LONGEST_QUOTE ? `${[...quote].slice(0, LONGEST_QUOTE).join('')}…` : quote}"`;
}

/** A translator's tool shows no row numbers, so each problem also gives words to search the file for. */
export function withSources<Problem extends { readonly row: number; readonly message: string }>(
  problems: readonly Problem[],
  rows: readonly ReturnedRow[],
): Problem[] {
  const names = new Map(rows.map((returned) => [returned.row, nameOf(returned)]));
  return problems.map((problem) => ({ ...problem, message: problem.message + (names.get(problem.row) ?? '') }));
}
