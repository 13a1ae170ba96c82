// What each release stored, a folder a release. make/fixtures.ts writes them.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

export const FIXTURES = join(import.meta.dirname, 'releases');

/** Each is named by its commit. */
export const RELEASES = readdirSync(FIXTURES).filter((name) => /^[0-9a-f]{7,}$/.test(name));

export const fixture = (release: string, name: string) => join(FIXTURES, release, name);

/** The text of a file, gunzipped if its name says so. */
export function readFixture(release: string, name: string) {
  const bytes = readFileSync(fixture(release, name));
  return String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

/** A zip that is compressed as a whole, since weeks, and PostgreSQL's template databases, repeat each other. */
export function pack(folder: string, archive: string) {
  const entries = readdirSync(folder, { recursive: true }).map((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? [`${name}/`, new Uint8Array()] : [name, readFileSync(path)];
  });
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(archive, brotliCompressSync(zipSync(Object.fromEntries(entries), { level: 0 }), { params }));
}

/** Writes the release's packages folder, its embedded database's, or its clients into `folder`. */
export function unpack(release: string, what: 'packages' | 'database' | 'clients', folder: string) {
  const entries = unzipSync(brotliDecompressSync(readFileSync(fixture(release, `${what}.zip.br`))));
  for (const [name, bytes] of Object.entries(entries)) {
    const path = join(folder, name);
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(path, bytes);
  }
  return folder;
}
