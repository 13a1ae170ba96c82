import { openTestApp } from '../../test/support/app.ts';
import { goLive, runWeeks } from '../../test/support/world.ts';
import { medianOf, memory, timeWeek } from './measure.ts';

const WEEKS = Number(process.env.WEEKS ?? 520);
const YEAR = 52;

/** Weeks 50 to 54 take turns with week 2 of five new worlds, so both are timed on the same warm code. */
export async function measureAge() {
  const app = await openTestApp();
  await goLive(app, { counts: {} });
  await runWeeks(app, YEAR - 3);
  const [early, late] = [[], []];
  for (let seed = 2; seed <= 6; seed += 1) {
    const young = await openTestApp();
    await goLive(young, { counts: {} }, seed);
    await runWeeks(young);
    early.push(await timeWeek(young));
    await young.close();
    late.push(await timeWeek(app));
  }
  const rows = [
    { case: 'week 2', ...medianOf(early) },
    { case: 'week 52', ...medianOf(late), ...memory() },
  ];

  let week = YEAR + 2;
  for (let stop = 2 * YEAR; stop <= WEEKS; stop += YEAR) {
    await runWeeks(app, stop - week - 5);
    const last = [];
    while (last.length < 5) last.push(await timeWeek(app));
    rows.push({ case: `week ${stop}`, ...medianOf(last), ...memory() });
    week = stop;
  }
  await app.close();
  const [halfway, end] = [rows[Math.max(1, rows.length >> 1)], rows.at(-1)];
  return {
    rows,
    figures: {
      week52OverWeek2: rows[1].cpuMs / rows[0].cpuMs,
      weeks: week,
      heapAtEndOverHalfway: end.heapMb / halfway.heapMb,
      rssAtEndOverHalfway: end.rssMb / halfway.rssMb,
    },
  };
}
