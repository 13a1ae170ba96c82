import { afterAll, beforeAll, expect, test } from 'vitest';
import { openApp } from '../../src/app.ts';
import { runCheckups } from '../../src/cli/checkups.ts';
import { backUp } from '../../src/cli/commands/backup.ts';
import { restore } from '../../src/features/publishing/restore.ts';
import { startDueWeek } from '../../src/features/weekly/scheduler.ts';
import { authenticate, revokeToken } from '../../src/platform/tokens/tokens.ts';
import { openTestApp } from '../support/app.ts';
import { editorOf } from '../support/editing.ts';
import { approveDraft, forgeDraft, importExample, mutate, q, runWeeks } from '../support/world.ts';
import { callersOf, codeOf, tokenFor } from './server/harness.ts';

// The tests follow one world, in order: two API servers and two workers, each with connections of its own.
let first;
let others;
let api;
let second;
let workerUrl;
let token;

beforeAll(async () => {
  first = await openTestApp({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  others = await Promise.all([1, 2, 3].map(() => openApp(first.settings)));
  [second] = others;
  await first.serve('api');
  api = callersOf((await second.serve('api')).url);
  token = await tokenFor(first, 'ADMIN');
  await importExample(first);
});
afterAll(() => Promise.all(others.map((app) => app.close())).finally(first.close));

const read = async (selection) => (await api.HTTP(`{ liveSeason { ${selection} } }`, token)).data?.liveSeason;
const version = async () => (await (await fetch(`${api.url}/api/content/version`)).json()).version;

test('an API process leaves jobs to the workers, which serve no API', async () => {
  const forged = forgeDraft(first);
  await expect.poll(() => first.db.job.count({ where: { status: 'QUEUED' } }), { timeout: 20_000 }).toBe(1);
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(await first.db.job.count({ where: { attempt: { gt: 0 } } })).toBe(0);

  for (const worker of others.slice(1)) workerUrl = (await worker.serve('worker')).url;
  await forged;
  const status = async (path) => (await fetch(workerUrl + path)).status;
  expect([await status('/readyz'), await status('/graphql?query={__typename}')]).toEqual([200, 404]);
});

test('racing approvals of two drafts leave one live season, and each is approved once', async () => {
  await forgeDraft(first, {}, 2);
  const approvals = await first.db.approval.findMany({ where: { status: 'PENDING' } });
  const races = approvals.flatMap(({ id }) => [
    approveDraft(first, id).catch(({ code }) => ({ code })),
    api
      .HTTP(`mutation { approve(approvalId: ${q(id)}) { ... on Approval { status } ... on Failure { code } } }`, token)
      .then(({ data }) => data.approve),
  ]);
  const approved = (await Promise.all(races)).filter(({ status }) => status === 'APPROVED').length;
  expect(await first.db.season.count({ where: { status: 'LIVE' } })).toBe(1);
  expect([await first.db.approval.count({ where: { status: 'APPROVED' } }), await first.db.package.count()]).toEqual([
    approved,
    approved,
  ]);
});

test('racing schedulers make one week', async () => {
  const live = { status: 'LIVE' };
  await first.db.season.updateMany({ where: live, data: { nextWeekAt: new Date(Date.now() - 1000) } });
  const jobs = await Promise.all([first, ...others, first, ...others].map((app) => startDueWeek(app)));
  for (const job of jobs) if (job) await first.jobs.wait(job.id);
  expect(await Promise.all(others.map((app) => startDueWeek(app)))).toEqual([undefined, undefined, undefined]);
  expect(await first.db.week.count({ where: { season: live, number: { gt: 0 } } })).toBe(1);
});

test.each([
  ['with every connection up', 'patient', async () => {}],
  [
    'while nobody is listening for events',
    'Weary now, and wanting rest.',
    // Only a listening connection has had no other statement.
    () => first.db.$queryRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND query IN ('LISTEN worldforge', 'SELECT 1')`,
  ],
])('an edit, a revocation and a week in one process take effect in another, %s', async (_when, voice, disturb) => {
  const { id: seasonId, npcs } = await read('id npcs { id }');
  const cast = () => read('npcs { voice }');
  const doomed = await tokenFor(first, 'ANALYST');
  const { id: doomedId } = await authenticate(first, doomed);
  const socket = api.socket(doomed).iterate({ query: 'subscription { weekChanged { number } }' });
  const closed = socket.next().catch(({ code }) => code);
  expect(codeOf(await api['a socket']('{ __typename }', doomed))).toBe('ok');
  const before = await version();
  const announced = api['a socket'](`subscription { packageReady(afterVersion: ${before}) { version } }`);
  expect(codeOf(await api.HTTP('{ __typename }', doomed))).toBe('ok');
  expect(await cast()).toEqual(await cast());

  await disturb();
  await revokeToken(first, doomedId);
  expect(codeOf(await api.HTTP('{ __typename }', doomed))).toBe('UNAUTHENTICATED');
  expect(await closed).toBe(4403);

  await cast();
  await disturb();
  await editorOf(first, seasonId).edit('Npc', npcs[0].id, { voice });
  expect((await cast()).npcs[0].voice).toBe(voice);

  await disturb();
  await runWeeks(first);
  expect((await announced).data.packageReady.version).toBe(before + 1);
  expect(await version()).toBe(before + 1);
});

test('a write that is not yet committed holds up no other, and is seen once it is', async () => {
  const by = async () => (await read('createdBy')).createdBy;
  await first.db.$transaction(async (tx) => {
    await tx.season.updateMany({ data: { createdBy: 'Bo' } });
    await mutate(first, 'createToken(name: "meanwhile", role: GAME)', 'IssuedToken', 'secret');
    expect([await by(), await by()]).toEqual(['tester', 'tester']);
  });
  expect(await by()).toBe('Bo');
});

test('a backup and a checkup run beside the servers, but a restore does not', async () => {
  const file = `${first.folder.path}/world.backup`;
  await backUp(first.settings, file);
  expect((await runCheckups(first.settings)).filter(({ ok }) => !ok)).toEqual([]);
  await expect(restore(first.settings, file, { replace: true })).rejects.toMatchObject({ code: 'DATABASE_IN_USE' });
});
