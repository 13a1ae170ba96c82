import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Job } from '../database/database.ts';
import { isOutage } from '../database/outage.ts';
import type { Events } from '../events.ts';
import type { Log } from '../log.ts';
import { isFinished, JOB_CHANGED, type JobDefinition } from './job.ts';
import type { Queue } from './queue.ts';
import { runJob } from './run-job.ts';

const JOBS_AT_ONCE = 8;
/** Events start a job at once. The tick is for heartbeats, and for jobs that were put off. */
const TICK_MS = 2000;
const SILENT_SECONDS = 40;
const STOP_GRACE_MS = 5000;

export interface Worker {
  /** Runs this job here, unless another process gets to it first. */
  adopt(id: string): void;
  /** From now on, runs every job in the queue. */
  serve(): void;
  /** From now on, runs none. */
  abstain(): void;
  close(): Promise<void>;
}

interface Parts {
  db: Database;
  events: Events;
  log: Log;
  queue: Queue;
  definitions: Map<string, JobDefinition>;
  /** Whether other processes use this database. */
  shared: boolean;
}

export function startWorker({ db, events, log, queue, definitions, shared }: Parts): Worker {
  const adopted = new Set<string>();
  const running = new Map<string, { job: Job; abort: AbortController; done: Promise<void> }>();
  let mode: 'command' | 'server' | 'abstaining' | 'stopped' = 'command';
  let turn = Promise.resolve();
  let turnWaiting = false;

  function start(job: Job): void {
    // An earlier attempt may still be running here, if this process was taken for dead.
    running.get(job.id)?.abort.abort();
    const abort = new AbortController();
    const jobLog = log.child({ job: job.id, kind: job.kind });
    const done = runJob(job, definitions.get(job.kind), { queue, log: jobLog, signal: abort.signal })
      .catch(async (err) => {
        if (isOutage(err)) throw err;
        jobLog.error({ err }, 'The end of a job was not recorded');
        const errorMessage = 'The result of this job could not be stored: the log has the cause.';
        await queue.update(job, { status: 'FAILED', finishedAt: new Date(), errorCode: 'UNEXPECTED', errorMessage });
      })
      .catch((err) => jobLog.error({ err }, 'The job will be resumed when the database is back'))
      .finally(() => {
        if (running.get(job.id)?.job === job) running.delete(job.id);
        void look();
      });
    running.set(job.id, { job, abort, done });
  }

  async function reconcile(): Promise<void> {
    const ids = [...new Set([...adopted, ...running.keys()])];
    const select = { id: true, status: true, attempt: true };
    for (const job of ids.length ? await db.job.findMany({ where: { id: { in: ids } }, select }) : []) {
      const here = running.get(job.id);
      const taken = job.status === 'CANCELLED' || job.attempt !== here?.job.attempt;
      if (taken) here?.abort.abort();
      if (isFinished(job)) adopted.delete(job.id);
      const claimed = mode === 'command' && !here && job.status === 'QUEUED' && (await queue.claim(job.id));
      if (claimed) start(claimed);
    }
    while (mode === 'server' && running.size < JOBS_AT_ONCE) {
      const claimed = await queue.claim();
      if (!claimed) break;
      start(claimed);
    }
  }

  /** Looks run one after another, and a burst of events shares one. */
  function look(): Promise<void> {
    if (turnWaiting || mode === 'stopped') return turn;
    turnWaiting = true;
    turn = turn.then(() => {
      turnWaiting = false;
      return reconcile().catch((err) => log.warn({ err }, 'The job queue could not be read'));
    });
    return turn;
  }

  async function tick(): Promise<void> {
    if (shared && running.size) await queue.heartbeat([...running.keys()]);
    if (shared && (mode === 'server' || adopted.size)) await queue.recover(SILENT_SECONDS);
    await look();
  }

  const stopListening = events.on(JOB_CHANGED, look);
  const outOfReach = (err: unknown): void => log.warn({ err }, 'The job queue is out of reach');
  const ticker = setInterval(() => tick().catch(outOfReach), TICK_MS);
  const allDone = (): Promise<unknown> => Promise.all([...running.values()].map(({ done }) => done));

  return {
    adopt(id) {
      if (mode !== 'command') return;
      adopted.add(id);
      void look();
    },
    serve() {
      mode = 'server';
      adopted.clear();
      void tick().catch(outOfReach);
    },
    abstain() {
      mode = 'abstaining';
    },
    /** A command finishes what it began. A server interrupts its jobs, and hands them back for the next one. */
    async close() {
      while (mode === 'command') {
        await look();
        if (!running.size) break;
        await allDone();
      }
      mode = 'stopped';
      stopListening();
      clearInterval(ticker);
      await turn;
      for (const { abort } of running.values()) abort.abort();
      await Promise.race([allDone(), sleep(STOP_GRACE_MS, undefined, { ref: false })]);
      for (const { job } of running.values()) await queue.update(job, { status: 'QUEUED' });
    },
  };
}
