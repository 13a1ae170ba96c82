import { Worker } from 'node:worker_threads';
import DataLoader from 'dataloader';
import type { Database } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import { QUESTIONS, type Questions } from './questions.ts';

type Asker = (question: keyof Questions, args: unknown[]) => Promise<unknown>;

/** By database, which is what all the copies of one platform share. */
const threads = new WeakMap<Database, Asker>();

/** Asks the planner: on its own thread in a server, and on this one in a command, which has nobody else to serve. */
export async function askPlanner<Name extends keyof Questions>(
  { db }: Pick<Platform, 'db'>,
  question: Name,
  ...args: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]>> {
  const answer = threads.get(db)?.(question, args) ?? Reflect.apply(QUESTIONS[question], undefined, args);
  return answer as ReturnType<Questions[Name]>;
}

/** Keeps searches off this platform's event loop until stopped. The thread starts when first needed, and again if it dies. */
export function startPlannerThread({ db }: Pick<Platform, 'db'>): () => Promise<void> {
  const waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    let cause: unknown = new Error("The planner's thread was stopped.");
    // V8 would keep 48 MB for new objects, for as long as the server runs.
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    const workerData = import.meta.url.replace(/prover(\.[jt]s)$/, 'questions$1');
    return new Worker(new URL('./planner-thread.js', import.meta.url), { workerData, resourceLimits, execArgv: [] })
      .on('message', ({ answer, error }) => (error ? waiting.shift()?.reject(error) : waiting.shift()?.resolve(answer)))
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        worker = undefined;
        for (const { reject } of waiting.splice(0)) reject(cause);
      });
  }

  // Questions that are asked together go in one message. A scenario that they share is then copied, and studied, once.
  const asking = new DataLoader(
    async (asked: readonly { question: keyof Questions; args: unknown[] }[]) => {
      worker ??= start();
      worker.postMessage(asked);
      return asked.map(() => ({ answer: new Promise((resolve, reject) => waiting.push({ resolve, reject })) }));
    },
    { cache: false },
  );
  threads.set(db, async (question, args) => (await asking.load({ question, args })).answer);
  return async () => {
    threads.delete(db);
    await worker?.terminate();
  };
}
