import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CLUTTER } from '../features/lore/exports/archive.ts';
import { formatOf, isArchive } from '../features/lore/formats/format.ts';
import { kindOfGroup } from '../features/lore/glossary/vocabulary.ts';
import { LIMITS } from '../features/lore/limits.ts';
import { namesSecret } from '../features/lore/secret-marks.ts';
import { Failure } from '../platform/failure.ts';

interface Source {
  readonly name: string;
  /** The absolute path that it was imported from, if it came from a file. */
  readonly origin?: string | null;
}

export interface FoundFile extends Source {
  readonly origin: string;
}

interface FoundLore {
  readonly files: FoundFile[];
  /** The source names of the folders that were given. */
  readonly folders: string[];
  /** Files in those folders that are of no format that can be read. */
  readonly skipped: string[];
}

const FILES_COMPARED = 20;

const partsOf = (path: string): string[] => path.normalize('NFC').split(sep).filter(Boolean);
const isWithin = (path: string, folder: string): boolean => join(path, sep).startsWith(join(folder, sep));
const fold = (name: string): string => name.normalize('NFC').toLowerCase();

/** Windows and macOS find a path in any case. This spells it as the disk does, so that one file is one source. */
function spellingOnDisk(): (path: string) => string {
  const listings = new Map<string, string[]>();
  function namesIn(folder: string): string[] {
    try {
      if (!listings.has(folder)) listings.set(folder, readdirSync(folder));
    } catch {
      listings.set(folder, []);
    }
    return listings.get(folder) ?? [];
  }
  return function spell(path: string): string {
    if (dirname(path) === path) return path.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    const [folder, name] = [spell(dirname(path)), basename(path)];
    const names = namesIn(folder);
    const respelt = !names.includes(name) && existsSync(path) && names.find((other) => fold(other) === fold(name));
    return join(folder, respelt || name);
  };
}

async function* walk(folder: string, above: readonly string[]): AsyncGenerator<string> {
  const real = await realpath(folder);
  if (above.includes(real)) return;
  for (const name of (await readdir(folder)).filter((entry) => !CLUTTER.test(entry)).sort()) {
    const path = join(folder, name);
    if ((await stat(path).catch(() => undefined))?.isDirectory()) yield* walk(path, [...above, real]);
    else yield path;
  }
}

/** The name that the path has by lying in, or being, something imported before. */
function knownName(path: string, known: readonly FoundFile[]): string | undefined {
  const parts = partsOf(path);
  for (const { name, origin } of known) {
    const there = partsOf(origin);
    const [root = '', ...below] = name.split('/');
    const top = there.length - below.length - 1;
    if (top < 0 || there.slice(0, top + 1).some((part, at) => part !== parts[at])) continue;
    // A source may have been named in another case than its folder has.
    return parts
      .slice(top)
      .map((part, at) => (at === 0 && fold(part) === fold(root) ? root : part))
      .join('/');
  }
  return undefined;
}

function isSameFile(a: string, b: string): boolean {
  try {
    return readFileSync(a).equals(readFileSync(b));
  } catch {
    return false;
  }
}

/** Whether something else goes by this name. What has since moved does not, nor does another copy of the same files. */
function isTaken(name: string, path: string, known: readonly FoundFile[]): boolean {
  const others = known
    .filter((other) => `${other.name}/`.startsWith(`${name}/`) && !isWithin(other.origin, path))
    .filter(({ origin }) => existsSync(origin))
    .slice(0, FILES_COMPARED);
  const copies = others.filter((other) => isSameFile(other.origin, join(path, other.name.slice(name.length))));
  return others.length > 0 && copies.length * 2 <= others.length;
}

/** A file or folder goes by its own name, with the folders above it that say what it is or tell it from a namesake. */
function nameOf(path: string, known: readonly FoundFile[], given: readonly string[], here: string): string {
  const parts = partsOf(path);
  const tail = (of: string, length: number): string => partsOf(of).slice(-length).join('/');
  const typed = isWithin(path, here) ? partsOf(relative(here, path)) : parts.slice(-2);
  const telling = typed.findIndex((part, at) => namesSecret(part) || (at === typed.length - 2 && kindOfGroup(part)));
  let length = telling < 0 ? 1 : typed.length - telling;
  const isShared = (name: string): boolean =>
    given.some((other) => other !== path && tail(other, length) === name) || isTaken(name, path, known);
  while (length < parts.length && isShared(tail(path, length))) length++;
  return tail(path, length);
}

/** The files under the paths, each under the name that it has, or will have, as a source. */
export async function findLore(paths: readonly string[], sources: readonly Source[]): Promise<FoundLore> {
  const spell = spellingOnDisk();
  const isFolder = new Map<string, boolean>();
  for (const path of paths) {
    const entry = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'ENOENT' ? 'there is no such file or folder' : code;
      throw new Failure('UNREADABLE_FILE', `Cannot read ${path}: ${cause}; check the path.`);
    });
    isFolder.set(spell(resolve(path)), entry.isDirectory());
  }
  const all = [...isFolder.keys()];
  const given = all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
  const known = sources.flatMap(({ name, origin }) => (origin ? [{ name, origin: spell(origin) }] : []));
  const found: FoundLore = { files: [], folders: [], skipped: [] };
  for (const path of given) {
    const root = knownName(path, known) ?? nameOf(path, known, given, spell(process.cwd()));
    if (!isFolder.get(path)) {
      found.files.push({ name: root, origin: path });
      continue;
    }
    found.folders.push(root);
    for await (const origin of walk(path, [])) {
      const name = [root, ...partsOf(relative(path, origin))].join('/');
      const mayBeExport =
        isArchive(name) && ((await stat(origin).catch(() => undefined))?.size ?? 0) <= LIMITS.archiveBytes;
      if (formatOf(name) || mayBeExport) found.files.push({ name, origin });
      else found.skipped.push(name);
    }
  }
  return found;
}
