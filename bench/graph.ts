// A season's cast and their relationships over HTTP, beside PostGraphile 5 on the same PostgreSQL. All on loopback.
import assert from 'node:assert/strict';
import { mock } from 'node:test';
import autocannon from 'autocannon';
import pg from 'pg';
import { withPlainIds } from '../src/api/ids.ts';
import { openTestApp } from '../test/support/app.ts';
import { forgeDraft, goLive, SMALL, TALKATIVE } from '../test/support/world.ts';
import { cpuMsOf } from './deployment/cpu.ts';
import { startPostgres } from './deployment/postgres.ts';
import { ask, compile, requestOf, startWorldForge } from './deployment/server.ts';
import { type Cast, newNode, OUR_QUERY, PEER_QUERY, startPostgraphile } from './graph/peer.ts';
import { unreadCopyOf } from './graph/unread.ts';
import { median, medianRatio } from './results/median.ts';
import { report } from './results/report.ts';

const CONNECTIONS = 10;
const SECONDS = 2;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;

compile();
const node = newNode();
const postgres = await startPostgres();
process.env.TEST_DATABASE_URL = postgres.url;
const app = await openTestApp();
const { seasonId: id } = await goLive(app, { counts: undefined }, 1, TALKATIVE);
const small = await forgeDraft(app, { counts: SMALL }, 1, TALKATIVE);

async function statementsFor(seasonId: string): Promise<number> {
  const query = mock.method(pg.Client.prototype, 'query');
  await app.query(OUR_QUERY, { id: seasonId });
  const count = query.mock.callCount();
  query.mock.restore();
  return count;
}
const statements = {
  statementsFor10Npcs: await statementsFor(await unreadCopyOf(app.db, small.seasonId)),
  statementsFor40Npcs: await statementsFor(await unreadCopyOf(app.db, id)),
  statementsInMemory: await statementsFor(id),
};

const cast: Cast = (await app.query(OUR_QUERY, { id })).season;
const expectBody = JSON.stringify({ data: { season: cast } });

/** Gives the number of answers. */
const askAgainAndAgain = (query: string) => async (url: string) => {
  const load = { connections: CONNECTIONS, duration: SECONDS, sampleInt: 5, expectBody, ...requestOf(query, { id }) };
  const result = await autocannon({ url: `${url}/graphql`, ...load });
  assert.equal(result.errors + result.non2xx + result.mismatches, 0);
  return result['2xx'];
};

const unread: string[] = [];
while (unread.length < (WARM_UP_ROUNDS + ROUNDS) * CONNECTIONS) unread.push(await unreadCopyOf(app.db, id));

async function askForUnread(url: string): Promise<number> {
  const answers = await Promise.all(unread.splice(0, CONNECTIONS).map((copy) => ask(url, OUR_QUERY, { id: copy })));
  for (const { season } of answers) assert.deepEqual(withPlainIds(season.npcs), cast.npcs);
  return answers.length;
}

const env = { DATABASE_URL: app.settings.databaseUrl, WORLDFORGE_RATE_LIMIT: '1000000000' };
const contenders = [
  {
    server: 'PostGraphile 5',
    load: askAgainAndAgain(PEER_QUERY),
    ...(await startPostgraphile(node, env.DATABASE_URL, cast)),
  },
  {
    server: 'snapshot in memory',
    load: askAgainAndAgain(OUR_QUERY),
    ...(await startWorldForge(app.folder.path, env, node)),
  },
  { server: 'snapshot not in memory', load: askForUnread, ...(await startWorldForge(app.folder.path, env, node)) },
].map((contender) => ({ ...contender, rates: [] as number[], cpuRates: [] as number[] }));

const [{ pidFile }] = await app.db.$queryRaw<[{ pidFile: string }]>`SELECT pg_read_file('postmaster.pid') AS "pidFile"`;

for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { url, pid, load, rates, cpuRates } of contenders) {
    const cpuMs = (): number => cpuMsOf(pid) + cpuMsOf(Number.parseInt(pidFile, 10));
    const [cpuBefore, startedAt] = [cpuMs(), performance.now()];
    const answers = await load(url);
    if (round < 0) continue;
    rates.push((1000 * answers) / (performance.now() - startedAt));
    cpuRates.push((1000 * answers) / (cpuMs() - cpuBefore));
  }
}

const { conversations } = (await app.query('{ liveSeason { conversations { key } } }')).liveSeason;
await Promise.all(contenders.map(({ stop }) => stop()));
await app.close();
await postgres.stop();

const rows = contenders.map(({ server, rates, cpuRates }) => ({
  server,
  perSecond: median(rates),
  overPostgraphile: medianRatio(rates, contenders[0]?.rates ?? []),
  perCpuSecond: median(cpuRates),
  byCpu: medianRatio(cpuRates, contenders[0]?.cpuRates ?? []),
}));
report(rows, {
  coldOverPostgraphile: rows[1]?.overPostgraphile,
  coldOverPostgraphileByCpu: rows[1]?.byCpu,
  notInMemoryOverPostgraphile: rows[2]?.overPostgraphile,
  ...statements,
  relationships: cast.npcs.flatMap(({ relationships }) => relationships).length,
  conversations: conversations.length,
  answerBytes: Buffer.byteLength(expectBody),
});
