import { nextAfter, type Schedule } from '../../platform/cron.ts';

/** A season's own schedule, or else the server's. */
export function scheduleOf(server: Schedule, own: Partial<Schedule>): Schedule {
  return { cron: own.cron ?? server.cron, timezone: own.timezone ?? server.timezone };
}

export function describeSchedule({ cron, timezone }: Schedule): string {
  return `${cron} ${timezone}`;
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
