import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Prisma } from '../database/database.ts';
import { isOutage } from '../database/outage.ts';
import { storable } from '../database/stored-json.ts';
import { diskFull, isDiskFull } from '../disk.ts';
import { Failure } from '../failure.ts';
import type { Log } from '../log.ts';
import type { JobDefinition, Progress } from './job.ts';
import type { Queue } from './queue.ts';

const REPORT_EVERY_MS = 200;
const FIRST_RETRY_MS = 1000;

type Change = Prisma.JobUpdateManyMutationInput;

export const toJson = (value: unknown): Prisma.InputJsonValue => JSON.parse(JSON.stringify(value ?? {}));

/** Losing the database is no fault of a job's: it runs again, and uses up none of its retries. */
export const lostDatabase = (error: unknown): boolean => !(error instanceof Failure) && isOutage(error);

function afterError(job: Job, error: unknown, retries: number): Change {
  const expected = error instanceof Failure;
  if (lostDatabase(error)) return { status: 'QUEUED', startAfter: new Date(Date.now() + FIRST_RETRY_MS) };
  if (!expected && job.retriesUsed < retries) {
    const startAfter = new Date(Date.now() + FIRST_RETRY_MS * 2 ** job.retriesUsed);
    return { status: 'QUEUED', retriesUsed: { increment: 1 }, startAfter };
  }
  return {
    status: 'FAILED',
    finishedAt: new Date(),
    errorCode: expected ? error.code : 'UNEXPECTED',
    ...(expected && { errorDetails: storable({ parts: error.parts, remedy: error.remedy }) }),
    errorMessage: expected
      ? error.message.replaceAll('\0', '')
      : `The ${job.kind} job met an unexpected error: the log has it.`,
  };
}

/** Runs one attempt of a claimed job, and records how it ended. */
export async function runJob(
  job: Job,
  definition: JobDefinition | undefined,
  { queue, log, signal }: { queue: Queue; log: Log; signal: AbortSignal },
): Promise<void> {
  let unsaved: Change | undefined;
  let saving = false;
  let ended = false;

  async function saveProgress(): Promise<void> {
    saving = true;
    while (unsaved && !ended) {
      const change = unsaved;
      await queue.update(job, change).catch((err) => log.warn({ err }, 'Progress was not saved'));
      if (unsaved === change) unsaved = undefined;
      await sleep(REPORT_EVERY_MS, undefined, { ref: false });
    }
    saving = false;
  }

  function report({ message, done, total }: Progress): void {
    unsaved = {
      progressMessage: message.replaceAll('\0', ''),
      progressDone: done ?? null,
      progressTotal: total ?? null,
    };
    if (!saving) void saveProgress();
  }

  async function attempt(): Promise<Change> {
    try {
      if (!definition) throw new Failure('UNKNOWN_JOB', `This World Forge cannot run ${job.kind} jobs: upgrade it.`);
      const result = await definition.run(job.input, { id: job.id, by: job.createdBy, signal, report });
      return { status: 'SUCCEEDED', finishedAt: new Date(), result: toJson(result) };
    } catch (err) {
      // A cancelled job ignores this change; one that a stopping server interrupted goes back in the queue.
      if (signal.aborted) return { status: 'QUEUED' };
      log[err instanceof Failure ? 'warn' : 'error']({ err }, 'A job failed');
      return afterError(job, isDiskFull(err) ? diskFull(err) : err, definition?.retries ?? 0);
    }
  }

  const outcome = await attempt();
  ended = true;
  log.info({ status: outcome.status, attempt: job.attempt }, 'A job ended');
  for (;;) {
    try {
      return await queue.update(job, { ...unsaved, ...outcome });
    } catch (error) {
      if (signal.aborted || !isOutage(error)) throw error;
      await sleep(FIRST_RETRY_MS, undefined, { ref: false });
    }
  }
}
