import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { ZodType } from 'zod';
import { FORMAT_VERSION, type Manifest, manifestSchema } from '../domain/format/manifest.ts';
import { Problem } from './problem.ts';

export const MANIFEST = 'manifest.json';
const LARGEST_PACKAGE_BYTES = 256 * 2 ** 20;

export type ListedFile = Manifest['files'][number];

export function parseJson(bytes: Uint8Array, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Problem('bad-answer', `${what} is not JSON.`);
  }
}

export function conform<Value>(schema: ZodType<Value>, json: unknown, what: string): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Problem('bad-answer', `${what} has no valid ${result.error.issues[0]?.path.join('.') || 'content'}.`);
}

export function parseManifest(bytes: Uint8Array): Manifest {
  const json = parseJson(bytes, 'The manifest');
  // A later format may have another shape, so its number is read before the rest.
  const { formatVersion } = conform(manifestSchema.pick({ formatVersion: true }), json, 'The manifest');
  if (formatVersion > FORMAT_VERSION) {
    throw new Problem('client-too-old', `The package has format ${formatVersion}: update the World Forge client.`);
  }
  const manifest = conform(manifestSchema, json, 'The manifest');
  if (new Set(manifest.files.map((file) => file.name)).size < manifest.files.length) {
    throw new Problem('bad-answer', 'The manifest lists a file twice.');
  }
  if (manifest.files.reduce((sum, file) => sum + file.bytes, 0) > LARGEST_PACKAGE_BYTES) {
    throw new Problem('bad-answer', 'The manifest lists more than 256 MiB of files.');
  }
  return manifest;
}

export function matches(file: ListedFile, bytes: Uint8Array | undefined): bytes is Uint8Array {
  return bytes?.length === file.bytes && bytesToHex(sha256(bytes)) === file.sha256;
}

export function requireClient(required: string, actual: string): void {
  if (required.localeCompare(actual, 'en', { numeric: true }) > 0) {
    throw new Problem('client-too-old', `The package needs version ${required} of the game, and this is ${actual}.`);
  }
}
