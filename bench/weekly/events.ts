import { startTestServer } from '../../test/support/app.ts';
import { goLive, readPackage, runWeeks } from '../../test/support/world.ts';
import { memory, timeWeek, whilePolling } from './measure.ts';

const EVENTS_A_PLAYER = 10;

/** Written by SQL, since the week is what is measured. Players talk, take quests and go places. */
function insertEvents(app, count: number) {
  const { npcs, locations, quests } = readPackage(app);
  const [npcIds, placeIds] = [npcs, locations].map((list) => list.map(({ id }) => id));
  const questKeys = quests.filter(({ state }) => state === 'open').map(({ key }) => key);
  return app.db.$executeRaw`
    INSERT INTO "PlayerEvent" (id, "playerId", type, "npcId", "questKey", "targetId", note, "occurredAt")
    SELECT ${String(count)} || '-' || n, 'player-' || n / ${EVENTS_A_PLAYER}::int,
      CASE n % 5 WHEN 0 THEN 'ACCEPT_QUEST' WHEN 1 THEN 'REACH' ELSE 'TALK' END,
      CASE WHEN n % 5 > 1 THEN (${npcIds}::text[])[1 + abs(hashint4(n) % ${npcIds.length}::int)] END,
      CASE n % 5 WHEN 0 THEN (${questKeys}::text[])[1 + abs(hashint4(n) % ${questKeys.length}::int)] END,
      CASE n % 5 WHEN 1 THEN (${placeIds}::text[])[1 + abs(hashint4(n) % ${placeIds.length}::int)] END,
      CASE n % 97 WHEN 2 THEN 'Asked about the water.' END, now() + n * interval '1 millisecond'
    FROM generate_series(1, ${count}::int) AS n`;
}

/** The most that the heap holds at any sample, each taken after a collection. */
async function weekWith(server, count: number) {
  await insertEvents(server.app, count);
  const samples = [];
  const sampler = setInterval(() => samples.push(memory()), 1500);
  let times = {};
  const waits = await whilePolling(server.url, async () => {
    times = await timeWeek(server.app);
  });
  clearInterval(sampler);
  samples.push(memory());
  const most = (name) => Math.max(...samples.map((sample) => sample[name]));
  return {
    case: `${count.toLocaleString('en')} events`,
    ...times,
    heapMb: most('heapMb'),
    rssMb: most('rssMb'),
    versionMedianMs: waits.versionMedianMs,
  };
}

export async function measureEvents() {
  const server = await startTestServer();
  await goLive(server.app, { counts: {} });
  await runWeeks(server.app);
  const rows = [await weekWith(server, 100_000), await weekWith(server, 1_000_000)];
  await server.close();
  return {
    rows,
    figures: {
      millionEventsHeapOverTenth: rows[1].heapMb / rows[0].heapMb,
      millionEventsRssOverTenth: rows[1].rssMb / rows[0].rssMb,
    },
  };
}
