import { z } from 'zod';
import type { Job, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import { lostDatabase } from '../../platform/jobs/run-job.ts';
import type { Platform } from '../../platform/platform.ts';
import { examine, failedJudgeOf } from '../gate/judge/exam.ts';
import { refuseOthersFolder } from '../publishing/folder-claim.ts';
import { notify } from '../publishing/webhooks.ts';
import { onBasis, refuseMoved } from '../snapshots/basis.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import { forRelease, refuseInherited } from '../snapshots/proposals.ts';
import { type LiveSeason, loadLiveSeason, type Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { refreshWeek } from './refresh-week.ts';
import { publishHeldWeek } from './release-week.ts';
import { runWeek } from './run-week.ts';
import { mayRelease, RUN_WEEKS } from './scheduler.ts';
import { thawUnmadeWeek } from './thaw-events.ts';

export const weeksSchema = z.object({
  seasonId: z.string(),
  count: z.int().min(1).max(1000),
  /** Build the week for staging, whether or not the season holds its weeks. */
  stage: z.boolean().default(false),
  /** Set by the scheduler. The job does nothing if that week is no longer owed. */
  dueAt: z.coerce.date().optional(),
  /** The state that the person previewed. The first week is made on that, or not at all. */
  basis: z.string().nullish(),
  /** The number of a week that the votes overturned. The job does nothing if another has made that week. */
  rebuilds: z.int().optional(),
});
type Weeks = z.infer<typeof weeksSchema>;

const alreadyHeld = ({ number }: Week): Failure =>
  new Failure('WEEK_HELD', `Week ${number} is built and held: release or discard it.`, {
    remedy: { action: 'DECIDE_HELD_WEEK' },
  });

export type Run = Pick<Weeks, 'count' | 'stage' | 'basis'>;

export const holds = async (
  platform: Platform,
  { settings }: Season,
  { stage }: Pick<Run, 'stage'>,
): Promise<boolean> => stage || settings.holdWeeks || (await failedJudgeOf(platform)) !== null;

export async function seasonToRun(platform: Platform, weeks: Run): Promise<LiveSeason> {
  const { db } = platform;
  const season = await loadLiveSeason(db);
  const held = await findHeldWeek(db, season.id);
  if (held) throw alreadyHeld(held);
  if (season.settings.holdWeeks && weeks.count > 1) {
    throw new Failure('BAD_INPUT', 'This season holds each week for review: run one at a time, or preview several.');
  }
  const failed = weeks.count > 1 && (await failedJudgeOf(platform));
  if (failed) {
    const message = `${failed} failed the judge's exam, so each week is held for review: run one at a time, name a better judge, or have an admin accept this one.`;
    throw new Failure('JUDGE_FAILED', message, { remedy: { action: 'REVIEW_JUDGE' } });
  }
  await refuseInherited(db, forRelease(season.id));
  return season;
}

export async function startWeeks(services: WritingServices, weeks: Run, by: string): Promise<Job> {
  const { db, jobs } = services;
  const season = await onBasis(db, 'run', weeks.basis, () => seasonToRun(services, weeks));
  // A command that was killed and is run again, or a button pressed twice, joins the run that is unfinished.
  const uniqueKey = `${season.id} ${weeks.count} ${weeks.stage ? 'staged' : 'by hand'}`;
  return jobs.enqueue(RUN_WEEKS, { seasonId: season.id, ...weeks }, { by, uniqueKey });
}

/** A week that a person has passed goes as they read it. If the writer fails, the week stays owed. */
async function refreshedIfUnread(services: WritingServices, week: Week, job: JobContext): Promise<Week> {
  if (week.clearedBy !== null) return week;
  await refreshWeek(services, week.id, job);
  return services.db.week.findUniqueOrThrow({ where: { id: week.id } });
}

/** Counts the weeks that this job has made before each one, so a job that runs again after a crash makes only the rest. */
async function nextWeek(
  services: WritingServices,
  { seasonId, count, stage, dueAt, basis, rebuilds }: Weeks,
  job: JobContext,
): Promise<boolean> {
  const { db, now } = services;
  const season = await loadLiveSeason(db);
  const done = await db.week.count({ where: { jobId: job.id } });
  if (done >= count || (dueAt && season.nextWeekAt?.getTime() !== dueAt.getTime())) return false;
  if (done === 0) await refuseMoved(db, 'run', basis);
  if (season.id !== seasonId) {
    throw new Failure('SEASON_ARCHIVED', 'Another season went live: run the week again to move that one.');
  }
  // Before the week takes in events, or a model is paid to write it.
  await refuseOthersFolder(services.settings, db);
  const held = await findHeldWeek(db, seasonId);
  if (rebuilds && (held || (await loadWorld(db, season.headId)).story.week >= rebuilds)) return false;
  if (held) {
    if (!dueAt) throw alreadyHeld(held);
    if (dueAt > now() || !mayRelease(season, held)) return false;
    // If the votes have overturned it, the week is still owed, and this job goes on to write it.
    return !(await publishHeldWeek(services, await refreshedIfUnread(services, held, job), job.by));
  }
  job.report({ message: count > 1 ? `Writing week ${done + 1} of ${count}` : 'Writing the week', done, total: count });
  await examine(services, job);
  const hold = await holds(services, season, { stage });
  await thawUnmadeWeek(db, season);
  await runWeek(services, season, { ...job, report: () => {} }, { dueAt: dueAt ?? null, hold });
  return !hold;
}

export async function runWeeks(services: WritingServices, request: Weeks, job: JobContext): Promise<object> {
  const { db } = services;
  const { seasonId } = request;
  try {
    while (await retryingConflicts(() => nextWeek(services, request, job)));
  } catch (error) {
    // The job will run again, so the week has not failed.
    if (job.signal.aborted || lostDatabase(error)) throw error;
    if (error instanceof Failure && error.code === 'STALE_VERSION') throw error;
    // A failure's message may quote a secret, so it stays with the job.
    const data = { seasonId, jobId: job.id, code: error instanceof Failure ? error.code : 'UNEXPECTED' };
    const text = `A week could not be made (${data.code}). Job ${job.id} has the cause.`;
    await notify(services, db, { id: `failed-${job.id}`, type: 'week.failed', text, data });
    throw error;
  }
  const weeks = await db.week.findMany({
    where: { jobId: job.id },
    select: { number: true },
    orderBy: { number: 'asc' },
  });
  return { seasonId, weeks: weeks.map(({ number }) => number) };
}
