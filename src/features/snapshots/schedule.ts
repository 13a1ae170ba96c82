import { CronExpressionParser } from 'cron-parser';

export interface Schedule {
  readonly cron: string;
  readonly timezone: string;
}

/** A season's own schedule, or else the server's. */
export function scheduleOf(server: Schedule, own: Partial<Schedule>): Schedule {
  return { cron: own.cron ?? server.cron, timezone: own.timezone ?? server.timezone };
}

export function describeSchedule({ cron, timezone }: Schedule): string {
  return `${cron} ${timezone}`;
}

/** The first moment of the schedule after `moment`. A time that daylight saving skips or repeats comes once. */
export function nextAfter({ cron, timezone }: Schedule, moment: Date): Date {
  const times = CronExpressionParser.parse(cron, { currentDate: moment, tz: timezone });
  const wallClock = (date: Date): string => date.toLocaleString('sv', { timeZone: timezone });
  const next = times.next().toDate();
  const cameAnHourAgo = wallClock(new Date(next.getTime() - 3_600_000)) === wallClock(next);
  return cameAnHourAgo ? nextAfter({ cron, timezone }, next) : next;
}

/**
 * When the next week is due, once the one due at `dueAt` has been built at `now`. However many were missed, they
 * count as that one; and after such an outage a week is not followed at once by the next.
 */
export function dueAfter(schedule: Schedule, dueAt: Date, now: Date): Date {
  const next = nextAfter(schedule, now);
  if (nextAfter(schedule, dueAt) > now) return next;
  const following = nextAfter(schedule, next);
  return next.getTime() - now.getTime() < (following.getTime() - next.getTime()) / 4 ? following : next;
}
