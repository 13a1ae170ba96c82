import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Failure } from '../../../src/platform/failure.ts';
import { openPlatform } from '../../../src/platform/platform.ts';
import { createTestFolder } from '../../support/platform.ts';

const by = 'Ada';
const runs = [];
let folder;
let platform;
let jobs;

async function open() {
  platform = await openPlatform(folder.settings);
  jobs = platform.jobs;
  jobs.define('double', z.object({ n: z.number() }), async ({ n }, job) => {
    runs.push(n);
    for (const done of [1, 2, 3]) job.report({ message: `Step ${done}`, done, total: 3 });
    return { twice: 2 * n, by: job.by };
  });
  jobs.define('linger', z.object({}), async (_input, { report, signal }) => {
    report({ message: 'Waiting' });
    await once(signal, 'abort');
    signal.throwIfAborted();
  });
}

const run = async (kind, input = {}) => jobs.wait((await jobs.enqueue(kind, input, { by })).id);
const row = (id) => platform.db.job.findUnique({ where: { id } });

async function linger(options = {}) {
  const { id } = await jobs.enqueue('linger', {}, { by, ...options });
  for await (const job of jobs.follow(id)) if (job.progressMessage) break;
  return id;
}

beforeAll(async () => {
  folder = await createTestFolder({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  await open();
});
afterAll(() => platform.close().finally(folder.remove));

describe.each(['a command', 'a server'])('in %s', (place) => {
  beforeAll(() => place === 'a server' && jobs.work());

  test('a job keeps its result and its last report', async () => {
    expect(await run('double', { n: 21 })).toMatchObject({
      status: 'SUCCEEDED',
      result: { twice: 42, by },
      progressMessage: 'Step 3',
      progressDone: 3,
    });
  });

  test('a Failure ends a job with its code and message, and is not tried again', async () => {
    const handler = vi.fn().mockRejectedValue(new Failure('NO_LORE', 'Import some lore.'));
    jobs.define('refuse', z.object({}), handler, { retries: 3 });
    expect(await run('refuse')).toMatchObject({
      status: 'FAILED',
      errorCode: 'NO_LORE',
      errorMessage: 'Import some lore.',
    });
    expect(handler).toHaveBeenCalledOnce();
  });

  test('an unexpected error is tried again, and its words stay out of the record', async () => {
    const handler = vi.fn().mockRejectedValue(new Error('private detail'));
    jobs.define('crash', z.object({}), handler, { retries: 1 });
    const job = await run('crash');
    expect(job).toMatchObject({ status: 'FAILED', errorCode: 'UNEXPECTED' });
    expect(job.errorMessage).not.toContain('private detail');
    expect(handler).toHaveBeenCalledTimes(2);
  });

  test('a result that cannot be stored fails the job rather than leaving it running', async () => {
    jobs.define('unstorable', z.object({}), async () => ({ text: '\0' }));
    expect((await run('unstorable')).status).toBe('FAILED');
  });

  test('a job enqueued in a transaction runs only if that commits', async () => {
    const enqueue = (n, commit) =>
      platform.db.$transaction(async (tx) => {
        const job = await jobs.enqueue('double', { n }, { by, tx });
        return commit ? job : Promise.reject(new Error('no'));
      });
    await expect(enqueue(-1, false)).rejects.toThrow('no');
    expect((await jobs.wait((await enqueue(1, true)).id)).status).toBe('SUCCEEDED');
    expect(runs).not.toContain(-1);
  });

  test('a key is held by one unfinished job, and cancelling frees it', async () => {
    const id = await linger({ uniqueKey: 'week' });
    const rivals = await Promise.all([1, 2, 3].map(() => jobs.enqueue('linger', {}, { by, uniqueKey: 'week' })));
    expect(rivals.map((job) => job.id)).toEqual([id, id, id]);
    await expect(jobs.cancel(id, 'Bob')).rejects.toMatchObject({ code: 'NOT_YOUR_JOB' });
    expect((await jobs.cancel(id, by)).status).toBe('CANCELLED');
    const next = await linger({ uniqueKey: 'week' });
    expect(next).not.toBe(id);
    await jobs.cancel(next);
  });
});

test('bad input makes no job', async () => {
  const before = await platform.db.job.count();
  await expect(jobs.enqueue('double', { n: 'two' }, { by })).rejects.toMatchObject({ code: 'BAD_INPUT' });
  expect(await platform.db.job.count()).toBe(before);
});

test('a job that is put off starts no sooner', async () => {
  const startAfter = new Date(Date.now() + 300);
  const job = await jobs.wait((await jobs.enqueue('double', { n: 5 }, { by, startAfter })).id);
  expect(job.startedAt.getTime()).toBeGreaterThanOrEqual(startAfter.getTime());
});

test("a stopping server hands its job back; a command finishes its own and leaves the server's alone", async () => {
  const interrupted = await linger();
  await platform.close();

  await open();
  const own = await jobs.enqueue('double', { n: 7 }, { by });
  await jobs.close();
  expect(await row(own.id)).toMatchObject({ status: 'SUCCEEDED' });
  expect(await row(interrupted)).toMatchObject({ status: 'QUEUED', attempt: 1 });
});
