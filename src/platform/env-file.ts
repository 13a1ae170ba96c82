import { readFileSync, statSync } from 'node:fs';
// Node's own parseEnv drops, without a word, the setting that follows a stray line.
import { parse } from 'dotenv';
import { Failure } from './failure.ts';
import { decodeText } from './text/decode.ts';

const ASSIGNMENT = /^[^#=]*?(\w+)\s*=\s*(.*)/;

/** How to correct a line that dotenv would skip or misread, leaving a world in the wrong place or a token cut short. */
function fixFor(line: string, names: readonly string[]): string | undefined {
  if (line.includes('\0')) return 'part of the file is in UTF-16, so save all of it as UTF-8';
  const [, name = '', written = ''] = ASSIGNMENT.exec(line) ?? [];
  if (!names.includes(name)) return undefined;
  const value = parse(line)[name];
  if (value === undefined) return `write ${name} as NAME=value, with nothing before it`;
  if (/^["'“”„‘’]/.test(value)) return `put the value of ${name} in a pair of straight quotes, or in none`;
  if (value && written.startsWith(`${value}#`)) return `put the value of ${name} in quotes, since # starts a comment`;
  // In "D:\repos\new", dotenv reads \r and \n as line breaks.
  if (/[\r\n]/.test(value)) return `put the value of ${name} in single quotes, which keep its backslashes`;
  return undefined;
}

function readText(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Failure('BAD_SETTING', `${file} cannot be read (${code}): make it a file that you may read.`, { cause });
  }
}

/** Only the lines that set one of `names` are checked, since other programs may share the file. */
export function readEnvFile(file: string, names: readonly string[]): Record<string, string> {
  // A Python environment is often a folder of this name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
  const text = readText(file);
  for (const [index, line] of text.split('\n').entries()) {
    const fix = fixFor(line, names);
    if (fix) throw new Failure('BAD_SETTING', `${file}, line ${index + 1}: ${fix}.`);
  }
  return parse(text);
}
