// A season's cast and their relationships over HTTP, beside PostGraphile 5 on the same PostgreSQL. All on loopback.
import assert from 'node:assert/strict';
import { mock } from 'node:test';
import autocannon from 'autocannon';
import pg from 'pg';
import { openTestApp } from '../test/support/app.ts';
import { forgeDraft, goLive } from '../test/support/world.ts';
import { startPostgres } from './deployment/postgres.ts';
import { ask, compile, requestOf, startWorldForge } from './deployment/server.ts';
import { type Cast, newNode, OUR_QUERY, PEER_QUERY, startPostgraphile } from './graph/peer.ts';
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
const { seasonId: id } = await goLive(app, { counts: undefined });
const small = await forgeDraft(app);

async function statementsFor(seasonId: string): Promise<number> {
  const query = mock.method(pg.Client.prototype, 'query');
  await app.query(OUR_QUERY, { id: seasonId });
  const count = query.mock.callCount();
  query.mock.restore();
  return count;
}
const statements = {
  statementsFor10Npcs: await statementsFor(small.seasonId),
  statementsFor40Npcs: await statementsFor(id),
};

const cast: Cast = (await app.query(OUR_QUERY, { id })).season;
const env = { DATABASE_URL: app.settings.databaseUrl, WORLDFORGE_RATE_LIMIT: '1000000000' };
const contenders = [
  { server: 'PostGraphile 5', query: PEER_QUERY, ...(await startPostgraphile(node, env.DATABASE_URL, cast)) },
  {
    server: 'no cache',
    query: OUR_QUERY,
    ...(await startWorldForge(app.folder.path, { ...env, WORLDFORGE_CACHE_MB: '0' }, node)),
  },
  { server: 'cache', query: OUR_QUERY, ...(await startWorldForge(app.folder.path, env, node)) },
].map((contender) => ({ ...contender, rates: [] as number[] }));
for (const { url, query } of contenders) assert.deepEqual(await ask(url, query, { id }), { season: cast });

const expectBody = JSON.stringify({ data: { season: cast } });
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { url, query, rates } of contenders) {
    const load = { connections: CONNECTIONS, duration: SECONDS, expectBody, ...requestOf(query, { id }) };
    const result = await autocannon({ url: `${url}/graphql`, ...load });
    assert.equal(result.errors + result.non2xx + result.mismatches, 0);
    if (round >= 0) rates.push(result['2xx'] / result.duration);
  }
}

await Promise.all(contenders.map(({ stop }) => stop()));
await app.close();
await postgres.stop();

const rows = contenders.map(({ server, rates }) => ({
  server,
  perSecond: median(rates),
  overPostgraphile: medianRatio(rates, contenders[0]?.rates ?? []),
}));
report(rows, {
  coldOverPostgraphile: rows[1]?.overPostgraphile,
  warmOverPostgraphile: rows[2]?.overPostgraphile,
  ...statements,
  relationships: cast.npcs.flatMap(({ relationships }) => relationships).length,
  answerBytes: Buffer.byteLength(expectBody),
});
