import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { runWeeks } from '../../test/support/world.ts';
import { median } from '../results/median.ts';

/** One week's milliseconds: of the processor, the database's thread included, and of the clock. */
export async function timeWeek(app) {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  await runWeeks(app);
  const { user, system } = process.cpuUsage(cpu);
  return { cpuMs: (user + system) / 1000, wallMs: performance.now() - clock };
}

export const medianOf = (weeks: { cpuMs: number; wallMs: number }[]) => ({
  cpuMs: median(weeks.map(({ cpuMs }) => cpuMs)),
  wallMs: median(weeks.map(({ wallMs }) => wallMs)),
});

/** In megabytes, after a collection. `rssMb` includes the embedded database. */
export function memory() {
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  return { heapMb: heapUsed / 2 ** 20, rssMb: rss / 2 ** 20 };
}

const POLLER = `
  const { parentPort, workerData: url } = require('node:worker_threads');
  let polling = true;
  parentPort.once('message', () => { polling = false; });
  (async () => {
    await fetch(url).then((response) => response.text());
    parentPort.postMessage('ready');
    const waits = [];
    while (polling) {
      const asked = performance.now();
      await fetch(url).then((response) => response.text());
      waits.push(performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    parentPort.postMessage(waits);
  })();`;

/** How long the version endpoint keeps another thread waiting while `work` runs. */
export async function whilePolling(url: string, work: () => Promise<unknown>) {
  const poller = new Worker(POLLER, { eval: true, workerData: `${url}/api/content/version`, execArgv: [] });
  await once(poller, 'message');
  await work();
  poller.postMessage('stop');
  const [waits] = await once(poller, 'message');
  await poller.terminate();
  return { versionMedianMs: median(waits), versionWorstMs: Math.max(...waits) };
}
