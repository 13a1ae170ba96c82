import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../platform/failure.ts';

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
