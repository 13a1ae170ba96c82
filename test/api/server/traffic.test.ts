import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../../../src/api/limits.ts';
import { authenticate, revokeToken } from '../../../src/platform/tokens/tokens.ts';
import { openTestApp } from '../../support/app.ts';
import { queriesOfEveryField } from '../../support/every-field.ts';
import { goLive, mutate, q } from '../../support/world.ts';
import { codeOf, serveBeside, tokenFor } from './harness.ts';

let app;

beforeAll(async () => {
  app = await openTestApp({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  await goLive(app);
});
afterAll(() => app.close());

const serve = (settings?) => serveBeside(app, settings);

function lowering(name, value) {
  const usual = LIMITS[name];
  LIMITS[name] = value;
  onTestFinished(() => {
    LIMITS[name] = usual;
  });
}

describe.each(['HTTP', 'a socket'])('over %s', (transport) => {
  test('lists that link in circles are stopped at the limit on cost, with one error', async () => {
    lowering('cost', 2000);
    const ask = (await serve())[transport];
    const token = await tokenFor(app, 'ANALYST');
    const circling = (hops) =>
      `{ liveSeason { npcs { ${'location { npcs { '.repeat(hops)} id name goal ${'} }'.repeat(hops)} } } }`;
    expect(codeOf(await ask(circling(1), token))).toBe('ok');
    expect(await ask(circling(6), token)).toMatchObject({
      data: null,
      errors: [{ extensions: { code: 'TOO_COSTLY' } }],
    });
  });

  test('nested pages are weighed before they run, by their variables too', async () => {
    const ask = (await serve())[transport];
    const token = await tokenFor(app, 'ANALYST');
    const query = `query ($n: Int = 500) { seasons(first: $n) { nodes { ...Weeks } } }
      fragment Weeks on Season { weeks(last: $n) { nodes { season { weeks(first: $n) { nodes { number } } } } } }`;
    const codes = [];
    for (const variables of [{ n: 100 }, { n: 200 }, {}]) codes.push(codeOf(await ask(query, token, variables)));
    expect(codes).toEqual(['ok', 'TOO_COSTLY', 'TOO_COSTLY']);
  });

  test('introspection cannot be multiplied by aliases', async () => {
    const fields = [1, 2, 3, 4, 5].map((n) => `f${n}: fields { name }`);
    expect(codeOf(await (await serve())[transport](`{ __schema { types { ${fields} } } }`))).toBe('TOO_COSTLY');
  });

  test('fragments that double at every step are refused without being unfolded', async () => {
    const doubling = Array.from({ length: 60 }, (_, n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
    const query = `{ ...F0 } ${doubling.join(' ')} fragment F60 on Query { __typename }`;
    const { errors } = await (await serve())[transport](query, await tokenFor(app, 'GAME'));
    expect(errors[0].message).toContain('fragment reuse');
  });

  test('without a token, a document must be shorter', async () => {
    const ask = (await serve())[transport];
    const query = `{ ${'__typename '.repeat(LIMITS.anonymousDocumentTokens)} }`;
    expect((await ask(query)).errors[0].message).toContain(`${LIMITS.anonymousDocumentTokens} tokens`);
    expect(codeOf(await ask(query, await tokenFor(app, 'GAME')))).toBe('ok');
  });

  test("a token's rate is its own, and both transports draw on it", async () => {
    const server = await serve({ rateLimit: 3 });
    const [token, other] = [await tokenFor(app, 'GAME'), await tokenFor(app, 'GAME')];
    const codes = [];
    for (const way of ['HTTP', 'a socket', 'HTTP', transport])
      codes.push(codeOf(await server[way]('{ __typename }', token)));
    expect(codes).toEqual(['ok', 'ok', 'ok', 'RATE_LIMITED']);
    expect(codeOf(await server[transport]('{ __typename }', other))).toBe('ok');
  });

  test('a costly operation uses up more of the rate', async () => {
    const server = await serve({ anonymousRateLimit: 50 });
    expect(codeOf(await server[transport](getIntrospectionQuery()))).toBe('ok');
    const refused = await server.send('{ __typename }');
    expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  });
});

test('a flood of unknown tokens and missing files shares a few statements, and each gets its own answer', async () => {
  const token = await tokenFor(app, 'ANALYST');
  const statements = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  const names = Array.from({ length: 500 }, (_, n) => `unknown-${n}`);
  const [callers, files] = await Promise.all([
    Promise.all([...names, token].map((secret) => authenticate(app, secret))),
    Promise.all([...names, 'npcs.json'].map((name) => app.servedPackages.file('Season01_Week00', name))),
  ]);
  expect(callers.map((caller) => caller?.role)).toEqual([...names.map(() => undefined), 'ANALYST']);
  expect(files.map(Boolean)).toEqual([...names.map(() => false), true]);
  expect(statements.mock.calls.length).toBeLessThan(10);
});

test("a token's request is held to the limit on its size, whether or not its length is declared", async () => {
  lowering('bodyBytes', 1000);
  const { url } = await serve();
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${await tokenFor(app, 'GAME')}` };
  const statuses = [];
  for (const size of [900, 1000]) {
    const text = JSON.stringify({ query: '{ __typename }', variables: { a: 'a'.repeat(size) } });
    for (const body of [text, new Blob([text]).stream()])
      statuses.push((await fetch(`${url}/graphql`, { method: 'POST', headers, body, duplex: 'half' })).status);
  }
  expect(statuses).toEqual([200, 200, 413, 413]);
});

test('only a trusted proxy is believed about whose request it is', async () => {
  async function statuses(trustedProxies) {
    const { send } = await serve({ anonymousRateLimit: 1, trustedProxies });
    const from = async (address) => (await send('{ __typename }', null, {}, { 'x-forwarded-for': address })).status;
    return [await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.9, 192.0.2.1')];
  }
  expect(await statuses(['loopback'])).toEqual([200, 200, 429]);
  expect(await statuses(['198.51.100.0/24'])).toEqual([200, 429, 429]);
});

test.each([
  ['2001:db8:0:1::1', '2001:DB8:0:1:ffff:ffff:ffff:ffff', '2001:db8:0:2::1'],
  ['[2001:db8::1]:50001', '2001:db8::2', '[2001:db8:1::1]:50001'],
  ['::ffff:192.0.2.1', '192.0.2.1', '::ffff:192.0.2.2'],
  ['192.0.2.1:50001', '192.0.2.1:50002', '192.0.2.2:50001'],
  ['64:ff9b::c000:201', '64:ff9b:0::c000:201', '64:ff9b::c000:202'],
])('%s shares its requests and sockets with %s, and not with %s', async (...addresses) => {
  lowering('socketsPerAddress', 1);
  const [{ send }, { connect }] = [await serve({ anonymousRateLimit: 1 }), await serve()];
  const answers = [];
  for (const from of addresses) {
    answers.push([(await send('{ __typename }', null, {}, { 'x-forwarded-for': from })).status, await connect(from)]);
  }
  const admitted = [200, expect.any(WebSocket)];
  expect(answers).toEqual([admitted, [429, 429], admitted]);
});

test('sockets are limited for an address and in all, and a closed one frees its place', async () => {
  lowering('socketsPerAddress', 1);
  const { connect, metric } = await serve({ maxSockets: 3 });
  const first = await connect('192.0.2.1');
  expect(await connect('192.0.2.1')).toBe(429);
  expect([await connect(), await connect(), await connect('192.0.2.2')]).toEqual([
    expect.any(WebSocket),
    expect.any(WebSocket),
    503,
  ]);
  first.close();
  await expect.poll(() => metric('sockets'), { timeout: 5000 }).toBe(2);
  expect(await connect('192.0.2.1')).toBeInstanceOf(WebSocket);
});

test.each(['nobody', 'ANALYST'])('the graphql-http audits pass for %s', async (who) => {
  const { url } = await serve();
  const bearer = who === 'nobody' ? {} : { authorization: `Bearer ${await tokenFor(app, who)}` };
  const fetchFn = (address, init) => fetch(address, { ...init, headers: { ...init?.headers, ...bearer } });
  const results = await auditServer({ url: `${url}/graphql`, fetchFn });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

describe('a query that is sent often', () => {
  const CAST = '{ liveSeason { id npcs { id name read hidden { goal } } } viewer { name } }';

  /** A server that compiles a query after its first answer. */
  async function serveEagerly() {
    lowering('valuesToCompileAField', 0);
    const server = await serve();
    return { ...server, compiled: () => server.metric('compiled_answers_total') };
  }

  test('is compiled once it has earned it, and still reads the database and checks its token', async () => {
    lowering('valuesToCompileAField', 1.5);
    const token = await tokenFor(app, 'ADMIN');
    const { HTTP, metric } = await serve();
    const ask = () => HTTP('{ liveSeason { createdBy } }', token);
    const compiled = [];
    for (let n = 0; n < 5; n++) compiled.push(await ask().then(() => metric('compiled_answers_total')));
    expect(compiled).toEqual([0, 0, 0, 1, 2]);
    await app.db.$executeRaw`UPDATE "Season" SET "createdBy" = 'by hand'`;
    expect((await ask()).data.liveSeason.createdBy).toBe('by hand');
    await revokeToken(app, (await authenticate(app, token)).id);
    expect(codeOf(await ask())).toBe('UNAUTHENTICATED');
  });

  test('gives each caller the answer or the errors that they would have had', async () => {
    const callers = [
      ['AUTHOR', 'Ada'],
      ['AUTHOR', 'Bo'],
      ['ANALYST', 'Ada'],
      ['GAME', 'Ada'],
    ];
    const tokens = await Promise.all(callers.map(([role, name]) => tokenFor(app, role, name)));
    const { id, npcs } = (await app.query(CAST)).liveSeason;
    const mark = `markRead(seasonId: ${q(id)}, identity: ${q(npcs[0].id)})`;
    await mutate(app, mark, 'Marked', '__typename', { name: 'Ada', role: 'AUTHOR' });
    const plain = await serve();
    const answers = await Promise.all(tokens.map((token) => plain.HTTP(CAST, token)));
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(4);
    const { HTTP, compiled } = await serveEagerly();
    await HTTP(CAST, tokens[0]);
    for (const [index, token] of tokens.entries()) expect(await HTTP(CAST, token)).toEqual(answers[index]);
    expect(await compiled()).toBe(3);
  });

  test('gives the same answer for every field of a season', async () => {
    const [{ HTTP, compiled }, token] = [await serveEagerly(), await tokenFor(app, 'ADMIN')];
    const { id } = (await app.query(CAST)).liveSeason;
    for (const [name, query] of queriesOfEveryField({ id, seasonId: id, number: 0, from: 0, to: 0 })) {
      // A workbook holds the time at which it was made.
      const ask = async () =>
        JSON.stringify(await HTTP(query, token), (key, value) => (key === 'xlsx' ? typeof value : value));
      const interpreted = await ask();
      expect(await ask(), name).toBe(interpreted);
    }
    expect(await compiled()).toBeGreaterThan(100);
  });

  test('stops at the limit on cost', async () => {
    const token = await tokenFor(app, 'ANALYST');
    const { HTTP, compiled } = await serveEagerly();
    const hops = `${'weeks(first: 1) { nodes { season { '.repeat(2)} npcs { location { npcs { name } } } ${'} } }'.repeat(2)}`;
    const query = `query ($all: Boolean!) { liveSeason { id ... @include(if: $all) { a: ${hops} b: ${hops} } } }`;
    await HTTP(query, token, { all: false });
    expect([codeOf(await HTTP(query, token, { all: true })), await compiled()]).toEqual(['ok', 1]);
    lowering('cost', 30);
    expect(await HTTP(query, token, { all: true })).toMatchObject({
      data: null,
      errors: [{ extensions: { code: 'TOO_COSTLY' } }],
    });
  });

  test('uses up as much of the rate as before', async () => {
    lowering('valuesToCompileAField', 0);
    lowering('costOfOneRequest', 1);
    const [{ HTTP }, token] = [await serve({ rateLimit: 6 }), await tokenFor(app, 'ANALYST')];
    const codes = [];
    for (let n = 0; n < 3; n++) codes.push(codeOf(await HTTP('{ viewer { name } }', token)));
    expect(codes).toEqual(['ok', 'ok', 'RATE_LIMITED']);
  });

  const doubling = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
  test.each([
    ['unfolds into too much', `{ ...F0 } ${doubling.join(' ')} fragment F8 on Query { __typename }`],
    ['has an alias that code cannot hold', '{ viewer { __proto__: __typename } }'],
    ['is introspection', '{ __type(name: "Npc") { name } }'],
  ])('is not compiled if it %s', async (_why, query) => {
    const [{ HTTP, compiled }, token] = [await serveEagerly(), await tokenFor(app, 'ANALYST')];
    expect([codeOf(await HTTP(query, token)), codeOf(await HTTP(query, token)), await compiled()]).toEqual([
      'ok',
      'ok',
      0,
    ]);
  });

  test('gives way to others once as many fields are compiled as may be kept', async () => {
    lowering('compiledFields', 6);
    const [{ HTTP, compiled }, token] = [await serveEagerly(), await tokenFor(app, 'ANALYST')];
    const counts = [];
    for (const alias of 'abacab') counts.push(await HTTP(`{ ${alias}: viewer { name } }`, token).then(compiled));
    expect(counts).toEqual([0, 0, 1, 1, 2, 2]);
  });
});

test("a mutation's long list is read as a short one is, and its faults are told in the same words", async () => {
  const [{ HTTP }, token] = [await serve(), await tokenFor(app, 'GAME')];
  const [{ id: npcId }] = (await app.query('{ liveSeason { npcs { id } } }')).liveSeason.npcs;
  const query = `mutation ($events: [PlayerEventInput!]!, $all: Boolean = true) { recordPlayerEvents(events: $events) { ...Counts } }
    fragment Counts on RecordedEvents { recorded duplicates @include(if: $all) }`;
  const event = (id) => ({ id, playerId: 'p', type: 'TALK', npcId, occurredAt: app.now().toISOString() });
  const events = Array.from({ length: 100 }, (_, n) => event(n));
  await HTTP(query, token, { events: [event('0')] });
  expect((await HTTP(query, token, { events })).data.recordPlayerEvents).toEqual({ recorded: 99, duplicates: 1 });
  for (const fault of [{ type: 'SING' }, { occurredAt: 'noon' }, { playerId: null }, { colour: 'red' }]) {
    const bad = { ...event('bad'), ...fault };
    const short = await HTTP(query, token, { events: [bad] });
    expect(codeOf(short)).toBe('BAD_INPUT');
    expect(await HTTP(query, token, { events: [bad, ...events] })).toEqual(short);
  }
});

test('the whole cast takes no more statements than one NPC', async () => {
  const fields =
    'id read lockedFields comments { text } texts { verdict { __typename } } relationships { target { name } }';
  const [{ id }] = (await app.query('{ liveSeason { npcs { id } } }')).liveSeason.npcs;
  const statements = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  async function count(field) {
    statements.mockClear();
    await app.query(`{ liveSeason { ${field} { ${fields} } } }`);
    return statements.mock.calls.length;
  }
  expect(await count('npcs')).toBe(await count(`npc(id: ${q(id)})`));
});

describe('health and metrics', () => {
  test('a process is alive at once, and ready only while it serves and its database answers', async () => {
    const { url, markReady } = await serve();
    const statuses = () =>
      Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(`${url}/${path}`)).status));
    expect(await statuses()).toEqual([200, 503]);
    markReady();
    expect(await statuses()).toEqual([200, 200]);
  });

  test('metrics need a token that may read', async () => {
    const { url, metric } = await serve();
    const status = async (headers) => (await fetch(`${url}/metrics`, { headers })).status;
    expect([await status({}), await status({ authorization: `Bearer ${await tokenFor(app, 'GAME')}` })]).toEqual([
      401, 403,
    ]);
    expect(await metric('package_version')).toBe(1);
    expect(await metric('http_responses_total{status="403"}')).toBe(1);
  });

  test('a request under way is answered although the server is stopping', async () => {
    const server = await serve();
    const token = await tokenFor(app, 'ADMIN');
    const { cancel } = app.jobs;
    const spy = vi.spyOn(app.jobs, 'cancel').mockImplementation((...args) => {
      void server.close();
      return cancel(...args);
    });
    onTestFinished(() => spy.mockRestore());
    const { data } = await server.HTTP('mutation { cancelJob(id: "x") { ... on Failure { code } } }', token);
    expect(data.cancelJob.code).toBe('JOB_NOT_FOUND');
  });
});
