import { setTimeout as sleep } from 'node:timers/promises';
import { startTestServer } from '../../test/support/app.ts';
import { goLive, runWeeks } from '../../test/support/world.ts';
import { medianOf, timeWeek, whilePolling } from './measure.ts';

/** Two servers, of 40 and of 400 NPCs, take turns at weeks 3 to 5. Week 6 is run under a poller. */
export async function measureCast() {
  const worlds = [];
  for (const counts of [{}, { npcs: 400, vassalsPerClass: 120 }]) {
    const server = await startTestServer();
    await goLive(server.app, { counts });
    await runWeeks(server.app, 2);
    worlds.push({ server, name: `${counts.npcs ?? 40} NPCs`, weeks: [] });
  }
  for (let turn = 0; turn < 3; turn += 1) {
    for (const { server, weeks } of worlds) weeks.push(await timeWeek(server.app));
  }
  const rows = [{ case: 'no week running', ...(await whilePolling(worlds[0].server.url, () => sleep(2000))) }];
  for (const { server, name, weeks } of worlds) {
    rows.push({ case: name, ...medianOf(weeks), ...(await whilePolling(server.url, () => runWeeks(server.app))) });
    await server.close();
  }
  const [idle, usual, tenfold] = rows;
  return {
    rows,
    figures: {
      tenfoldCastOverDefault: tenfold.cpuMs / usual.cpuMs,
      versionMedianOverIdle: usual.versionMedianMs / idle.versionMedianMs,
      versionWorstMs: usual.versionWorstMs,
    },
  };
}
