import { readFileSync } from 'node:fs';
import { cpuMsOf } from '../deployment/cpu.ts';
import { startServing } from '../deployment/server.ts';
import { median } from '../results/median.ts';
import { goLive, mainOf, runNode } from './commands.ts';

const WEEKS_A_TURN = 4;
/** The size rises and falls between collections, so it is the median after this many of the last turns. */
const LAST_TURNS = 3;

function usageOf(pid: number): { cpuMs: number; sizeMb: number; peakMb: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (name: string): number => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  return { cpuMs: cpuMsOf(pid), sizeMb: megabytes('VmRSS'), peakMb: megabytes('VmHWM') };
}

/** Serves a new world, and runs its weeks. Nothing forces a collection, so the size is what an operator sees. */
export async function serveWeeks(checkout: string, folder: string, weeks: number) {
  const settings = { PORT: '0', WORLDFORGE_LOG_LEVEL: 'silent' };
  const server = await startServing(process.execPath, [mainOf(checkout), 'serve', '--json'], folder, settings);
  try {
    goLive(checkout, folder);
    const readings = [usageOf(server.pid)];
    for (let week = 0; week < weeks; week += WEEKS_A_TURN) {
      runNode([mainOf(checkout), 'week', 'run', '--count', String(Math.min(WEEKS_A_TURN, weeks - week))], folder);
      readings.push(usageOf(server.pid));
    }
    const [first, last] = [readings[0], readings.at(-1)];
    return {
      sizeMb: median(readings.slice(-LAST_TURNS).map(({ sizeMb }) => sizeMb)),
      peakMb: last.peakMb,
      cpuMs: (last.cpuMs - first.cpuMs) / weeks,
    };
  } finally {
    await server.stop();
  }
}
