import { setTimeout as sleep } from 'node:timers/promises';
import { startTestServer } from '../../test/support/app.ts';
import { goLive, runWeeks } from '../../test/support/world.ts';
import { median } from '../results/median.ts';
import { medianOf, timeWeek, whilePolling } from './measure.ts';

const ROUNDS = 3;

/** The median of some rounds, since one worst answer is mostly luck. */
async function polled(url: string, work: () => Promise<unknown>) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await whilePolling(url, work));
  return {
    versionMedianMs: median(rounds.map(({ versionMedianMs }) => versionMedianMs)),
    versionWorstMs: median(rounds.map(({ versionWorstMs }) => versionWorstMs)),
  };
}

/** Two servers, of 40 and of 400 NPCs, take turns at weeks 3 to 5. Weeks 6 to 8 are run under a poller. */
export async function measureCast() {
  const worlds = [];
  for (const counts of [{}, { npcs: 400, vassalsPerClass: 120 }]) {
    const server = await startTestServer();
    await goLive(server.app, { counts });
    await runWeeks(server.app, 2);
    worlds.push({ server, name: `${counts.npcs ?? 40} NPCs`, weeks: [] });
  }
  for (let turn = 0; turn < ROUNDS; turn += 1) {
    for (const { server, weeks } of worlds) weeks.push(await timeWeek(server.app));
  }
  const rows = [{ case: 'no week running', ...(await polled(worlds[0].server.url, () => sleep(2000))) }];
  for (const { server, name, weeks } of worlds) {
    rows.push({ case: name, ...medianOf(weeks), ...(await polled(server.url, () => runWeeks(server.app))) });
    await server.close();
  }
  const [idle, usual, tenfold] = rows;
  return {
    rows,
    figures: {
      tenfoldCastOverDefault: tenfold.cpuMs / usual.cpuMs,
      versionMedianOverIdle: usual.versionMedianMs / idle.versionMedianMs,
      worstPollOverIdle: tenfold.versionWorstMs / idle.versionWorstMs,
    },
  };
}
