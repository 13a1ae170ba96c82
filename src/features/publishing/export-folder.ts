import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { type VersionAnswer, versionAnswerSchema } from '../../domain/format/manifest.ts';
import { PATIENTLY, whenLetGo } from '../../platform/held-files.js';
import { encodeFile } from './content.ts';
import { MANIFEST } from './manifest.ts';

const LATEST = 'latest.json';

/** What the folder says is the newest package, if it has any. */
export async function readLatest(folder: string): Promise<VersionAnswer | undefined> {
  const latest = join(folder, LATEST);
  return existsSync(latest) ? versionAnswerSchema.parse(JSON.parse(await readFile(latest, 'utf8'))) : undefined;
}

export function removePackage(folder: string, name: string): Promise<void> {
  return rm(join(folder, name), PATIENTLY);
}

/** The package's folder appears whole or not at all, and `latest.json` names it only after that. Safe to repeat. */
export async function exportPackage(
  folder: string,
  name: string,
  files: ReadonlyMap<string, Buffer>,
  answer: VersionAnswer,
): Promise<void> {
  const latest = await readLatest(folder);
  if (latest && latest.worldId !== answer.worldId) throw new Error("it holds another world's packages");
  const target = join(folder, name);
  if (existsSync(target)) {
    const there = await readFile(join(target, MANIFEST));
    if (!files.get(MANIFEST)?.equals(there)) throw new Error(`it holds a different ${name}`);
  } else {
    const partial = join(folder, `.${name}.partial`);
    await rm(partial, PATIENTLY);
    await mkdir(partial, { recursive: true });
    await Promise.all([...files].map(([file, bytes]) => writeFile(join(partial, file), bytes, { flush: true })));
    await whenLetGo(() => rename(partial, target));
  }
  // A restored world exports its old packages again.
  if (answer.version > (latest?.version ?? -1)) {
    await whenLetGo(() => writeFileAtomic(join(folder, LATEST), encodeFile(answer)));
  }
}
