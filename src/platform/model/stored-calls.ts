import type { Database, ModelCall } from '../database/database.ts';
import type { ModelRun } from './run.ts';

/** The ways in which a job fails for no fault of the replies that it had. */
const INTERRUPTIONS = [
  'MODEL_DOWN',
  'MODEL_RATE_LIMITED',
  'MODEL_BILLING',
  'MODEL_BUDGET_SPENT',
  'MODEL_KEY_REFUSED',
  'MODEL_NOT_FOUND',
];

async function wasInterrupted(db: Database, id: string | null): Promise<boolean> {
  const job =
    id === null ? null : await db.job.findUnique({ where: { id }, select: { status: true, errorCode: true } });
  if (!job || job.status === 'SUCCEEDED') return false;
  return job.status !== 'FAILED' || INTERRUPTIONS.includes(job.errorCode ?? '');
}

/** How often a request has been paid for, and the last of those calls if its reply may stand again. */
export async function recall(db: Database, request: string): Promise<{ paid: number; call: ModelCall | null }> {
  const calls = await db.modelCall.findMany({ where: { request, reply: { not: null } }, orderBy: { id: 'desc' } });
  const [last] = calls;
  const stands = last && (!last.doubtful || (await wasInterrupted(db, last.jobId)));
  return { paid: calls.length, call: stands ? last : null };
}

/** Notes a free call. What a deleted season paid for it now counts towards the season that uses it. */
export async function noteReuse(db: Database, call: ModelCall, { job, seasonId }: ModelRun): Promise<void> {
  const { id, request, pass, model, outcome } = call;
  if (!job) return;
  await db.modelCall.create({ data: { request, pass, model, outcome, jobId: job.id, seasonId } });
  if (
    seasonId &&
    call.seasonId &&
    call.seasonId !== seasonId &&
    !(await db.season.count({ where: { id: call.seasonId } }))
  ) {
    await db.modelCall.update({ where: { id }, data: { seasonId } });
  }
}
