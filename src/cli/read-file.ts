import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '../platform/failure.ts';

const MOST_MEGABYTES = 8;

async function readBytes(path: string): Promise<Buffer> {
  const refuse = (problem: string): Failure => new Failure('UNREADABLE_FILE', `Cannot read ${path}: ${problem}.`);
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw refuse(
      code === 'ENOENT' ? 'there is no such file; check the path' : `${code}; check the path and its permissions`,
    );
  };
  const file = await stat(path).catch(unreadable);
  if (file.isDirectory()) throw refuse('it is a folder; name a file in it');
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw refuse(`it is over ${MOST_MEGABYTES} MB; check that it is the right file`);
  return readFile(path).catch(unreadable);
}

/** The text of a file that a person wrote, in whatever encoding they saved it. */
export async function readTextFile(path: string): Promise<string> {
  // The detector's tables are large, and most commands read no file.
  const { decodeText } = await import('../platform/text/decode.ts');
  return decodeText(await readBytes(path));
}

export async function readFileInput(path: string): Promise<{ name: string; base64: string }> {
  return { name: basename(path), base64: (await readBytes(path)).toString('base64') };
}
