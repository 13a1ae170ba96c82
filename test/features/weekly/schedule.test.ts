import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dueAfter } from '../../../src/features/snapshots/schedule.ts';
import { startDueSeason, startDueWeek } from '../../../src/features/weekly/scheduler.ts';
import { runWeeks as runWeeksJob } from '../../../src/features/weekly/weeks-job.ts';
import { nextAfter } from '../../../src/platform/cron.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { forgeDraft, goLive, mutate, q, readPackage, runJob } from '../../support/world.ts';

const DAY = 86_400_000;

test('a time that daylight saving skips or repeats still comes once a week', () => {
  const zones = fc.constantFrom('Europe/Berlin', 'America/New_York', 'Australia/Sydney', 'UTC');
  const once = fc.property(zones, fc.integer({ min: 0, max: 3 }), (timezone, hour) => {
    const schedule = { cron: `30 ${hour} * * 0`, timezone };
    let due = nextAfter(schedule, new Date('2027-01-01'));
    for (let week = 0; week < 52; week += 1) {
      const next = dueAfter(schedule, due, new Date(due.getTime() + 5000));
      expect(Math.abs(next.getTime() - due.getTime() - 7 * DAY)).toBeLessThanOrEqual(2 * 3_600_000);
      due = next;
    }
  });
  fc.assert(once, { seed: 1, numRuns: 5 });
});

describe('a live season on its schedule', () => {
  let app;
  let lead;
  let clock = new Date('2027-01-01T12:00:00Z');
  let receiver;
  const calls = [];

  beforeAll(async () => {
    app = await openTestApp({ now: () => clock });
    lead = editorOf(app, (await goLive(app)).seasonId);
    receiver = createServer(async (request, response) => {
      calls.push({ headers: request.headers, body: await text(request) });
      response.writeHead(calls.length === 1 ? 503 : 204).end();
    });
    await new Promise((resolve) => receiver.listen(0, '127.0.0.1', resolve));
  });
  afterAll(async () => {
    await app.close();
    receiver.close();
  });

  /** Moves the clock, wakes three schedulers at once, and gives the newest package's folder. */
  async function wakeAt(time: string) {
    clock = new Date(time);
    for (const start of [startDueSeason, startDueWeek]) {
      for (const job of await Promise.all([start(app), start(app), start(app)])) if (job) await app.jobs.wait(job.id);
    }
    return readPackage(app).folder;
  }

  test('makes one week on Monday, however often it is woken', async () => {
    expect(await wakeAt('2027-01-04T05:59:00Z')).toBe('Season01_Week00');
    expect(await wakeAt('2027-01-04T06:00:00Z')).toBe('Season01_Week01');
    expect(await wakeAt('2027-01-04T06:01:00Z')).toBe('Season01_Week01');
  });

  test('makes one week after a month of downtime, and not another the next morning', async () => {
    expect(await wakeAt('2027-02-07T20:00:00Z')).toBe('Season01_Week02');
    expect(await wakeAt('2027-02-08T06:00:00Z')).toBe('Season01_Week02');
    expect((await lead.read('nextWeekAt')).nextWeekAt).toBe('2027-02-15T06:00:00.000Z');
  });

  test('owes nothing for a pause, and follows a schedule of its own', async () => {
    await expect(lead.settings({ cron: 'Mondays' })).rejects.toThrow('Correct cron');
    await expect(lead.settings({ cron: '0 6 30 Feb *' })).rejects.toThrow('its day never comes');
    const read = (cron) => `readCron(cron: ${q(cron)}) { expression problem }`;
    expect(await app.query(`{ good: ${read('0 6 * * Friday-Sunday')} bad: ${read('0 25 * * 1')} }`)).toEqual({
      good: { expression: '0 6 * * 5,6,0', problem: null },
      bad: { expression: null, problem: expect.stringContaining('its hour "25"') },
    });
    await lead.settings({ paused: true });
    expect(await wakeAt('2027-03-02T00:00:00Z')).toBe('Season01_Week02');
    expect(await lead.settings({ paused: false, cron: '0 9 * * Friday', timezone: 'Asia/Tokyo' })).toEqual({
      nextWeekAt: '2027-03-05T00:00:00.000Z',
    });
  });

  test('builds a week days ahead, releases it on time, and tells a webhook of both until it hears', async () => {
    const url = `http://127.0.0.1:${receiver.address().port}/hook`;
    const { secret } = await mutate(app, `addWebhook(url: ${q(url)})`, 'NewWebhook', 'secret');
    await lead.settings({ buildDaysAhead: 2, requiredClientVersion: '1.4.0' });
    expect(await wakeAt('2027-03-03T00:00:00Z')).toBe('Season01_Week02');
    expect(await lead.held('number')).toEqual({ number: 3 });
    await expect.poll(() => calls.length, { timeout: 20_000 }).toBe(2);
    expect(await wakeAt('2027-03-05T00:00:00Z')).toBe('Season01_Week03');
    expect(readPackage(app).manifest.requiredClientVersion).toBe('1.4.0');
    await expect.poll(() => calls.length, { timeout: 20_000 }).toBe(3);
    const news = calls.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    expect(news.map(({ type, data }) => [type, data.week])).toEqual([
      ['week.held', 3],
      ['week.held', 3],
      ['week.published', 3],
    ]);
    expect(calls[0].headers['webhook-id']).toBe(calls[1].headers['webhook-id']);
  });

  test('holds a week until a person passes it, and an edit takes their word back', async () => {
    await lead.settings({ buildDaysAhead: null, holdWeeks: true });
    expect(await wakeAt('2027-03-12T00:00:00Z')).toBe('Season01_Week03');
    const first = await lead.held('story { identity transitionNarrative }');
    await mutate(app, 'discardWeek', 'Week', 'status');
    expect(await wakeAt('2027-03-12T00:01:00Z')).toBe('Season01_Week03');
    expect(await lead.held('story { identity transitionNarrative }')).not.toEqual(first);

    const { version } = await lead.held('version');
    await mutate(app, 'releaseWeek(onSchedule: true)', 'Week', 'status');
    await lead.edit(
      'Story',
      first.story.identity,
      { transitionNarrative: 'A quiet week on the water.' },
      { inHeldWeek: true },
    );
    expect(await wakeAt('2027-03-12T00:02:00Z')).toBe('Season01_Week03');
    await expect(mutate(app, `releaseWeek(version: ${q(version)})`, 'Week', 'status')).rejects.toMatchObject({
      code: 'STALE_VERSION',
    });
    await mutate(app, 'releaseWeek(onSchedule: true)', 'Week', 'status');
    expect(await wakeAt('2027-03-12T00:03:00Z')).toBe('Season01_Week04');
    expect(readPackage(app).transitionNarrative).toBe('A quiet week on the water.');
  });

  test('tells the webhook of a week that fails', async () => {
    await app.db.season.updateMany({ data: { model: 'a-model-that-is-not-set' } });
    await expect(runJob(app, 'runWeek')).rejects.toMatchObject({ code: 'MODEL_NOT_SET' });
    await app.db.season.updateMany({ data: { model: null } });
    await expect
      .poll(() => JSON.parse(calls.at(-1).body), { timeout: 20_000 })
      .toMatchObject({ type: 'week.failed', data: { code: 'MODEL_NOT_SET' } });
  });

  test('tells it nothing of a week that only lost its database, and will run again', async () => {
    const lost = () => Promise.reject(new Error('Connection terminated unexpectedly'));
    const db = new Proxy(app.db, { get: (target, name) => (name === 'season' ? { findFirst: lost } : target[name]) });
    const told = () => app.db.job.count({ where: { kind: 'call-webhook' } });
    const before = await told();
    const job = { id: 'job', signal: new AbortController().signal };
    await expect(runWeeksJob({ ...app, db }, { seasonId: 's', count: 1 }, job)).rejects.toThrow('terminated');
    expect(await told()).toBe(before);
  });

  test('joins a run that is unfinished when the same is asked again', async () => {
    const { a, b } = await app.query(
      'mutation { a: stageWeek { ... on Job { id } } b: stageWeek { ... on Job { id } } }',
    );
    expect(b.id).toBe(a.id);
    await app.jobs.wait(a.id);
  });

  test('gives way to the next season at the time that its approval names, unless an edit voids that', async () => {
    const last = readPackage(app);
    const { seasonId, approvalId } = await forgeDraft(
      app,
      { reveals: {}, cast: { carryOver: ['Benno Tarvick', last.npcs.at(-1).id] } },
      2,
    );
    const next = editorOf(app, seasonId);
    const approve = (id, goLiveAt) =>
      mutate(app, `approve(${args({ approvalId: id, goLiveAt })})`, 'Approval', 'status');
    await lead.settings({ paused: true });
    await approve(approvalId, '2027-03-15T00:00:00Z');
    await mutate(app, `cancelApproval(${args({ approvalId })})`, 'Approval', 'status');
    await next.edit('Npc', last.npcs.at(-1).id, { voice: 'Slow and low.' });
    expect(await wakeAt('2027-03-15T00:00:00Z')).toBe('Season01_Week04');
    await approve(await next.approvalId(), '2027-03-16T00:00:00Z');
    expect(await wakeAt('2027-03-16T00:00:00Z')).toBe('Season02_Week00');

    const opening = readPackage(app);
    expect(opening.manifest).toMatchObject({ version: last.manifest.version + 1, requiredClientVersion: '1.4.0' });
    const playable = last.quests.filter(({ state }) => state !== 'retired').map(({ key }) => key);
    expect(opening.quests.filter(({ state }) => state === 'closing').map(({ key }) => key)).toEqual(playable);
    const carried = 'npc(name: "Benno Tarvick") { id personality voice }';
    expect(await next.read(carried)).toEqual(await lead.read(carried));
    const { npc } = await next.read('npc(name: "Benno Tarvick") { goalHistory { season } }');
    expect([npc.goalHistory[0], npc.goalHistory.at(-1)]).toEqual([{ season: 1 }, { season: 2 }]);
    expect(await lead.read('status')).toEqual({ status: 'ARCHIVED' });
    expect(packageFaults(app)).toEqual([]);
  });
});
