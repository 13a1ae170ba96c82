import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../platform/failure.ts';

/** No file on Windows may have such a name, whatever its extension. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;

/** A name as the start of a file name that every system takes, if it makes one. */
export function fileStem(name: string): string | undefined {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = words?.join('-').slice(0, 60);
  return stem && !WINDOWS_DEVICE.test(stem) ? stem : undefined;
}

/** Writes each name's content into the folder, which is made if need be. */
export async function writeFiles(folder: string, files: Iterable<[string, string | Buffer]>): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, content] of files) await writeFile(join(folder, name), content);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Failure('UNWRITABLE_FOLDER', `Cannot write to ${folder} (${code}): check the path and its permissions.`);
  }
}
