import { once } from 'node:events';
import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { LIMITS } from '../../../src/api/limits.ts';
import { authenticate, revokeToken } from '../../../src/platform/tokens/tokens.ts';
import { startTestServer } from '../../support/app.ts';

const CREATE = 'mutation { createToken(name: "new", role: ADMIN) { __typename } }';
const FOLLOW = 'subscription ($id: ID!) { jobProgress(id: $id) { status progress { message } } }';
const tokens = {};
let server;

beforeAll(async () => {
  server = await startTestServer({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  for (const role of ['ADMIN', 'AUTHOR', 'REVIEWER', 'ANALYST', 'GAME']) tokens[role] = await server.token(role);
  server.app.jobs.define('linger', z.object({}), (_input, { signal }) => once(signal, 'abort'));
});
afterAll(() => server.close());

const first = (client, query, variables?) =>
  client
    .iterate({ query, variables })
    .next()
    .then(
      ({ value }) => value,
      (errors) => ({ errors }),
    );
const codeOf = (result) => result.errors?.[0].extensions?.code ?? (result.errors ? 'error' : 'ok');
const send = (init) => fetch(`${server.url}/graphql`, { method: 'POST', ...init });
const linger = () => server.app.jobs.enqueue('linger', {}, { by: 'author' });

describe.each([
  ['HTTP', (query, token) => server.post(query, { token })],
  ['a socket', (query, token) => first(server.socket(token), query)],
])('over %s', (_transport, ask) => {
  test.each([
    ['nobody', ['ok', 'UNAUTHENTICATED', 'UNAUTHENTICATED']],
    ['GAME', ['ok', 'FORBIDDEN', 'FORBIDDEN']],
    ['ANALYST', ['ok', 'ok', 'FORBIDDEN']],
    ['REVIEWER', ['ok', 'ok', 'FORBIDDEN']],
    ['AUTHOR', ['ok', 'ok', 'FORBIDDEN']],
    ['ADMIN', ['ok', 'ok', 'ok']],
  ])('%s gets what the role allows', async (role, expected) => {
    const operations = ['{ viewer { role } }', '{ jobs { nodes { id } } }', CREATE];
    expect((await Promise.all(operations.map((query) => ask(query, tokens[role])))).map(codeOf)).toEqual(expected);
  });

  test('an expected failure is a typed result', async () => {
    expect(await ask('mutation { cancelJob(id: "x") { ... on Failure { code } } }', tokens.ADMIN)).toEqual({
      data: { cancelJob: { code: 'JOB_NOT_FOUND' } },
    });
  });

  test("an unexpected error's words do not reach the caller", async () => {
    const cancel = vi.spyOn(server.app.jobs, 'cancel').mockRejectedValue(new Error('private detail'));
    onTestFinished(() => cancel.mockRestore());
    const result = await ask('mutation { cancelJob(id: "x") { __typename } }', tokens.ADMIN);
    expect(codeOf(result)).toBe('UNEXPECTED');
    expect(JSON.stringify(result)).not.toContain('private detail');
  });

  test.each([
    ['depth', `{ ${'viewer { '.repeat(16)} name ${'}'.repeat(16)} }`, /depth limit/],
    ['aliases', `{ ${Array.from({ length: 31 }, (_, n) => `a${n}: __typename`).join(' ')} }`, /Aliases limit/],
    ['length', `{ ${'__typename '.repeat(LIMITS.documentTokens)} }`, /2000 tokens/],
    ['nesting', `{ jobs(first: ${'['.repeat(1990)}`, /nest over 200 deep/],
    ['page size', 'query ($n: Int = 501) { jobs(first: $n) { nodes { id } } }', /0 to 500 items/],
  ])('an operation past the limit on %s is refused', async (_limit, query, message) => {
    expect((await ask(query, tokens.ADMIN)).errors.map((error) => error.message).join()).toMatch(message);
  });

  test('introspection fits within the limits', async () => {
    expect(codeOf(await ask(getIntrospectionQuery()))).toBe('ok');
  });
});

describe('HTTP', () => {
  test('a bad token is refused, not taken for no token', async () => {
    const headers = { 'content-type': 'application/json', authorization: 'Bearer wrong' };
    expect((await send({ headers, body: '{"query":"{ __typename }"}' })).status).toBe(401);
  });

  test('another site is given no CORS permission', async () => {
    const headers = { origin: 'https://other.example', 'access-control-request-method': 'POST' };
    expect((await send({ method: 'OPTIONS', headers })).headers.get('access-control-allow-origin')).toBeNull();
  });

  test('a form, plain text or a GET cannot run a mutation', async () => {
    const before = await server.app.db.token.count();
    const headers = { authorization: `Bearer ${tokens.ADMIN}` };
    const form = new URLSearchParams({ query: CREATE });
    const multipart = new FormData();
    multipart.set('operations', JSON.stringify({ query: CREATE }));
    for (const body of [form, multipart, JSON.stringify({ query: CREATE })]) {
      expect((await send({ headers, body })).status).toBe(415);
    }
    expect((await fetch(`${server.url}/graphql?${form}`, { headers })).status).toBe(405);
    expect(await server.app.db.token.count()).toBe(before);
  });

  test('a large body needs a token, whether or not its length is declared', async () => {
    const body = JSON.stringify({ query: '{ __typename }', variables: { a: 'a'.repeat(LIMITS.anonymousBodyBytes) } });
    const headers = { 'content-type': 'application/json' };
    expect((await send({ headers, body })).status).toBe(413);
    expect((await send({ headers, body: new Blob([body]).stream(), duplex: 'half' })).status).toBe(413);
    expect((await send({ headers: { ...headers, authorization: `Bearer ${tokens.AUTHOR}` }, body })).status).toBe(200);
  });

  test('a subscription is sent to the socket', async () => {
    const result = await server.post(FOLLOW, { token: tokens.ADMIN, variables: { id: 'x' } });
    expect(codeOf(result)).toBe('USE_WEBSOCKET');
  });

  test('a one-time code buys a token with its name and role', async () => {
    const made = await server.app.query(
      'mutation { createSignInCode(name: "Ada", role: REVIEWER) { ... on SignInCode { code } } }',
    );
    const signIn = 'mutation ($code: String!) { signIn(code: $code) { ... on IssuedToken { secret } } }';
    const { secret } = (await server.post(signIn, { variables: made.createSignInCode })).data.signIn;
    expect((await server.post('{ viewer { name role } }', { token: secret })).data.viewer).toEqual({
      name: 'Ada',
      role: 'REVIEWER',
    });
  });

  test('GraphiQL opens on the examples, and loads no script or style from elsewhere', async () => {
    const response = await fetch(`${server.url}/graphql`, { headers: { accept: 'text/html' } });
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect((await response.text()).includes('query RecentJobs')).toBe(true);
  });
});

describe('a socket', () => {
  test('a job is followed to its end, by staff only', async () => {
    const { id } = await linger();
    expect(codeOf(await first(server.socket(), FOLLOW, { id }))).toBe('UNAUTHENTICATED');
    let last;
    for await (const { data } of server.socket(tokens.ANALYST).iterate({ query: FOLLOW, variables: { id } })) {
      last = data.jobProgress.status;
      if (last === 'RUNNING') await server.app.jobs.cancel(id);
    }
    expect(last).toBe('CANCELLED');
  });

  test('a stream that fails ends alone, with its code', async () => {
    const client = server.socket(tokens.ADMIN, { lazy: false });
    expect(codeOf(await first(client, FOLLOW, { id: 'x' }))).toBe('JOB_NOT_FOUND');
    expect(codeOf(await first(client, '{ __typename }'))).toBe('ok');
  });

  test('revoking its token closes it, and keeps it from coming back', async () => {
    const secret = await server.token('ANALYST');
    const updates = server.socket(secret).iterate({ query: FOLLOW, variables: { id: (await linger()).id } });
    await updates.next();
    const closed = expect(async () => {
      while (!(await updates.next()).done);
    }).rejects.toMatchObject({ code: 4403 });
    await revokeToken(server.app, (await authenticate(server.app, secret)).id);
    await closed;
    expect((await first(server.socket(secret), '{ __typename }')).errors.code).toBe(4403);
  });

  test("another site's page may connect, but not with a token", async () => {
    class FromElsewhere extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { origin: 'https://other.example' });
      }
    }
    const ask = (token?) => first(server.socket(token, { webSocketImpl: FromElsewhere }), '{ __typename }');
    expect(codeOf(await ask())).toBe('ok');
    expect((await ask(tokens.ADMIN)).errors.code).toBe(4403);
  });

  test('it holds a limited number of operations', async () => {
    const { id } = await linger();
    const client = server.socket(tokens.ADMIN);
    const codes = [];
    for (let n = 0; n <= LIMITS.operationsPerSocket; n++) codes.push(codeOf(await first(client, FOLLOW, { id })));
    expect(codes).toEqual([...Array(LIMITS.operationsPerSocket).fill('ok'), 'TOO_MANY_OPERATIONS']);
  });

  test('an oversized message closes it', async () => {
    const logged = vi.spyOn(console, 'error');
    const result = await first(server.socket(), '{ __typename }', { a: 'a'.repeat(LIMITS.anonymousBodyBytes) });
    expect(result.errors.code).toBe(1009);
    expect(logged).not.toHaveBeenCalled();
  });
});
