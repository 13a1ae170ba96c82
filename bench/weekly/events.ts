import { recordPlayerEvents } from '../../src/features/players/record-events.ts';
import { startTestServer } from '../../test/support/app.ts';
import { goLive, readPackage, runWeeks } from '../../test/support/world.ts';
import { batchesOf, plainEvents } from '../events/traffic.ts';
import { medianOf, memory, timeWeek, whilePolling } from './measure.ts';

const MOST = Number(process.env.EVENTS ?? 1_000_000);

async function record(app, count: number, round: string): Promise<void> {
  for (const batch of batchesOf(plainEvents(readPackage(app), count, round))) await recordPlayerEvents(app, batch);
}

/** The most that the heap holds at any sample, each taken after a collection. */
async function watchWeek(server, count: number) {
  await record(server.app, count, `${count} watched`);
  const samples = [];
  const sampler = setInterval(() => samples.push(memory()), 1500);
  const waits = await whilePolling(server.url, () => runWeeks(server.app));
  clearInterval(sampler);
  samples.push(memory());
  const most = (name) => Math.max(...samples.map((sample) => sample[name]));
  return {
    case: `${count.toLocaleString('en')} events, watched`,
    heapMb: most('heapMb'),
    rssMb: most('rssMb'),
    ...waits,
  };
}

export async function measureEvents() {
  const server = await startTestServer();
  const { app } = server;
  await goLive(app, { counts: {} });
  await runWeeks(app, 2);
  const empty = medianOf([await timeWeek(app), await timeWeek(app), await timeWeek(app)]);
  await record(app, MOST, String(MOST));
  const full = await timeWeek(app);
  const [tenth, whole] = [await watchWeek(server, MOST / 10), await watchWeek(server, MOST)];
  await server.close();
  return {
    rows: [{ case: 'no events', ...empty }, { case: `${MOST.toLocaleString('en')} events`, ...full }, tenth, whole],
    figures: {
      millionEventWeekOverEmpty: full.cpuMs / empty.cpuMs,
      millionEventsHeapOverTenth: whole.heapMb / tenth.heapMb,
      millionEventsRssOverTenth: whole.rssMb / tenth.rssMb,
    },
  };
}
