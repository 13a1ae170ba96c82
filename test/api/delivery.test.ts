import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { schema } from '../../src/api/schema/index.ts';
import { downloadBundle } from '../../src/features/publishing/bundle.ts';
import { PACKAGE_RELEASED, PACKAGE_WITHDRAWN } from '../../src/features/publishing/version.ts';
import { itWorksWithTheServer } from '../client/real-server.ts';
import { scratchFolder } from '../client/scenario.ts';
import { typescriptGame } from '../client/typescript-game.ts';
import { startTestServer } from '../support/app.ts';
import { runCommand } from '../support/command.ts';
import { goLive, readPackage, runWeeks } from '../support/world.ts';

const VERSION = '/api/content/version';

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

let server;
let beforeRelease;
beforeAll(async () => {
  server = await startTestServer();
  beforeRelease = { version: await ask(VERSION), told: await listen(subscription(0)) };
  await goLive(server.app);
});
afterAll(() => server.close());

/** Unlike fetch, this sends only the headers that it is given, and does not decompress. */
async function ask(path, headers = {}, method = 'GET') {
  const [response] = await once(get(server.url, { path, headers, method }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const subscription = (after) => `subscription { packageReady(afterVersion: ${after}) { version } }`;

/** A bare socket, so that a test sees every message. */
async function listen(query, variables?, id = `"${crypto.randomUUID()}\\`) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  const messages = [];
  await once(socket, 'open');
  send({ type: 'connection_init' });
  await once(socket, 'message');
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  send({ id, type: 'subscribe', payload: { query, variables } });

  /** Gives this subscription's messages, once the server has answered a query that was sent after them. */
  async function heard() {
    const fence = crypto.randomUUID();
    send({ id: fence, type: 'subscribe', payload: { query: '{ __typename }' } });
    while (!messages.some((message) => message.id === fence)) await once(socket, 'message');
    return messages.filter((message) => message.id === id);
  }
  await heard();
  return {
    socket,
    send,
    id,
    heard,
    versions: async () => (await heard()).map((m) => m.payload.data.packageReady.version),
  };
}

const latest = () => readPackage(server.app).manifest.version;
const fileUrl = (name) => `/api/content/packages/${readPackage(server.app).folder}/${name}`;
const exported = (name) => readFileSync(join(server.app.settings.packagesDir, readPackage(server.app).folder, name));

describe('the version endpoint', () => {
  it('says that nothing is released, in a way that any site can read and no cache keeps', () => {
    const { status, headers, body } = beforeRelease.version;
    expect([status, JSON.parse(body).errors[0].extensions.code]).toEqual([404, 'NOT_RELEASED']);
    expect(headers).toMatchObject({ 'access-control-allow-origin': '*', 'cache-control': 'no-store' });
  });

  it('answers 304 to its own ETag until the next release', async () => {
    const { headers, body } = await ask(VERSION);
    const { formatVersion, files, ...release } = readPackage(server.app).manifest;
    expect(JSON.parse(body)).toEqual({ ...release, manifestUrl: fileUrl('manifest.json') });
    expect(headers).toMatchObject({ 'access-control-allow-origin': '*', 'cache-control': 'no-cache' });

    const held = { 'if-none-match': `"other", W/${headers.etag}` };
    expect(await ask(VERSION, held)).toMatchObject({ status: 304, headers: { 'access-control-allow-origin': '*' } });
    await runWeeks(server.app);
    expect(JSON.parse((await ask(VERSION, held)).body).version).toBe(release.version + 1);
  });

  it('answers a preflight and HEAD, and refuses POST', async () => {
    expect(await ask(VERSION, {}, 'OPTIONS')).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-headers': '*' },
    });
    expect(await ask(VERSION, {}, 'HEAD')).toMatchObject({ status: 200, body: Buffer.alloc(0) });
    expect(await ask(VERSION, {}, 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD, OPTIONS' } });
  });
});

describe("a package's file", () => {
  it.each([
    ['gzip, deflate, br', true],
    ['br, GZIP;q=0.5', true],
    ['gzip;q=0, br', false],
    ['br, gzip ; q=0.000', false],
    ['identity', false],
    ['', false],
  ])('for Accept-Encoding "%s" is compressed: %s', async (accepted, compressed) => {
    const { headers, body } = await ask(fileUrl('npcs.json'), { 'accept-encoding': accepted });
    expect(headers['content-encoding']).toBe(compressed ? 'gzip' : undefined);
    expect((compressed ? gunzipSync(body) : body).equals(exported('npcs.json'))).toBe(true);
    expect(headers).toMatchObject({
      'access-control-allow-origin': '*',
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
      vary: 'accept-encoding',
    });
  });

  it.each(['Season09_Week00/npcs.json', 'Season01_Week00/none.json', '../latest.json', 'Season01_Week00/%00', ''])(
    'at "%s" is not found, and no cache keeps that',
    async (path) => {
      const answer = await ask(`/api/content/packages/${path}`);
      expect(answer).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });
    },
  );

  it('has the type that its name says', async () => {
    for (const { name } of readPackage(server.app).manifest.files) {
      const { headers } = await ask(fileUrl(name), {}, 'HEAD');
      expect(headers['content-type'], name).toContain(name.endsWith('.png') ? 'image/png' : 'application/json');
    }
  });

  it('comes from memory until a package is withdrawn', async () => {
    const { db, events } = server.app;
    const url = fileUrl('story.json');
    await ask(url);
    const where = { packageVersion_name: { packageVersion: latest(), name: 'story.json' } };
    const row = await db.packageFile.delete({ where });
    onTestFinished(() => db.packageFile.create({ data: row }));
    expect((await ask(url)).status).toBe(200);
    await events.publish(PACKAGE_WITHDRAWN, String(latest()));
    await eventually(async () => (await ask(url)).status).toBe(404);
  });
});

describe('packageReady', () => {
  it('tells someone who waited for it of the first release', async () => {
    expect((await beforeRelease.told.versions())[0]).toBe(1);
  });

  it('tells the newest package at once only to those who hold an older one, and the next to all, once', async () => {
    const held = latest();
    const queries = [subscription(held - 1), subscription(held), 'subscription { packageReady { version } }'];
    const early = await Promise.all(queries.map((query) => listen(query)));
    const ahead = await listen(subscription(held + 1));
    await runWeeks(server.app);
    await server.app.events.publish(PACKAGE_RELEASED, String(held + 1));
    await eventually(early[0].versions).toEqual([held, held + 1]);

    const late = await Promise.all(queries.map((query) => listen(query)));
    const told = await Promise.all([...early.slice(1), ...late, ahead].map(({ versions }) => versions()));
    expect(told).toEqual([[held + 1], [held + 1], [held + 1], [held + 1], [], []]);
  });

  it('reaches a subscriber whole, whatever the letters and length of their id', async () => {
    const payload = { data: { packageReady: { version: latest() } } };
    const bare = JSON.stringify({ id: '', type: 'next', payload }).length;
    // A frame's header has three forms, which change at these lengths.
    const ids = ['é𝄞', ...[125, 126, 65_535, 65_536].map((length) => 'x'.repeat(length - bare))];
    for (const id of ids)
      await eventually((await listen(subscription(0), {}, id)).heard).toEqual([{ id, type: 'next', payload }]);
  });

  it('is executed once for each distinct subscription, however it is written', async () => {
    const viaFragment = `subscription ($after: Int) { ...Root }
      fragment Root on Subscription { next: packageReady(afterVersion: $after) { week } }`;
    const plain = 'subscription { packageReady { week } }';
    const groups = [
      await Promise.all(Array.from({ length: 10 }, () => listen(viaFragment, { after: latest() }))),
      await Promise.all(Array.from({ length: 10 }, () => listen(plain))),
    ];
    const resolved = vi.spyOn(schema.getType('PackageReady').getFields().week, 'resolve');
    onTestFinished(() => resolved.mockRestore());
    await runWeeks(server.app);
    const { week } = readPackage(server.app).manifest;
    for (const [index, field] of ['next', 'packageReady'].entries()) {
      for (const { heard, id } of groups[index]) {
        await eventually(heard).toEqual([{ id, type: 'next', payload: { data: { [field]: { week } } } }]);
      }
    }
    expect(resolved).toHaveBeenCalledTimes(2);
  });

  it('goes on for others when one leaves, and starts afresh after the last has left', async () => {
    const query = `# two listeners\n${subscription(latest())}`;
    const [leaver, stayer] = [await listen(query), await listen(query)];
    leaver.send({ id: leaver.id, type: 'complete' });
    await runWeeks(server.app);
    await eventually(stayer.versions).toEqual([latest()]);
    expect(await leaver.versions()).toEqual([]);

    const watch = vi.spyOn(server.app.events, 'watch');
    onTestFinished(() => watch.mockRestore());
    stayer.send({ id: stayer.id, type: 'complete' });
    await stayer.heard();
    await eventually((await listen(query)).versions).toEqual([latest()]);
    expect(watch).toHaveBeenCalledOnce();
  });

  it('ends with a masked error when the database fails', async () => {
    const failing = vi.spyOn(server.app.servedPackages, 'latest').mockRejectedValue(new Error('password=hunter2'));
    const logged = vi.spyOn(server.app.log, 'error').mockImplementation(() => {});
    onTestFinished(() => [failing.mockRestore(), logged.mockRestore()]);
    for (const query of [subscription(-1), 'subscription { packageReady { season } }']) {
      const { heard } = await listen(query);
      await eventually(heard).toMatchObject([{ payload: { errors: [{}] } }, { type: 'complete' }]);
      expect(JSON.stringify(await heard())).not.toContain('hunter2');
    }
  });

  it('answers a variable of the wrong type with an error', async () => {
    const { heard } = await listen('subscription ($v: Int) { packageReady(afterVersion: $v) { week } }', { v: 'x' });
    expect((await heard())[0].payload.errors[0].message).toContain('Int cannot represent');
  });

  it('drops a subscriber who has stopped reading, and keeps the others', async () => {
    const [slow, other] = [await listen(subscription(0)), await listen(subscription(0))];
    slow.socket.on('error', () => {}).pause();
    const ping = JSON.stringify({ type: 'ping', payload: { padding: 'x'.repeat(100_000) } });
    // The operating system holds the first few megabytes.
    for (let sent = 0; sent < 400 && slow.socket.readyState === WebSocket.OPEN; sent++) {
      if (await new Promise((resolve) => slow.socket.send(ping, resolve))) break;
    }
    slow.socket.resume();
    await eventually(() => slow.socket.readyState).toBe(WebSocket.CLOSED);
    expect(await other.versions()).toEqual([latest()]);
  });
});

describe('the TypeScript client', () => itWorksWithTheServer(typescriptGame(), () => server));

describe('package bundle', () => {
  it('writes the newest package, byte for byte', async () => {
    const folder = join(scratchFolder(), 'Assets/StreamingAssets/WorldForge');
    const { stdout, code } = await runCommand(server.app.folder, 'package', 'bundle', folder, '--json');
    expect([code, JSON.parse(stdout).version]).toEqual([0, latest()]);
    const names = ['manifest.json', ...readPackage(server.app).manifest.files.map(({ name }) => name)];
    expect(readdirSync(folder).sort()).toEqual(['.gitattributes', ...names].sort());
    for (const name of names) expect(readFileSync(join(folder, name)).equals(exported(name)), name).toBe(true);
  });

  it('can take it from a server', async () => {
    expect((await downloadBundle(server.url)).manifest).toEqual(readPackage(server.app).manifest);
  });
});
