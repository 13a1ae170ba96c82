import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { lockFolder } from '../../../src/platform/database/folder-lock.ts';
import { openPlatform } from '../../../src/platform/platform.ts';
import { startProgram } from '../../support/command.ts';
import { createTestFolder } from '../../support/platform.ts';

// One story on one folder: a writer is killed, and this process takes over.
let folder;
let writer;
let platform;
let thread;
let syncRecord;

beforeAll(async () => {
  folder = await createTestFolder({ embedded: true, env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  syncRecord = join(folder.path, 'syncs');
  writer = startProgram(join(import.meta.dirname, 'writer-process.ts'), folder);
  await writer.printed(/committed 20/);
});
afterAll(async () => {
  vi.unstubAllEnvs();
  writer.child.kill('SIGKILL');
  await platform?.close();
  await folder.remove();
});

test('a second process is kept out of a folder in use', async () => {
  await expect(lockFolder(folder.settings.dataDir, 100)).rejects.toMatchObject({ code: 'DATA_FOLDER_BUSY' });
});

test('a process that waits gets in after kill -9, and finds every acknowledged commit', async () => {
  vi.stubEnv('SYNC_RECORD', syncRecord);
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(import.meta.dirname, 'record-syncs.cjs'))}`);
  const started = once(process, 'worker');
  const opening = openPlatform(folder.settings);
  writer.child.kill('SIGKILL');
  const acknowledged = Number((await writer.finished).stdout.match(/\d+/g).at(-1));
  platform = await opening;
  [thread] = await started;

  const [world, ...others] = await platform.db.installation.findMany();
  expect(others).toEqual([]);
  expect(world.packageVersion).toBeGreaterThanOrEqual(acknowledged);
  expect(world.canonVersion).toBe(world.packageVersion);
});

test('what recovery wrote is synced before the database is used', () => {
  const synced = readFileSync(syncRecord, 'utf8').split('\n').map(Number);
  expect(synced).toContain(statSync(join(folder.settings.dataDir, 'database', 'global', 'pg_control')).ino);
});

test('a checkpoint syncs folders too, where the system can', async () => {
  writeFileSync(syncRecord, '');
  await platform.db.$executeRaw`CHECKPOINT`;
  const synced = readFileSync(syncRecord, 'utf8').split('\n').map(Number);
  expect(synced).toContain(statSync(join(folder.settings.dataDir, 'database', 'pg_xact')).ino);
});

test("the killed process's job is queued again at once, and a server resumes it", async () => {
  const { id, status } = await platform.db.job.findFirst();
  expect(status).toBe('QUEUED');
  platform.jobs.define('count', z.object({}), async () => 'resumed');
  platform.jobs.work();
  expect(await platform.jobs.wait(id)).toMatchObject({ result: 'resumed', attempt: 2 });
});

test('a commit syncs the write-ahead log to disk before it is acknowledged', async () => {
  writeFileSync(syncRecord, '');
  await platform.db.installation.updateMany({ data: { packageVersion: 1 } });
  const synced = readFileSync(syncRecord, 'utf8').split('\n').map(Number);
  const wal = join(folder.settings.dataDir, 'database', 'pg_wal');
  expect(readdirSync(wal).filter((name) => synced.includes(statSync(join(wal, name)).ino))).not.toEqual([]);
});

test('a commit that the database refuses is an error', async () => {
  const doomed = platform.db.$transaction(async (tx) => {
    await tx.$executeRaw`CREATE TABLE pair (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
    await tx.$executeRaw`INSERT INTO pair VALUES (1), (1)`;
  });
  await expect(doomed).rejects.toThrow(/unique/i);
});

test('after its thread dies the database starts again, and events still arrive', async () => {
  const heard = platform.events.subscribe('alive');
  await thread.terminate();
  await platform.events.publish('alive', 'yes');
  expect((await heard.next()).value).toBe('yes');
});

test('data from a newer version is refused, and the folder is let go', async () => {
  await platform.db
    .$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('1', '1', '9_next')`;
  await platform.close();
  await expect(openPlatform(folder.settings)).rejects.toMatchObject({ code: 'DATA_FROM_OTHER_VERSION' });
  (await lockFolder(folder.settings.dataDir, 0))();
});

test('a disk that cannot sync stops the database with a cause, and does not hang it', async () => {
  const other = await createTestFolder({ embedded: true });
  vi.stubEnv('SYNC_RECORD', join(other.path, 'no-such-folder', 'syncs'));
  await expect(openPlatform(other.settings).finally(other.remove)).rejects.toMatchObject({ code: 'DATABASE_STOPPED' });
});
