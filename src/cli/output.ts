import { Failure } from '../platform/failure.ts';
import { forTerminal } from './failures.ts';

/** Lore and model text must not be able to drive the terminal. */
const inert = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');
const oneLine = (text: string): string => inert(text).replace(/\s+/g, ' ').trim();

export function printText(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

/** On stderr, so that it stays out of a command's result. */
export function printAside(text: string): void {
  showProgress('');
  process.stderr.write(`${inert(text)}\n`);
}

/** A file's exact text, for a pipe. Without one, fails with `otherwise`. */
export function printFile(text: string | undefined, otherwise: string): void {
  if (text === undefined) throw new Failure('NOT_FOUND', otherwise);
  process.stdout.write(process.stdout.isTTY ? inert(text) : text);
}

export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (key, part) => (key === '__typename' ? undefined : part), 2);
  process.stdout.write(`${json}\n`);
}

/** One line on stderr and, with --json, the same with its code on stdout. */
export function printFailure(error: unknown, json: boolean): void {
  const expected = error instanceof Failure;
  const code = expected ? error.code : 'UNEXPECTED';
  const message = oneLine(expected ? forTerminal(error) : `Unexpected ${String(error)}`);
  if (json) printJson({ error: { code, message } });
  process.stderr.write(`${message}\n`);
  if (process.env.WORLDFORGE_LOG_LEVEL === 'debug') console.error(error);
}

/** Aligned columns under their names. */
export function table(rows: Record<string, string | number | null | undefined>[]): string {
  const columns = Object.keys(rows[0] ?? {}).map((name) => {
    const cells = [name, ...rows.map((row) => oneLine(String(row[name] ?? '')))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padEnd(width));
  });
  const line = (index: number): string => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index).trimEnd()).join('\n');
}

/** Rewrites one line of a terminal, and says nothing to a pipe. An empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[2K${oneLine(text).slice(0, (stderr.columns || 80) - 1)}`);
}

/** One line on stderr about a part of the work that failed. The command goes on, and exits with 1. */
export function printProblem(text: string): void {
  process.stderr.write(`${oneLine(text)}\n`);
  process.exitCode = 1;
}
