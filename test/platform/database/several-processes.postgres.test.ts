import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { REREAD } from '../../../src/platform/events.ts';
import { openPlatform } from '../../../src/platform/platform.ts';
import { startProgram } from '../../support/command.ts';
import { createTestFolder } from '../../support/platform.ts';

let folder;
let platforms;
beforeAll(async () => {
  folder = await createTestFolder({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  platforms = await Promise.all([1, 2, 3, 4].map(() => openPlatform(folder.settings)));
});
afterAll(() => Promise.all(platforms.map((platform) => platform.close())).finally(folder.remove));

test('four that start together on an empty database make one world', async () => {
  expect(await platforms[0].db.installation.count()).toBe(1);
});

test('after every connection is lost, subscribers are told to read again and then hear new events', async () => {
  const [first, second] = platforms;
  const heard = first.events.subscribe('week');
  await second.db.$queryRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()`;
  expect((await heard.next()).value).toBe(REREAD);
  await second.events.publish('week', '3');
  expect((await heard.next()).value).toBe('3');
});

test('a database that does not exist is one line that names the setting', async () => {
  const databaseUrl = Object.assign(new URL(folder.settings.databaseUrl), { pathname: 'absent' }).href;
  await expect(openPlatform({ ...folder.settings, databaseUrl })).rejects.toThrow(
    /"absent" does not exist.*DATABASE_URL/,
  );
});

test('a password that breaks the address is named as the cause, and not repeated', async () => {
  const databaseUrl = 'postgresql://me:hun/ter2@localhost:1/game';
  const { message } = await openPlatform({ ...folder.settings, databaseUrl }).catch((error) => error);
  expect([message.includes('%2F'), message.includes('ter2')]).toEqual([true, false]);
});

test('the server is told to end any transaction that a frozen process leaves open', async () => {
  const read = () => platforms[1].db.$queryRaw`SELECT current_setting('idle_in_transaction_session_timeout') AS limit`;
  expect((await Promise.all([read(), read(), read()])).flat()).toEqual(Array(3).fill({ limit: '2min' }));
});

test("a killed worker's job is resumed by another within a minute", { timeout: 90_000 }, async () => {
  const [survivor] = platforms;
  const doomed = startProgram(join(import.meta.dirname, 'writer-process.ts'), folder);
  await doomed.printed(/committed 1/);
  survivor.jobs.define('count', z.object({}), async () => 'resumed');
  survivor.jobs.work();
  doomed.child.kill('SIGKILL');
  const killedAt = Date.now();
  const job = await survivor.jobs.wait((await survivor.db.job.findFirst()).id);
  expect(job).toMatchObject({ result: 'resumed', attempt: 2 });
  expect(job.startedAt - killedAt).toBeLessThan(60_000);
});

test('racing workers run each job once', async () => {
  const handler = vi.fn(async ({ n }) => n);
  for (const { jobs } of platforms) jobs.define('echo', z.object({ n: z.number() }), handler);
  for (const { jobs } of platforms.slice(0, 3)) jobs.work();
  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const finished = numbers.map(async (n) => {
    const { jobs } = platforms[n % 4];
    return (await jobs.wait((await jobs.enqueue('echo', { n }, { by: 'Ada' })).id)).result;
  });
  expect(await Promise.all(finished)).toEqual(numbers);
  expect(handler).toHaveBeenCalledTimes(40);
});
