import { z } from 'zod';
import type { Studio } from '../forge/desk.ts';
import type { Job } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import { retryingConflicts } from '../seasons/head.ts';
import { loadLiveSeason } from '../seasons/season.ts';
import { runWeek } from './run-week.ts';
import { RUN_WEEKS } from './scheduler.ts';

export const weeksSchema = z.object({
  seasonId: z.string(),
  count: z.int().min(1).max(1000),
  /** Set by the scheduler. The job does nothing if that week is no longer owed. */
  dueAt: z.coerce.date().optional(),
});

export async function startWeeks({ db, jobs }: Studio, count: number, by: string): Promise<Job> {
  const season = await loadLiveSeason(db);
  return jobs.enqueue(RUN_WEEKS, { seasonId: season.id, count }, { by });
}

/** Counts the weeks that this job has made before each one, so a job that runs again after a crash makes only the rest. */
export async function runWeeks(
  studio: Studio,
  { seasonId, count, dueAt }: z.infer<typeof weeksSchema>,
  job: JobContext,
): Promise<object> {
  const { db } = studio;
  const next = async (): Promise<boolean> => {
    const season = await loadLiveSeason(db);
    const done = await db.week.count({ where: { jobId: job.id } });
    if (done >= count || (dueAt && season.nextWeekAt?.getTime() !== dueAt.getTime())) return false;
    if (season.id !== seasonId)
      throw new Failure('SEASON_ARCHIVED', 'Another season went live: run the week again to move that one.');
    job.report({
      message: count > 1 ? `Writing week ${done + 1} of ${count}` : 'Writing the week',
      done,
      total: count,
    });
    await runWeek(studio, season, { ...job, report: () => {} }, dueAt ?? null);
    return true;
  };
  while (await retryingConflicts(next));
  const weeks = await db.week.findMany({
    where: { jobId: job.id },
    select: { number: true },
    orderBy: { number: 'asc' },
  });
  return { seasonId, weeks: weeks.map(({ number }) => number) };
}
