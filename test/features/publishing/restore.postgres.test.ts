import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../../src/app.ts';
import { backUp } from '../../../src/cli/commands/backup.ts';
import { restore } from '../../../src/features/publishing/restore.ts';
import { TABLES } from '../../../src/platform/database/tables.ts';
import { authenticate, revokeToken } from '../../../src/platform/tokens/tokens.ts';
import { startTestServer } from '../../support/app.ts';
import { runCommand } from '../../support/command.ts';
import { createTestFolder } from '../../support/platform.ts';
import { goLive, mutate, readPackage, runWeeks } from '../../support/world.ts';

// The tests follow one world, in order. It starts embedded, and moves to PostgreSQL.
let source;
let target;
let file;
let atBackup;
let secret;

const OF_THE_COPY = { copyId: true, folderPath: true, claimedFrom: true };

/** Every row of every table in the database's own catalogue, but for what a restore says it changes. */
async function contentsOf({ db }) {
  const tables = await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`;
  const contents = {};
  for (const { name } of tables.filter(({ name }) => !/^(_|Token|AuditEntry|World)/.test(name))) {
    const rows = await db.$queryRawUnsafe(`SELECT md5(to_jsonb(t)::text) AS row FROM "${name}" AS t`);
    contents[name] = rows.map(({ row }) => row).sort();
  }
  return contents;
}

async function onTarget(work) {
  const app = await openApp(target.settings);
  return work(app).finally(app.close);
}

const nextWeek = async (app) =>
  app.jobs.wait((await app.jobs.enqueue('run-weeks', { seasonId: atBackup.seasonId, count: 1 }, { by: 'Ada' })).id);

function altered(change) {
  const path = join(target.path, 'altered');
  writeFileSync(path, change(readFileSync(file)));
  return path;
}
const reworded = (from, to) => altered((bytes) => gzipSync(gunzipSync(bytes).toString().replace(from, to)));

beforeAll(async () => {
  [source, target] = await Promise.all([startTestServer({ embedded: true }), createTestFolder()]);
  const { seasonId } = await goLive(source.app);
  const event = String.raw`{ id: "(a,\"b\\)", playerId: "p", type: TALK, npcId: "${readPackage(source.app).npcs[0].id}", note: "ö \u2028 𝄞 {NULL}" }`;
  await mutate(source.app, `recordPlayerEvents(events: [${event}])`, 'RecordedEvents', 'recorded');
  secret = await source.token('GAME');
  file = join(target.path, 'world.backup');
  await backUp(source.app.settings, file);
  atBackup = {
    seasonId,
    contents: await contentsOf(source.app),
    world: await source.app.db.installation.findFirst({ omit: OF_THE_COPY }),
  };
  await runWeeks(source.app);
});
afterAll(() => Promise.all([source.close(), target.remove()]));

test('only an admin takes a backup through the server, and the file is private', async () => {
  const headers = { authorization: `Bearer ${await source.token('AUTHOR')}` };
  expect((await fetch(`${source.url}/api/backup`, { method: 'POST', headers })).status).toBe(403);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(TABLES).toEqual(expect.arrayContaining(Object.keys(atBackup.contents)));
});

test.each([
  ['a newer format', () => reworded('"formatVersion":1', '"formatVersion":2'), 'DATA_FROM_OTHER_VERSION'],
  [
    'a newer schema',
    () => reworded('}],"tables"', '},{"name":"9_later","checksum":"x"}],"tables"'),
    'DATA_FROM_OTHER_VERSION',
  ],
  ['no backup', () => altered(() => 'notes'), 'BAD_BACKUP'],
  ['a spoilt row', () => reworded('\n"(', '\n"['), 'BAD_BACKUP'],
  ['nothing', () => join(target.path, 'absent'), 'UNREADABLE_FILE'],
])('a file of %s is refused', async (_what, make, code) => {
  await expect(restore(target.settings, make())).rejects.toMatchObject({ code });
});

test('a moved world has every row and package that it had, and goes on as the old one did', async () => {
  expect(await restore(target.settings, file, { moved: true })).toMatchObject({ nextVersion: 2, exportProblem: null });
  await onTarget(async (app) => {
    expect(await contentsOf(app)).toEqual(atBackup.contents);
    expect(await app.db.installation.findFirst({ omit: OF_THE_COPY })).toEqual(atBackup.world);
    expect(readPackage(app)).toEqual(readPackage(source.app, 'Season01_Week00'));
    await nextWeek(app);
    expect(readPackage(app)).toEqual(readPackage(source.app));
    await expect(app.db.truth.deleteMany()).rejects.toThrow('immutable');
    await revokeToken(app, (await authenticate(app, secret)).id);
  });
});

test('a refused restore leaves the world that is there as it was', async () => {
  const refusal = (path, options?) => restore(target.settings, path, options).catch(({ code }) => code);
  expect(await refusal(file)).toBe('WORLD_EXISTS');
  expect(
    await refusal(
      altered((bytes) => bytes.subarray(0, -2000)),
      { replace: true },
    ),
  ).toBe('BAD_BACKUP');
  expect(await refusal(file, { replace: true, moved: true })).toBe('RELEASED_SINCE_BACKUP');
});

test('a world that goes back in time reuses no version or package name, and no revoked token', async () => {
  const lost = readPackage(target);
  await onTarget(async ({ db }) => expect(await db.package.count()).toBe(2));
  const { nextVersion } = await restore(target.settings, file, { replace: true });
  expect(nextVersion).toBeGreaterThan(1_000_000);
  expect(readPackage(target).folder).toBe('Season01_Week00');
  await onTarget(async (app) => {
    await nextWeek(app);
    expect(await authenticate(app, secret)).toBeNull();
  });
  expect(readPackage(target)).toMatchObject({
    folder: `Season01_Week01_r${nextVersion}`,
    manifest: { version: nextVersion },
  });
  expect(readPackage(target, lost.folder)).toEqual(lost);
});

test('a world restored into new folders keeps its tokens, makes an admin, and is backed up at the version that games have', async () => {
  const copy = await createTestFolder();
  onTestFinished(() => copy.remove());
  expect((await restore(copy.settings, file)).nextVersion).toBeGreaterThan(1e6);
  const { stdout } = await runCommand(copy, 'backup', join(copy.path, 'again.backup'));
  expect(stdout).toContain('at package version 1,');

  const made = await runCommand(copy, 'token', 'create', 'scripts', '--role', 'admin');
  const app = await openApp(copy.settings);
  const holders = await Promise.all([secret, made.stdout.trim()].map((token) => authenticate(app, token))).finally(
    app.close,
  );
  expect(holders).toMatchObject([{ role: 'GAME' }, { role: 'ADMIN' }]);
});

test('a backup that cannot be written is one line, and leaves no file', async () => {
  const path = join(target.path, 'absent', 'world.backup');
  await expect(backUp(source.app.settings, path)).rejects.toMatchObject({ code: 'BACKUP_FAILED' });
  expect(existsSync(path)).toBe(false);
});
