import type { Pool, PoolClient } from 'pg';
import PgBoss from 'pg-boss';
import type { Database, Job, Prisma, Transaction } from '../database/database.ts';
import type { Events } from '../events.ts';
import { type EnqueueOptions, JOB_CHANGED, UNFINISHED } from './job.ts';

const QUEUE = 'jobs';
const INSTALL_LOCK = 0xb055;

/** Every move of a job. Its row, its pg-boss message and its event change in one transaction. */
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

const within = (tx: Transaction): { db: PgBoss.Db } => ({
  db: { executeSql: async (sql, values) => ({ rows: await tx.$queryRawUnsafe<unknown[]>(sql, ...values) }) },
});

/** Processes that start together take turns: pg-boss makes its schema before it takes its own lock. */
async function startBoss(pool: Pool): Promise<PgBoss> {
  const client = await pool.connect();
  let via: Pool | PoolClient = client;
  // A message is deleted as its job is claimed, which leaves pg-boss nothing to expire or archive.
  const boss = new PgBoss({
    db: { executeSql: (sql, values) => via.query(sql, values) },
    supervise: false,
    schedule: false,
  });
  try {
    await client.query(`SELECT pg_advisory_lock(${INSTALL_LOCK})`);
    await boss.start();
    await boss.createQueue(QUEUE);
    // Only its timers stop: sending and fetching go on working.
    await boss.stop({ graceful: false });
    await client.query(`SELECT pg_advisory_unlock(${INSTALL_LOCK})`);
  } catch (error) {
    client.release(true);
    throw error;
  }
  client.release();
  via = pool;
  return boss;
}

export async function openQueue(pool: Pool, db: Database, events: Events): Promise<Queue> {
  const boss = await startBoss(pool);

  async function announce(tx: Transaction, { id, status, startAfter }: Job): Promise<void> {
    if (status === 'QUEUED') await boss.send(QUEUE, {}, { id, ...(startAfter && { startAfter }), ...within(tx) });
    await events.publish(JOB_CHANGED, id, tx);
  }

  async function move(tx: Transaction, where: Prisma.JobWhereInput, data: Prisma.JobUpdateManyMutationInput) {
    const [job] = await tx.job.updateManyAndReturn({ where, data });
    if (job) await announce(tx, job);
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
      await announce(tx, job);
      return job;
    }
    const holder = await tx.job.findFirst({ where: { kind, uniqueKey, status: { in: UNFINISHED } } });
    return holder ?? add(kind, input, options);
  };

  const claim: Queue['claim'] = (wanted) =>
    db.$transaction(async (tx) => {
      const id = wanted ?? (await boss.fetch(QUEUE, within(tx)))[0]?.id;
      if (!id) return undefined;
      const due = { OR: [{ startAfter: null }, { startAfter: { lte: new Date() } }] };
      if (wanted && !(await tx.job.count({ where: { id, status: 'QUEUED', ...due } }))) return undefined;
      // Every move locks the message before the row, so two of them cannot deadlock.
      await boss.deleteJob(QUEUE, id, within(tx));
      const started = { status: 'RUNNING', attempt: { increment: 1 }, startedAt: new Date() } as const;
      const job = await move(tx, { id, status: 'QUEUED' }, started);
      if (job) await heartbeat([id], tx);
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
        await boss.deleteJob(QUEUE, id, within(tx));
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
