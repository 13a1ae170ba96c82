import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The names in a folder, or none if there is no such folder. */
export const namesIn = (folder: string): string[] =>
  existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];

/** The folders in `parent` that hold all of `files`. */
export const foldersWith = (parent: string, ...files: string[]): string[] =>
  namesIn(parent).filter((name) => files.every((file) => existsSync(join(parent, name, file))));
