import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { digest } from '../../../src/algorithms/random/digest.ts';
import { encodeLine, readEntries } from '../../../src/platform/backup/format.ts';

const ENTRIES = [{ table: 'T' }, ...Array.from({ length: 5000 }, (_, n) => `(ö,${digest(n)})`), { rows: 5000 }];
const TEXT = [{ format: 'worldforge-backup' }, ...ENTRIES].map(encodeLine).join('');

const folder = mkdtempSync(join(tmpdir(), 'backup-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function entriesOf(bytes) {
  writeFileSync(join(folder, 'backup'), bytes);
  const entries = [];
  for await (const entry of readEntries(join(folder, 'backup'))) entries.push(entry);
  return entries;
}

test.each([
  ['as it was written', gzipSync(TEXT)],
  ['gunzipped', TEXT],
  ['saved by an editor', `${TEXT}\n`.replaceAll('\n', '\r\n')],
  ['gzipped twice', gzipSync(gzipSync(TEXT))],
])('a backup %s gives every entry, and is refused if cut short', async (_how, bytes) => {
  expect(await entriesOf(bytes)).toEqual(ENTRIES);
  await expect(entriesOf(bytes.slice(0, -6))).rejects.toMatchObject({ code: 'BAD_BACKUP' });
});

test('a folder is named as one', async () => {
  await expect(readEntries(folder).next()).rejects.toThrow('is a folder');
});
