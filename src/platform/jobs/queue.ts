import type { Database, Job, Prisma, Transaction } from '../database/database.ts';
import type { Events } from '../events.ts';
import { type EnqueueOptions, JOB_CHANGED, UNFINISHED } from './job.ts';

/** Every move of a job. The Job table is the queue, and a row changes in one transaction with its event. */
export interface Queue {
  add(kind: string, input: Prisma.InputJsonValue, options: EnqueueOptions): Promise<Job>;
  /** Starts the job with this id, or else the oldest, if it is queued and due. */
  claim(id?: string): Promise<Job | undefined>;
  /** Does nothing if the job has been cancelled or started again since it was claimed. */
  update(claimed: Job, data: Prisma.JobUpdateManyMutationInput): Promise<void>;
  /** `clearUp` runs only if the job was unfinished. */
  cancel(id: string, clearUp: (tx: Transaction) => Promise<unknown>): Promise<void>;
  heartbeat(ids: string[]): Promise<void>;
  /** Queues again the running jobs whose worker has left the database, or been silent for this long. Default: all of them. */
  recover(silentSeconds?: number): Promise<void>;
}

export function openQueue(db: Database, events: Events): Queue {
  async function move(tx: Transaction, where: Prisma.JobWhereInput, data: Prisma.JobUpdateManyMutationInput) {
    const [job] = await tx.job.updateManyAndReturn({ where, data });
    if (job) await events.publish(JOB_CHANGED, job.id, tx);
    return job;
  }

  async function heartbeat(ids: string[], tx: Transaction = db): Promise<void> {
    await tx.$executeRaw`
      UPDATE "Job" SET "heartbeatAt" = now() AT TIME ZONE 'UTC', worker = current_setting('application_name')
      WHERE id = ANY(${ids})`;
  }

  const add: Queue['add'] = async (kind, input, options) => {
    const { tx, by, startAfter, uniqueKey } = options;
    if (!tx) return db.$transaction((tx) => add(kind, input, { ...options, tx }));
    const data = { kind, input, uniqueKey, startAfter, createdBy: by };
    const [job] = await tx.job.createManyAndReturn({ data, skipDuplicates: true });
    if (job) {
      await events.publish(JOB_CHANGED, job.id, tx);
      return job;
    }
    const holder = await tx.job.findFirst({ where: { kind, uniqueKey, status: { in: UNFINISHED } } });
    return holder ?? add(kind, input, options);
  };

  const claim: Queue['claim'] = (wanted) =>
    db.$transaction(async (tx) => {
      // Racing workers pass over each other's rows, and so does everyone if one of them freezes here.
      const [due] = await tx.$queryRaw<Pick<Job, 'id'>[]>`
        SELECT id FROM "Job" WHERE status = 'QUEUED' AND id = coalesce(${wanted ?? null}, id)
        AND coalesce("startAfter" <= ${new Date().toISOString()}::timestamp, true)
        ORDER BY "createdAt", id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
      if (!due) return undefined;
      const started = { status: 'RUNNING', attempt: { increment: 1 }, startedAt: new Date() } as const;
      const job = await move(tx, { id: due.id }, started);
      await heartbeat([due.id], tx);
      return job;
    });

  const update: Queue['update'] = async ({ id, attempt }, data) => {
    await db.$transaction((tx) => move(tx, { id, attempt, status: 'RUNNING' }, data));
  };

  return {
    add,
    claim,
    update,
    heartbeat,
    cancel: (id, clearUp) =>
      db.$transaction(async (tx) => {
        const cancelled = { status: 'CANCELLED', finishedAt: new Date() } as const;
        if (await move(tx, { id, status: { in: UNFINISHED } }, cancelled)) await clearUp(tx);
      }),
    async recover(silentSeconds) {
      const orphans = await db.$queryRaw<Job[]>`
        SELECT id, attempt FROM "Job" WHERE status = 'RUNNING'
        AND (coalesce("heartbeatAt" < now() AT TIME ZONE 'UTC' - make_interval(secs => ${silentSeconds ?? null}), true)
          OR NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = worker))`;
      for (const orphan of orphans) await update(orphan, { status: 'QUEUED' });
    },
  };
}
