import { readFileSync } from 'node:fs';

const MS_A_TICK = 10;

const ticksOf = (pid: number | string): number[] =>
  readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15).map(Number);

/** Of a process, and of every child that it has or has had. Linux only. */
export function cpuMsOf(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return MS_A_TICK * [pid, ...children].flatMap(ticksOf).reduce((sum, ticks) => sum + ticks);
}
