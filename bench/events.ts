// Player events through the API, against the same rows inserted by `pg` alone into a plain table, with an index for each look-up.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { LARGEST_BATCH } from '../src/features/players/read-batch.ts';
import { openTestApp } from '../test/support/app.ts';
import { goLive, readPackage, runWeeks } from '../test/support/world.ts';
import { cpuMsOf } from './deployment/cpu.ts';
import { startPostgres } from './deployment/postgres.ts';
import { ask, compile, startWorldForge } from './deployment/server.ts';
import { batchesOf, bytesStored, mingledEvents, plainEvents } from './events/traffic.ts';
import { median } from './results/median.ts';
import { report } from './results/report.ts';

const EVENTS = Number(process.env.EVENTS ?? 200_000);
const ROUNDS = 10;
const COLUMNS = ['id', 'playerId', 'type', 'npcId', 'questKey', 'targetId', 'note', 'occurredAt'];
const RECORD = `mutation ($events: [PlayerEventInput!]!) {
  recordPlayerEvents(events: $events) { ... on RecordedEvents { recorded } } }`;

const parentOf = (pid: number): number =>
  Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[1]);

async function measure(name: string, traffic, { events: count = EVENTS, size = LARGEST_BATCH, atOnce = 1 } = {}) {
  const app = await openTestApp();
  await goLive(app, { counts: {} });
  const server = await startWorldForge(app.folder.path, { DATABASE_URL: app.settings.databaseUrl });
  const bare = new pg.Pool({ connectionString: app.settings.databaseUrl, max: 1, idleTimeoutMillis: 0 });
  await bare.query(`CREATE TABLE bare (id text PRIMARY KEY, "playerId" text, type text, "npcId" text, "questKey" text,
    "targetId" text, note text, "occurredAt" timestamp); CREATE INDEX ON bare ("playerId")`);
  const postmaster = parentOf((await bare.query('SELECT pg_backend_pid() AS pid')).rows[0].pid);

  const ways = {
    async api(events) {
      assert.equal((await ask(server.url, RECORD, { events })).recordPlayerEvents.recorded, events.length);
    },
    async bare(events) {
      const rows = events.map((_, row) => `(${COLUMNS.map((_, at) => `$${row * COLUMNS.length + at + 1}`)})`);
      const values = events.flatMap((event) => COLUMNS.map((column) => event[column]));
      await bare.query(`INSERT INTO bare (${COLUMNS.map(pg.escapeIdentifier)}) VALUES ${rows}`, values);
    },
  };
  const batches = [...batchesOf(traffic(readPackage(app), count, '1000000'), size)];
  const rounds = { api: [], bare: [] };
  for (let at = 0; at < batches.length; at += batches.length / ROUNDS) {
    const round = batches.slice(at, at + batches.length / ROUNDS);
    for (const [way, send] of Object.entries(ways)) {
      // What counts is the process that talks to the database: the server, or this one.
      const cpuMs = () => ({ node: cpuMsOf(way === 'api' ? server.pid : process.pid), postgres: cpuMsOf(postmaster) });
      const before = cpuMs();
      for (const together of batchesOf(round, atOnce)) await Promise.all(together.map(send));
      const after = cpuMs();
      const [node, postgres] = ['node', 'postgres'].map((part) => (after[part] - before[part]) / round.flat().length);
      rounds[way].push({ node, postgres, all: node + postgres });
    }
  }
  await server.stop();
  await runWeeks(app);
  const row = {
    traffic: name,
    eventsACpuSecond: 1000 / median(rounds.api.map(({ all }) => all)),
    databaseShare: median(rounds.api.map(({ postgres, all }) => postgres / all)),
    bareACpuSecond: 1000 / median(rounds.bare.map(({ all }) => all)),
    overBare: median(rounds.api.map(({ all }, at) => rounds.bare[at].all / all)),
    bytesPerEvent: (await bytesStored(app.db)) / count,
  };
  await bare.end();
  await app.close();
  return row;
}

compile();
const postgres = await startPostgres();
process.env.TEST_DATABASE_URL = postgres.url;
try {
  const [plain, mingled] = [await measure('plain', plainEvents), await measure('mingled', mingledEvents)];
  const relayed = await measure('relayed', plainEvents, { events: EVENTS / 10, size: 5, atOnce: 50 });
  report([plain, mingled, relayed], {
    eventsOverBareInsert: plain.overBare,
    bytesPerEvent: mingled.bytesPerEvent,
    mingledOverBareInsert: mingled.overBare,
    shortIdBytesPerEvent: plain.bytesPerEvent,
  });
} finally {
  await postgres.stop();
}
