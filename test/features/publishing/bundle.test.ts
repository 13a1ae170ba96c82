import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderReader, readPackage } from '../../../src/client/node.ts';
import { downloadBundle, readBundle, writeBundle } from '../../../src/features/publishing/bundle.ts';
import { makePackage } from '../../client/packages.ts';
import { scratchFolder } from '../../client/scenario.ts';
import { startHost } from '../../client/stand-in-host.ts';

const bundleOf = (spec) => readBundle(async (name) => makePackage(spec).files.get(name));
const stampIn = async (folder) => (await readPackage(folderReader(folder))).recap;

async function hostWith(fault?) {
  const host = await startHost();
  onTestFinished(() => host.close());
  host.publish({ version: 3 });
  if (fault) host.fault(fault);
  return `${host.url}/cdn`;
}

it("a new bundle replaces the old one's files, and leaves Unity's alone", async () => {
  const folder = scratchFolder();
  await writeBundle(folder, await bundleOf({ version: 1, files: { 'old.png': 'x' } }));
  writeFileSync(join(folder, 'npcs.json.meta'), 'guid');
  await writeBundle(folder, await bundleOf({ version: 2 }));
  expect(await stampIn(folder)).toBe('a2');
  expect(readdirSync(folder)).toContain('npcs.json.meta');
  expect(readdirSync(folder)).not.toContain('old.png');
});

it.each(['manifest.json', 'quests.json'])("a folder with the game's own %s is refused untouched", async (name) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), '{"name":"mine"}');
  await expect(writeBundle(folder, await bundleOf({ version: 1 }))).rejects.toMatchObject({ code: 'FOLDER_IN_USE' });
  expect(readdirSync(folder)).toEqual([name]);
  expect(readFileSync(join(folder, name), 'utf8')).toBe('{"name":"mine"}');
});

it('a run that was interrupted can be repeated', async () => {
  const [folder, bundle] = [scratchFolder(), await bundleOf({ version: 1 })];
  writeFileSync(join(folder, 'npcs.json'), bundle.files.get('npcs.json'));
  await writeBundle(folder, bundle);
  expect(await stampIn(folder)).toBe('a1');
});

it('the sample never replaces a released package', async () => {
  const folder = scratchFolder();
  await writeBundle(folder, await bundleOf({ version: 4 }));
  await expect(writeBundle(folder, await bundleOf({ world: 'sample', version: 0 }))).rejects.toThrow('--from');
  expect(await stampIn(folder)).toBe('a4');
});

it('a file in place of the folder is refused', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(writeBundle(file, await bundleOf({ version: 1 }))).rejects.toMatchObject({ code: 'CANNOT_WRITE' });
});

it('a manifest whose file name climbs out of the folder is refused', async () => {
  await expect(bundleOf({ version: 1, files: { '../climb.json': '{}' } })).rejects.toThrow('manifest.json');
});

it('a static host can supply the bundle', async () => {
  expect((await downloadBundle(await hostWith())).manifest.version).toBe(3);
});

it.each([
  [{ fault: 'wrong-hash', file: 'npcs.json' }, 'DAMAGED_PACKAGE'],
  [{ fault: 'cut-off', file: 'npcs.json' }, 'UNREACHABLE'],
  [{ fault: 'portal' }, 'NOT_RELEASED'],
])('a host with %o gives %s', async (fault, code) => {
  await expect(downloadBundle(await hostWith(fault))).rejects.toMatchObject({ code });
});

it('an address with no scheme is refused', async () => {
  await expect(downloadBundle('cdn/packages')).rejects.toMatchObject({ code: 'BAD_INPUT' });
});
