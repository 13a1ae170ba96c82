import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest, VersionAnswer } from '../../src/domain/format/manifest.ts';

const sha256 = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** The hash of a package's manifest, or undefined if a file is missing or differs from it. */
async function verify(read: (name: string) => Promise<Buffer>): Promise<string | undefined> {
  try {
    const bytes = await read('manifest.json');
    const { files }: Manifest = JSON.parse(String(bytes));
    for (const file of files) if (sha256(await read(file.name)) !== file.sha256) return undefined;
    return sha256(bytes);
  } catch {
    return undefined;
  }
}

export const verifyExported = (folder: string, name: string) => verify((file) => readFile(join(folder, name, file)));

export const verifyServed = (url: string, name: string) =>
  verify(async (file) => Buffer.from(await (await fetch(`${url}/api/content/packages/${name}/${file}`)).arrayBuffer()));

/** What a CDN that copied the folder now would offer: its packages, and the one that `latest.json` names. */
export async function offeredIn(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const latest = join(folder, 'latest.json');
  const answer: VersionAnswer | undefined = existsSync(latest) ? JSON.parse(await readFile(latest, 'utf8')) : undefined;
  const names = readdirSync(folder).filter((name) => name.startsWith('Season'));
  return [...new Set([...names, ...(answer ? [answer.manifestUrl.replace('/manifest.json', '')] : [])])];
}
