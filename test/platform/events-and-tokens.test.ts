import { readFileSync, statSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { REREAD } from '../../src/platform/events.ts';
import { ensureAdminToken } from '../../src/platform/tokens/admin-token.ts';
import {
  createSignInCode,
  findInvitee,
  listSignInLinks,
  signIn,
  signOut,
  withdrawSignInLink,
} from '../../src/platform/tokens/sign-in.ts';
import { authenticate, createToken, revokeToken } from '../../src/platform/tokens/tokens.ts';
import { openTestPlatform } from '../support/platform.ts';

const HOUR = 3_600_000;
const ADA = { name: 'Ada', role: 'REVIEWER' };
let time = Date.now();
let platform;
beforeAll(async () => {
  platform = await openTestPlatform({ now: () => new Date(time) });
});
afterAll(() => platform.close());

describe('events', () => {
  test('only what a transaction commits is told', async () => {
    const { db, events } = platform;
    const heard = events.subscribe('week');
    const undone = db.$transaction(async (tx) => {
      await events.publish('week', 'undone', tx);
      throw new Error('no');
    });
    await expect(undone).rejects.toThrow('no');
    await events.publish('other', 'elsewhere');
    await db.$transaction((tx) => events.publish('week', "it's done", tx));
    expect((await heard.next()).value).toBe("it's done");
    await heard.return();
  });

  test('a reader that falls far behind is told to read again', async () => {
    const { db, events } = platform;
    const [slow, marker] = [events.subscribe('burst'), events.subscribe('marker')];
    await db.$transaction(async (tx) => {
      for (let n = 0; n <= 101; n++) await events.publish('burst', String(n), tx);
      await events.publish('marker', '', tx);
    });
    await marker.next();
    expect([(await slow.next()).value, (await slow.next()).value]).toEqual([REREAD, '101']);
  });

  test('a watch gives the present state first, and can be ended while it waits', async () => {
    let state = 1;
    const watch = platform.events.watch('state', async () => state);
    expect((await watch.next()).value).toBe(1);
    state = 2;
    await platform.events.publish('state', '');
    expect((await watch.next()).value).toBe(2);
    const waiting = watch.next();
    await watch.return();
    expect((await waiting).done).toBe(true);
  });

  test('events still arrive after a failed statement', async () => {
    const heard = platform.events.subscribe('after');
    await expect(platform.db.$queryRaw`SELECT 1 / 0`).rejects.toThrow('division by zero');
    await platform.events.publish('after', 'yes');
    expect((await heard.next()).value).toBe('yes');
  });
});

describe('tokens', () => {
  test('a token works until it is revoked, and its secret is not stored', async () => {
    const { token, secret } = await createToken(platform, { ...ADA, by: 'admin' });
    expect(JSON.stringify(await platform.db.token.findMany())).not.toContain(secret);
    expect(await authenticate(platform, secret)).toMatchObject(ADA);
    expect(await authenticate(platform, token.hash)).toBeNull();
    await revokeToken(platform, token.id);
    expect(await authenticate(platform, secret)).toBeNull();
  });

  test.each(['', '  ', 'two\nlines', 'x'.repeat(101)])('%j is no name for a token', async (name) => {
    await expect(createToken(platform, { ...ADA, name, by: 'admin' })).rejects.toMatchObject({
      code: 'BAD_TOKEN_NAME',
    });
  });

  test('of those who race with one sign-in code, one gets a token, for a week', async () => {
    const code = await createSignInCode(platform, ADA);
    const tries = await Promise.allSettled([1, 2, 3, 4].map(() => signIn(platform, code)));
    const winners = tries.flatMap(({ value }) => value ?? []);
    expect(winners).toHaveLength(1);
    expect(await authenticate(platform, winners[0].secret)).toMatchObject(ADA);
    time += 7 * 24 * HOUR;
    expect(await authenticate(platform, winners[0].secret)).toBeNull();
  });

  test('a sign-in code lapses after an hour', async () => {
    const code = await createSignInCode(platform, ADA);
    time += HOUR;
    await expect(signIn(platform, code)).rejects.toMatchObject({ code: 'BAD_SIGN_IN_CODE' });
  });

  const unused = async () => (await listSignInLinks(platform)).map(({ name }) => name).sort();

  test('revoking a person ends the unused links for them and by them, and signing out ends none', async () => {
    const enter = async () => (await signIn(platform, await createSignInCode(platform, ADA))).token;
    const [first, second] = [await enter(), await enter()];
    const spare = await createSignInCode(platform, { ...ADA, name: 'ADA' }, 'admin');
    await createSignInCode(platform, { ...ADA, name: 'Alias' }, 'Ada');
    await createSignInCode(platform, { ...ADA, name: 'Ben' }, 'admin');

    await signOut(platform, first);
    expect(await unused()).toEqual(['ADA', 'Alias', 'Ben']);
    await revokeToken(platform, second.id);
    expect(await unused()).toEqual(['Ben']);
    await expect(signIn(platform, spare)).rejects.toMatchObject({ code: 'BAD_SIGN_IN_CODE' });
    time += HOUR;
    expect(await unused()).toEqual([]);
  });

  test('a link can be looked at without being used up, and withdrawn', async () => {
    const code = await createSignInCode(platform, ADA);
    expect(await findInvitee(platform, code)).toEqual(ADA);
    const [{ id }] = await listSignInLinks(platform);
    await withdrawSignInLink(platform, id);
    expect(await findInvitee(platform, code)).toBeNull();
    await expect(signIn(platform, code)).rejects.toMatchObject({ code: 'BAD_SIGN_IN_CODE' });
    await expect(withdrawSignInLink(platform, id)).rejects.toMatchObject({ code: 'LINK_NOT_FOUND' });
  });

  test('the first start leaves an admin token in a private file, and later starts make no other', async () => {
    const file = await ensureAdminToken(platform);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(await authenticate(platform, readFileSync(file, 'utf8').trim())).toMatchObject({ role: 'ADMIN' });
    expect(await ensureAdminToken(platform)).toBeUndefined();
  });

  test('changing WORLDFORGE_ADMIN_TOKEN ends the old value, and changing it back restores it', async () => {
    const start = (adminToken) => ensureAdminToken({ ...platform, settings: { ...platform.settings, adminToken } });
    const usable = async () =>
      Promise.all(['one', 'two'].map(async (secret) => !!(await authenticate(platform, secret))));
    await start('one');
    await start('two');
    expect(await usable()).toEqual([false, true]);
    await start('one');
    expect(await usable()).toEqual([true, false]);
    await revokeToken(platform, (await authenticate(platform, 'one')).id);
    await start('one');
    expect(await usable()).toEqual([false, false]);
  });
});
