import { createHash } from 'node:crypto';
import { FORMAT_VERSION, type Manifest, type VersionAnswer } from '../../domain/format/manifest.ts';
import { encodeFile } from './content.ts';

export const MANIFEST = 'manifest.json';

export type Release = Omit<VersionAnswer, 'manifestUrl'>;

export function sha256Of(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The files, and the manifest that lists them. */
export function withManifest(files: ReadonlyMap<string, Buffer>, release: Release): Map<string, Buffer> {
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    ...release,
    files: [...files].map(([name, bytes]) => ({ name, sha256: sha256Of(bytes), bytes: bytes.length })),
  };
  return new Map([...files, [MANIFEST, encodeFile(manifest)]]);
}
