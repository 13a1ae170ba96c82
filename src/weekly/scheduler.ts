import { schedule as cron } from 'node-cron';
import type { Job, Transaction } from '../platform/database/database.ts';
import type { Platform } from '../platform/platform.ts';
import { deliverOutbox } from '../publish/outbox.ts';
import { conflict } from '../seasons/head.ts';
import { describeSchedule, dueAfter, nextAfter } from '../seasons/schedule.ts';
import { findLiveSeason, type Season } from '../seasons/season.ts';

export const RUN_WEEKS = 'run-weeks';

const FIRST_RETRY_MS = 60_000;
const LONGEST_RETRY_MS = 6 * 3_600_000;

/** Marks the week that was due as made, in the transaction that makes it. */
export async function settleDue(
  { settings, now }: Platform,
  tx: Transaction,
  season: Season,
  dueAt: Date,
): Promise<void> {
  const data = { nextWeekAt: dueAfter(settings, dueAt, now()) };
  const { count } = await tx.season.updateMany({ where: { id: season.id, nextWeekAt: dueAt }, data });
  if (count === 0) throw conflict('The scheduled week was made');
}

/** A week that failed is still owed, and is tried again after 1, 2, 4 minutes and so on. */
async function restingAfterFailure({ db }: Platform, uniqueKey: string): Promise<boolean> {
  const { _count, _max } = await db.job.aggregate({
    where: { kind: RUN_WEEKS, uniqueKey, status: { in: ['FAILED', 'CANCELLED'] } },
    _count: true,
    _max: { finishedAt: true },
  });
  const rest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (_count - 1));
  return _max.finishedAt !== null && Date.now() < _max.finishedAt.getTime() + rest;
}

/** Starts the week that the live season is owed, if any. Any number of processes may call this at any time. */
export async function startDueWeek(platform: Platform): Promise<Job | undefined> {
  const { db, jobs, settings, now } = platform;
  const season = await findLiveSeason(db);
  if (!season) return undefined;
  const { id: seasonId, nextWeekAt: dueAt } = season;
  if (dueAt && dueAt <= now()) {
    const uniqueKey = `${seasonId} ${dueAt.toISOString()}`;
    if (await restingAfterFailure(platform, uniqueKey)) return undefined;
    return jobs.enqueue(RUN_WEEKS, { seasonId, count: 1, dueAt }, { by: 'schedule', uniqueKey });
  }
  if (!dueAt || season.schedule !== describeSchedule(settings)) {
    const data = { schedule: describeSchedule(settings), nextWeekAt: nextAfter(settings, now()) };
    await db.season.updateMany({ where: { id: seasonId, nextWeekAt: dueAt }, data });
  }
  return undefined;
}

/** node-cron only wakes us. It drops late ticks and remembers nothing, so what is due is read from the database. */
export function startScheduler(platform: Platform): () => Promise<void> {
  let waking: Promise<void> | undefined;
  const wake = (): void => {
    waking ??= deliverOutbox(platform)
      .then(() => startDueWeek(platform))
      .then(
        () => {},
        (err: unknown) => platform.log.error({ err }, 'The scheduler could not check for a due week'),
      )
      .finally(() => {
        waking = undefined;
      });
  };
  const { cron: expression, timezone } = platform.settings;
  const tasks = [cron('* * * * *', wake, { timezone: 'UTC' }), cron(expression, wake, { timezone })];
  for (const task of tasks) task.on('execution:missed', wake);
  wake();
  return async () => {
    await Promise.all(tasks.map((task) => task.destroy()));
    await waking;
  };
}
