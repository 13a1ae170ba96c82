import type { z } from 'zod';
import type { Database, Job } from '../database/database.ts';
import type { Events } from '../events.ts';
import { Failure } from '../failure.ts';
import { checkInput } from '../invalid-input.ts';
import type { Log } from '../log.ts';
import {
  type EnqueueOptions,
  isFinished,
  JOB_CHANGED,
  type JobDefinition,
  type JobHandler,
  type JobOptions,
} from './job.ts';
import { openQueue } from './queue.ts';
import { toJson } from './run-job.ts';
import { startWorker } from './worker.ts';

export type { JobContext } from './job.ts';

export interface Jobs {
  /** A `Failure` ends a job. Any other error is tried again `retries` times (default 0), after 1 s, 2 s, 4 s and so on. */
  define<Input>(kind: string, input: z.ZodType<Input>, handler: JobHandler<Input>, options?: JobOptions<Input>): void;
  /** The input is stored as JSON. */
  enqueue(kind: string, input: unknown, options: EnqueueOptions): Promise<Job>;
  /** A job that has already finished stays as it was. With `owner`, somebody else's job is refused. */
  cancel(id: string, owner?: string): Promise<Job>;
  /** The job now and after each change, until it has finished. */
  follow(id: string): AsyncIterableIterator<Job>;
  /** The job once it has finished, in whichever way. */
  wait(id: string): Promise<Job>;
  /** Takes on every job in the queue. Until then this process runs only those that it enqueues or follows. */
  work(): void;
  /** Leaves every job to other processes. */
  abstain(): void;
  close(): Promise<void>;
}

export async function openJobs(parts: { db: Database; events: Events; log: Log; shared: boolean }): Promise<Jobs> {
  const { db, events, shared } = parts;
  const definitions = new Map<string, JobDefinition>();
  const queue = openQueue(db, events);
  // Nobody else can hold the embedded database, so whatever was running there has died, whatever the clock says.
  if (!shared) await queue.recover();
  const worker = startWorker({ ...parts, queue, definitions });

  async function read(id: string): Promise<Job> {
    const job = await db.job.findUnique({ where: { id } });
    if (!job) throw new Failure('JOB_NOT_FOUND', `No job has the id ${id}: list the jobs to find it.`);
    return job;
  }

  function follow(id: string): AsyncIterableIterator<Job> {
    worker.adopt(id);
    return events.watch<Job>(JOB_CHANGED, () => read(id), { subject: id, isLast: isFinished });
  }

  return {
    define(kind, input, handler, { retries, onCancel } = {}) {
      definitions.set(kind, {
        input,
        retries,
        run: (stored, job) => handler(input.parse(stored), job),
        onCancel: async (stored, tx) => onCancel?.(input.parse(stored), tx),
      });
    },
    async enqueue(kind, input, options) {
      const definition = definitions.get(kind);
      if (!definition) throw new Error(`No job of kind ${kind} is defined`);
      const stored = toJson(input);
      checkInput(definition.input, stored);
      const job = await queue.add(kind, stored, options);
      if (!options.startAfter || options.startAfter <= new Date()) worker.adopt(job.id);
      return job;
    },
    async cancel(id, owner) {
      const { createdBy, kind, input } = await read(id);
      if (owner !== undefined && owner !== createdBy) {
        throw new Failure('NOT_YOUR_JOB', `${createdBy} started this job: ask them or an admin to cancel it.`);
      }
      await queue.cancel(id, async (tx) => definitions.get(kind)?.onCancel?.(input, tx));
      return read(id);
    },
    follow,
    async wait(id) {
      for await (const job of follow(id)) if (isFinished(job)) return job;
      return read(id);
    },
    work: worker.serve,
    abstain: worker.abstain,
    close: worker.close,
  };
}
