import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { relayPlayerEvents } from '../../examples/player-events/relay.js';
import { readPackage, runJob, runWeeks } from '../support/world.ts';
import { makePackage, writePackage } from './packages.ts';
import { PATIENT, scratchFolder } from './scenario.ts';
import { listenOnLoopback } from './stand-in-host.ts';

async function serveForThisTest(listener) {
  const server = createServer(listener);
  onTestFinished(() => server.close().closeAllConnections());
  return listenOnLoopback(server);
}

/** A static host, for this test. */
export async function serveFolder(folder) {
  const server = createServer(async ({ url }, response) => response.end(await readFile(join(folder, url))));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: await listenOnLoopback(server), close };
}

/** What either client must do against the real server. `running()` gives one with a live season. */
export function itWorksWithTheServer(game, running) {
  async function start(options) {
    const root = scratchFolder();
    onTestFinished(() => game('stop'));
    const bundled = writePackage(join(root, 'bundled'), makePackage({ world: 'sample', version: 0 }));
    await game('news');
    await game('start', { ...PATIENT, cache: join(root, 'cache'), bundled, ...options });
  }
  function newest() {
    const { manifest, recap, lines } = readPackage(running().app);
    return { worldId: manifest.worldId, version: manifest.version, recap, lastLine: lines.at(-1).text };
  }

  it('starts on the newest package, and is told of the next week', async () => {
    await start({ serverUrl: running().url, updates: 'socket' });
    const first = newest();
    await expect
      .poll(() => game('state'), { timeout: 20_000 })
      .toMatchObject({ source: 'server', holds: first, listening: true });

    await runWeeks(running().app);
    await expect.poll(() => game('state'), { timeout: 20_000 }).toMatchObject({ holds: first, pending: newest() });
    await game('apply');
    expect(await game('state')).toMatchObject({ holds: newest(), pending: null });
    expect(await game('news')).toEqual({ problems: [], updates: 1 });
  });

  it('reads every field that the server writes', async () => {
    const { folder, manifest, behaviors, ...written } = readPackage(running().app);
    const read = await game('read', { folder: join(running().app.settings.packagesDir, folder) });
    // C# has null where the file leaves a field out, and leaves out what is null.
    const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_key, field) => field ?? undefined));
    expect(withoutNulls(read)).toMatchObject(withoutNulls(written));
  });

  it('works from a static host that holds the exported folder', async () => {
    const { url: cdnUrl } = await serveFolder(running().app.settings.packagesDir);
    await start({ cdnUrl });
    expect(await game('state')).toMatchObject({ source: 'server', holds: newest() });
  });

  it("has its events recorded once, through the game's own backend, as the player who is signed in", async () => {
    const { app, url: serverUrl, token } = running();
    const playerId = `player-${await app.db.playerEvent.count()}`;
    const url = await serveForThisTest(
      relayPlayerEvents({ serverUrl, token: await token('GAME'), playerOf: ({ headers }) => headers['x-player'] }),
    );
    onTestFinished(() => game('stop'));
    const queue = { url, headers: { 'x-player': playerId }, flushMs: 600_000 };
    const event = { type: 'TALK', npcId: readPackage(app).npcs[0].id, note: 'Ørén' };
    await game('openQueue', queue);
    await game('record', { events: [event] });
    const unsent = await game('unsent');
    await game('flush');
    await game('openQueue', { ...queue, unsent });
    await game('flush');
    expect(await game('unsent')).toEqual([]);
    expect(
      await app.db.$queryRaw`
      SELECT type, "npcId", note FROM "PlayerEvent" JOIN "Deed" d ON d.id = "deedId" JOIN "PlayerRecord" r ON r.number = player
      WHERE r.id = ${playerId}`,
    ).toEqual([event]);
  });

  it("loses only an event that the server refuses, and none to the player's wrong clock", async () => {
    const { app, url: serverUrl, token } = running();
    const playerId = `early-${await app.db.playerEvent.count()}`;
    const url = await serveForThisTest(
      relayPlayerEvents({ serverUrl, token: await token('GAME'), playerOf: () => playerId }),
    );
    onTestFinished(() => game('stop'));
    const talk = { type: 'TALK', npcId: readPackage(app).npcs[0].id, occurredAt: '2999-01-01T00:00:00.000Z' };
    const unsent = [
      { ...talk, id: 'a' },
      { ...talk, id: 'b', type: 'DANCE' },
      { ...talk, id: 'c' },
    ];
    const recorded = await app.db.playerEvent.count();
    await game('openQueue', { url, headers: {}, flushMs: 600_000, unsent });
    await game('flush');
    expect(await game('unsent')).toEqual([]);
    expect(await app.db.playerEvent.count()).toBe(recorded + 2);
  });

  // Last, since no other week can run while this one is held.
  it('reads a staged week with a tester token, while the live channel stays where it was', async () => {
    const { app, url: serverUrl, token } = running();
    await runJob(app, 'stageWeek');
    await start({ serverUrl, channel: 'staging', token: await token('TESTER') });
    const { week } = readPackage(app).manifest;
    expect(await game('state')).toMatchObject({ source: 'server', problem: null, holds: { week: week + 1 } });
    await start({ serverUrl });
    expect(await game('state')).toMatchObject({ source: 'server', holds: { week } });
  });
}
