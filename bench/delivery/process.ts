import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Milliseconds on a clock that every process of this machine shares. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

type Commands = Record<string, (...args: never[]) => unknown>;

/** In a child: answers the parent's calls, one at a time, and ends with it. */
export function answerCalls(commands: Commands, close?: () => Promise<void>): void {
  process.on('message', async ([name, args]: [string, never[]]) => process.send?.([await commands[name]?.(...args)]));
  process.on('disconnect', async () => {
    await close?.();
    process.exit();
  });
  process.send?.([]);
}

/** Starts a file of this folder in a process of its own. */
export async function startChild<Served extends Commands>(file: string, ...args: string[]) {
  const child = fork(new URL(file, import.meta.url), args);
  const exited = once(child, 'exit');
  const reply = () =>
    Promise.race([once(child, 'message'), exited.then(() => Promise.reject(new Error(`${file} ended early.`)))]);
  await reply();
  return {
    async call<Name extends keyof Served>(name: Name, ...given: Parameters<Served[Name]>) {
      child.send([name, given]);
      const [[result]] = await reply();
      return result as Awaited<ReturnType<Served[Name]>>;
    },
    async stop(): Promise<void> {
      child.disconnect();
      await exited;
    },
  };
}
