import { readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { formatOf } from '../lore/formats/format.ts';
import { Failure } from '../platform/failure.ts';

export interface FoundFile {
  readonly path: string;
  /** The name that it has as a source. */
  readonly name: string;
}

export interface FoundLore {
  readonly files: FoundFile[];
  /** The source names of the folders that were given. */
  readonly folders: string[];
  /** Files in those folders that are of no format that can be read. */
  readonly skipped: string[];
}

/** Hidden files, the locks of Word and Excel, and what archives and package managers leave about. */
const CLUTTER = /^(\.|~\$|__MACOSX$|node_modules$)/;

const partsOf = (path: string): string[] => path.normalize('NFC').split(sep).filter(Boolean);

async function* walk(folder: string, above: readonly string[]): AsyncGenerator<string> {
  const real = await realpath(folder);
  if (above.includes(real)) return;
  for (const name of (await readdir(folder)).filter((entry) => !CLUTTER.test(entry)).sort()) {
    const path = join(folder, name);
    if ((await stat(path).catch(() => undefined))?.isDirectory()) yield* walk(path, [...above, real]);
    else yield path;
  }
}

/**
 * A folder goes by its own name. One that lies in a folder imported before keeps the name it has there, and two of
 * one name take as many of their parents as tell them apart.
 */
function nameFolder(folder: string, others: readonly string[], known: ReadonlySet<string>): string {
  const parts = partsOf(folder);
  const within = parts.findIndex((part) => known.has(part));
  if (within >= 0) return parts.slice(within).join('/');
  const tail = (path: string, length: number): string => partsOf(path).slice(-length).join('/');
  let length = 1;
  while (others.some((other) => other !== folder && tail(other, length) === tail(folder, length))) length++;
  return tail(folder, length);
}

/** The files under the paths, each under a name that keeps it apart from its namesakes in other folders. */
export async function findLore(paths: readonly string[], sourceNames: readonly string[]): Promise<FoundLore> {
  const given: { path: string; isFolder: boolean; folder: string }[] = [];
  for (const path of paths) {
    const entry = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'ENOENT' ? 'there is no such file or folder' : code;
      throw new Failure('UNREADABLE_FILE', `Cannot read ${path}: ${cause}; check the path.`);
    });
    const full = resolve(path);
    given.push({ path: full, isFolder: entry.isDirectory(), folder: entry.isDirectory() ? full : dirname(full) });
  }
  const outermost = given.filter(
    ({ path }) => !given.some((other) => other.isFolder && path.startsWith(other.path + sep)),
  );
  const known = new Set(sourceNames.flatMap((name) => name.split('/').slice(0, -1).slice(0, 1)));
  const homes = outermost.map(({ folder }) => folder);
  const files = new Map<string, FoundFile>();
  const folders = [];
  const skipped = [];
  for (const { path, folder, isFolder } of outermost) {
    const root = nameFolder(folder, homes, known);
    if (isFolder) folders.push(root);
    for await (const file of isFolder ? walk(path, []) : [path]) {
      const name = [root, ...partsOf(file.slice(folder.length))].filter(Boolean).join('/');
      if (isFolder && !formatOf(name)) skipped.push(name);
      else files.set(file, { path: file, name });
    }
  }
  return { files: [...files.values()], folders, skipped };
}
