import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { type Call, callModel } from '../../../src/platform/model/call.ts';
import { embed } from '../../../src/platform/model/embed.ts';
import { usageOf } from '../../../src/platform/model/usage.ts';
import { vectorFor } from '../../support/model-answers.ts';
import { startRun, withSettings } from '../../support/model-run.ts';
import { type Misbehaviour, startModelServer } from '../../support/model-server.ts';
import { openTestPlatform } from '../../support/platform.ts';

const server = await startModelServer();
const platform = await openTestPlatform({ env: server.env });
const model = server.env.WORLDFORGE_MODEL;
const using = (env: Record<string, string>) => withSettings(platform, { ...server.env, ...env });
afterAll(() => Promise.all([platform.close(), server.close()]));
beforeEach(() => server.reset());

const schema = z.object({ name: z.string().max(60), mood: z.enum(['calm', 'wary']).nullable(), age: z.int() });
const newCall = (more: Partial<Call<z.infer<typeof schema>>> = {}) => ({
  model,
  pass: 'cast',
  system: 'Invent someone.',
  user: randomUUID(),
  schema,
  maxTokens: 100,
  ...more,
});
const once = async (call = newCall(), on = platform) => callModel(on, await startRun(platform), call);
const first = (...faults: Misbehaviour[]) => {
  server.script = ({ index }) => faults[index];
};

describe('parameters', () => {
  test.each(['openai', 'ollama', 'llama.cpp'] as const)('%s takes the request and gives a value', async (dialect) => {
    const other = await startModelServer({ dialect });
    const outcome = await once(newCall({ model: other.env.WORLDFORGE_MODEL }), using(other.env)).finally(other.close);
    expect(outcome).toEqual({ kind: 'value', value: other.requests[0]?.answer });
    expect(other.faults).toEqual([]);
  });

  test("one of OpenAI's models under a gateway's own name is refused once, and then asked its way", async () => {
    await once(newCall({ model: 'story-deployment' }));
    expect(await once(newCall({ model: 'story-deployment' }))).toMatchObject({ kind: 'value' });
    expect(server.faults.filter((fault) => fault.includes('max_tokens'))).toHaveLength(1);
  });

  test('no more requests are open than the limit, across jobs', async () => {
    server.script = () => new Promise((resolve) => setTimeout(resolve, 60, undefined));
    const runs = [await startRun(platform), await startRun(platform)];
    await Promise.all(runs.flatMap((run) => [1, 2, 3, 4, 5, 6].map(() => callModel(platform, run, newCall()))));
    expect(server.mostAtOnce).toBeGreaterThan(1);
    expect(server.mostAtOnce).toBeLessThanOrEqual(5);
  });

  test('embeddings come back as floats in the order of their texts, after a dropped connection', async () => {
    first('drop');
    const texts = ['salt ledger', 'ferry'];
    expect(await embed(platform.settings, 'text-embedding-3-small', texts)).toEqual(
      texts.map((text) => vectorFor(text, 256)),
    );
  });
});

describe('an unusable reply is an outcome', () => {
  test.each([
    ['refusal', 'refusal'],
    ['filtered', 'refusal'],
    ['cutOff', 'cutOff'],
    ['badJson', 'badJson'],
    ['shortList', 'badJson'],
    ['overflow', 'tooLong'],
  ] as const)('%s is %s', async (fault, kind) => {
    first(fault);
    expect(await once()).toMatchObject({ kind });
    expect(server.requests).toHaveLength(1);
  });

  test('JSON is found behind thinking and inside a fence, and a NUL does not stop it being stored', async () => {
    first({ content: '<think>{no}</think>\0```json\n{"name":"Orm","mood":null,"age":3}\n```' });
    expect(await once()).toEqual({ kind: 'value', value: { name: 'Orm', mood: null, age: 3 } });
  });

  test('a prompt that would overflow the context is never sent', async () => {
    const outcome = await once(newCall({ user: 'salt '.repeat(2000) }), using({ WORLDFORGE_MODEL_CONTEXT: '2048' }));
    expect(outcome).toMatchObject({ kind: 'tooLong' });
    expect(server.requests).toEqual([]);
  });
});

describe('a service that misbehaves', () => {
  test('rate limits, server errors, dropped connections and a hang are waited out', async () => {
    first('rateLimit', 'serverError', 'drop', 'dropMidway', 'hang');
    expect(await once(newCall(), using({ WORLDFORGE_MODEL_TIMEOUT: '1' }))).toMatchObject({ kind: 'value' });
    expect(server.requests).toHaveLength(6);
  });

  test.each<[Misbehaviour, string, number]>([
    ['billing', 'MODEL_BILLING', 1],
    ['badKey', 'MODEL_KEY_REFUSED', 1],
    ['unknownModel', 'MODEL_NOT_FOUND', 1],
    [{ status: 400 }, 'MODEL_REQUEST_REFUSED', 1],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'MODEL_RATE_LIMITED', 1],
    ['rateLimit', 'MODEL_RATE_LIMITED', 7],
    ['serverError', 'MODEL_DOWN', 7],
  ])('%j every time ends in %s after %i requests, in one line without the key', async (fault, code, requests) => {
    server.script = () => fault;
    const error = await once().catch((failure) => failure);
    expect(error).toMatchObject({ code, message: expect.stringMatching(/^The model server at http.*: .*\.$/) });
    expect(error.message).not.toContain(server.env.OPENAI_API_KEY);
    expect(server.requests).toHaveLength(requests);
  });

  test('a server that is not running is named, with the fix', async () => {
    const gone = await startModelServer();
    await gone.close();
    await expect(once(newCall(), using(gone.env))).rejects.toThrow(
      `The model server at ${gone.url} cannot be reached (ECONNREFUSED): start it, or correct OPENAI_BASE_URL.`,
    );
  });

  test('a model with neither a key nor a server is a Failure before any request', async () => {
    await expect(once(newCall(), withSettings(platform, {}))).rejects.toThrow(/set OPENAI_API_KEY, or OPENAI_BASE_URL/);
  });

  test('after a billing error no queued call is sent, and those under way are stored', async () => {
    server.script = ({ index }) =>
      index === 1 ? 'billing' : new Promise((resolve) => setTimeout(resolve, 100, undefined));
    const [run, narrow] = [await startRun(platform), using({ WORLDFORGE_MODEL_CONCURRENCY: '2' })];
    const calls = Promise.all([1, 2, 3, 4, 5, 6].map(() => callModel(narrow, run, newCall())));
    await expect(calls).rejects.toMatchObject({ code: 'MODEL_BILLING' });
    expect((await usageOf(platform, { jobId: run.job.id })).total.calls).toBe(server.requests.length - 1);
    expect(server.requests.length).toBeLessThan(4);
  });

  test('cancelling drops a request that hangs', async () => {
    const run = await startRun(platform);
    server.script = () => {
      run.cancel();
      return 'hang';
    };
    await expect(callModel(platform, run, newCall())).rejects.toMatchObject({ code: 'CANCELLED' });
  });
});

describe('stored calls', () => {
  test('a finished call is free the next time, and its tokens move from a deleted season to the new one', async () => {
    const [call, later] = [newCall(), await startRun(platform)];
    const paid = await once(call);
    expect(await callModel(platform, later, call)).toEqual(paid);
    expect(server.requests).toHaveLength(1);
    expect((await usageOf(platform, { jobId: later.job.id })).total).toMatchObject({ reusedCalls: 1, inputTokens: 0 });
    expect((await usageOf(platform, { seasonId: later.seasonId })).total).toMatchObject({ calls: 1, reusedCalls: 1 });
  });

  test.each([
    ['an unusable reply', 'MODEL_DOWN', 1],
    ['an unusable reply', 'NOTHING_WRITTEN', 2],
    ['a last resort', 'MODEL_BUDGET_SPENT', 1],
    ['a last resort', 'NOTHING_WRITTEN', 2],
  ])('%s from a job that failed with %s is paid for %i times in all', async (what, errorCode, paid) => {
    const [call, run] = [newCall({ lastResort: what === 'a last resort' }), await startRun(platform)];
    if (!call.lastResort) first('refusal');
    await callModel(platform, run, call);
    await run.fail(errorCode);
    await once(call);
    expect(server.requests).toHaveLength(paid);
  });

  test('asking again after an unusable reply is a new call, and both are replayed after a crash', async () => {
    first('badJson');
    const [call, run] = [newCall(), await startRun(platform)];
    for (const start of [run, { ...run, job: { ...run.job } }]) {
      expect(await callModel(platform, start, call)).toMatchObject({ kind: 'badJson' });
      expect(await callModel(platform, start, call)).toMatchObject({ kind: 'value' });
    }
    expect(server.requests).toHaveLength(2);
  });
});

describe('tokens', () => {
  test("parallel calls stay within a run's budget", async () => {
    const [run, tight] = [await startRun(platform), using({ WORLDFORGE_RUN_TOKENS: '300' })];
    const calls = Promise.all(Array.from({ length: 20 }, () => callModel(tight, run, newCall())));
    await expect(calls).rejects.toThrow(/budget of 300 model tokens: raise WORLDFORGE_RUN_TOKENS/);
    const { total } = await usageOf(platform, { jobId: run.job.id });
    expect(total.inputTokens + total.outputTokens).toBeLessThanOrEqual(300);
  });

  test("a season's budget counts its earlier runs", async () => {
    const [run, tight] = [await startRun(platform), using({ WORLDFORGE_SEASON_TOKENS: '130' })];
    await callModel(tight, run, newCall());
    await expect(callModel(tight, await startRun(platform, run.seasonId), newCall())).rejects.toThrow(
      /WORLDFORGE_SEASON_TOKENS/,
    );
  });

  test('usage is reported by pass, with a cost only where the model has a price', async () => {
    const run = await startRun(platform);
    for (const call of [newCall(), newCall(), newCall({ pass: 'judge', model: 'gpt-6-sol' })])
      await callModel(platform, run, call);
    const { total, passes } = await usageOf(using({ WORLDFORGE_MODEL_PRICES: `${model}=2/10/0.5` }), {
      jobId: run.job.id,
    });
    const { inputTokens, cachedTokens, outputTokens } = passes[0] ?? total;
    expect(cachedTokens).toBeGreaterThan(0);
    expect(passes).toMatchObject([
      {
        pass: 'cast',
        calls: 2,
        cost: ((inputTokens - cachedTokens) * 2 + cachedTokens * 0.5 + outputTokens * 10) / 1e6,
      },
      { pass: 'judge', calls: 1, cost: null },
    ]);
    expect(total).toMatchObject({ calls: 3, cost: null });
  });

  test.each([{ WORLDFORGE_MODEL_PRICES: '$2' }, { WORLDFORGE_RUN_TOKENS: '5M' }])('%j is refused by name', (env) => {
    expect(() => using(env)).toThrow(new RegExp(`^${Object.keys(env)[0]} must`));
  });
});
