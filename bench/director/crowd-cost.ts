import { playWeek, simulatedPlayers } from '../../src/domain/director/simulated-players.ts';
import { LARGEST_BATCH, type PlayerEventInput } from '../../src/features/players/read-batch.ts';
import { recordPlayerEvents } from '../../src/features/players/record-events.ts';
import { trailsIn } from '../../src/features/players/trails.ts';
import { loadLiveSeason } from '../../src/features/snapshots/season.ts';
import { loadWorld } from '../../src/features/snapshots/snapshots.ts';
import { playbookFor, readCrowd } from '../../src/features/weekly/read-crowd.ts';
import type { openTestApp } from '../../test/support/app.ts';
import { approveDraft, runWeeks } from '../../test/support/world.ts';

/** Of the whole process, so the embedded database's thread counts. */
async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A real, published week with a crowd's events in the database, beside one with none. */
export async function costOfCrowd(app: Awaited<ReturnType<typeof openTestApp>>, approvalId: string, count: number) {
  await approveDraft(app, approvalId);
  await runWeeks(app, 2);
  const emptyWeekCpuMs = await cpuMs(() => runWeeks(app));

  const { id: seasonId, headId, stream: seed } = await loadLiveSeason(app.db);
  const world = await loadWorld(app.db, headId);
  const { week } = world.story;
  const playbook = await playbookFor(app, world);
  // Some sit each week out.
  const played = playWeek(simulatedPlayers(seed, 2 * count), world, playbook, { seed, week }).slice(0, count);
  const events = played.flatMap(({ deeds }, player) =>
    deeds.map((deed, at) => ({
      ...deed,
      id: `${player}-${at}`,
      playerId: `${player}`,
      occurredAt: new Date(at * 1000),
    })),
  );
  for (let from = 0; from < events.length; from += LARGEST_BATCH) {
    await recordPlayerEvents(app, events.slice(from, from + LARGEST_BATCH) as PlayerEventInput[]);
  }

  const crowdWeekCpuMs = await cpuMs(() => runWeeks(app));
  const periods = await app.db.eventFreeze.findFirst({ where: { seasonId, week: week + 1 } });
  const audience = { players: played.length, trails: () => trailsIn(app.db, periods) };
  const readingCpuMs = await cpuMs(() => readCrowd(app, world, audience, new AbortController().signal));
  const crowdOverEmpty = crowdWeekCpuMs / emptyWeekCpuMs;
  return {
    players: played.length,
    events: events.length,
    emptyWeekCpuMs,
    crowdWeekCpuMs,
    readingCpuMs,
    crowdOverEmpty,
  };
}
