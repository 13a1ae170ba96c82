type Cell = string | number | boolean | null | undefined;

const rounded = <T>(value: T): T | number =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

/** Prints rows as a Markdown table, with numbers to four figures. */
export function printTable(rows: Record<string, Cell>[]): void {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const columns = names.map((name) => {
    const cells = rows.map((row) => String(rounded(row[name]) ?? ''));
    const width = Math.max(3, name.length, ...cells.map((cell) => cell.length));
    const numeric = rows.some((row) => typeof row[name] === 'number');
    return [name, '-'.repeat(width), ...cells].map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  for (let line = 0; line < rows.length + 2; line++)
    console.log(`| ${columns.map((cells) => cells[line]).join(' | ')} |`);
  console.log();
}

/** Ends a benchmark: a table for people, then the figures as one last line of JSON. */
export function report(rows: Record<string, Cell>[], figures: Record<string, unknown>): void {
  printTable(rows);
  console.log(JSON.stringify(figures, (_key, value) => rounded(value)));
}
