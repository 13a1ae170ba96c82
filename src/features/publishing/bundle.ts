import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ZodType } from 'zod';
import { type Manifest, manifestSchema, versionAnswerSchema } from '../../domain/format/manifest.ts';
import { Failure } from '../../platform/failure.ts';
import { whenLetGo } from '../../platform/held-files.js';
import { MANIFEST, sha256Of } from './manifest.ts';

const SAMPLE = new URL('../../../content-packages/sample/', import.meta.url);
const TIMEOUT_MS = 60_000;
const ATTRIBUTES =
  '# Games check these files against their hashes, so Git must not change their line endings.\n*.json -text\n*.tmj -text\n';

/** One whole package, its files checked against its manifest. */
export interface Bundle {
  readonly manifest: Manifest;
  /** By name, with the manifest last. */
  readonly files: ReadonlyMap<string, Buffer>;
}

function parse<Value>(schema: ZodType<Value>, bytes: Buffer | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

export async function readBundle(read: (name: string) => Promise<Buffer | undefined>): Promise<Bundle> {
  const damaged = (name: string): Failure =>
    new Failure(
      'DAMAGED_PACKAGE',
      `The package's ${name} is missing or altered: copy it to its host again, unchanged.`,
    );
  const manifestBytes = await read(MANIFEST);
  const manifest = parse(manifestSchema, manifestBytes);
  if (!manifestBytes || !manifest) throw damaged(MANIFEST);
  const files = manifest.files.map(async ({ name, sha256 }) => {
    const bytes = await read(name);
    if (!bytes || sha256Of(bytes) !== sha256) throw damaged(name);
    return [name, bytes] as const;
  });
  return { manifest, files: new Map(await Promise.all(files)).set(MANIFEST, manifestBytes) };
}

export const sampleBundle = (): Promise<Bundle> => readBundle((name) => readFile(new URL(name, SAMPLE)));

async function get(url: URL): Promise<{ url: string; bytes?: Buffer }> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.status >= 500) throw new Error(`status ${response.status}`);
    return { url: response.url, bytes: response.ok ? bytes : undefined };
  } catch (cause) {
    const { message } = ((cause as Error).cause ?? cause) as Error;
    throw new Failure('UNREACHABLE', `Could not fetch ${url} (${message}): check the address and the host.`, { cause });
  }
}

/** The newest package of a server, or of a static host that holds the exported folder. */
export async function downloadBundle(address: string): Promise<Bundle> {
  const base = URL.parse(address.replace(/\/*$/, '/'));
  if (!base || !/^https?:$/.test(base.protocol)) {
    throw new Failure('BAD_INPUT', `"${address}" is not a web address: start it with http:// or https://.`);
  }
  for (const path of ['api/content/version', 'latest.json']) {
    const { url, bytes } = await get(new URL(path, base));
    const answer = parse(versionAnswerSchema, bytes);
    const manifestUrl = answer && URL.parse(answer.manifestUrl, url);
    if (manifestUrl) return readBundle(async (name) => (await get(new URL(name, manifestUrl))).bytes);
  }
  throw new Failure('NOT_RELEASED', `${base} offers no package: check the address, or approve a season there first.`);
}

/** The manifest of the bundle that is there already. Refuses a folder in which writing would lose anything else. */
async function bundleIn(folder: string, { manifest, files }: Bundle): Promise<Manifest | undefined> {
  const present = (name: string) => (existsSync(join(folder, name)) ? readFile(join(folder, name)) : undefined);
  const earlier = parse(manifestSchema, await present(MANIFEST));
  if (earlier && earlier.version > 0 && manifest.version === 0) {
    const advice = 'run this in the folder of that world, or name its server with --from';
    throw new Failure(
      'NOT_RELEASED',
      `${folder} holds version ${earlier.version}, and nothing is released here: ${advice}.`,
    );
  }
  for (const [name, bytes] of files) {
    const ours = earlier && (name === MANIFEST || earlier.files.some((file) => file.name === name));
    // The same bytes are what an interrupted run left.
    if (ours || ((await present(name))?.equals(bytes) ?? true)) continue;
    throw new Failure('FOLDER_IN_USE', `${join(folder, name)} is not part of a bundle: name a folder of its own.`);
  }
  return earlier;
}

/** Replaces the bundle in a folder. Other files, such as Unity's .meta files, stay. */
export async function writeBundle(folder: string, bundle: Bundle): Promise<void> {
  const write = (name: string, content: Buffer | string): Promise<void> =>
    whenLetGo(() => writeFileAtomic(join(folder, name), content));
  try {
    const earlier = await bundleIn(folder, bundle);
    await mkdir(folder, { recursive: true });
    for (const { name } of earlier?.files ?? [])
      if (!bundle.files.has(name)) await rm(join(folder, name), { force: true });
    for (const [name, bytes] of bundle.files) await write(name, bytes);
    if (!existsSync(join(folder, '.gitattributes'))) await write('.gitattributes', ATTRIBUTES);
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    throw new Failure('CANNOT_WRITE', `Cannot write to ${folder} (${code}): name a folder that you may write to.`, {
      cause,
    });
  }
}
