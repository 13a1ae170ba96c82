import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readContent } from '../../src/domain/format/read-content.ts';
import { scratchFolder } from '../client/scenario.ts';
import { typescriptGame } from '../client/typescript-game.ts';
import { startTestServer } from '../support/app.ts';
import { goLive } from '../support/world.ts';
import { itSpansReleases, LATER_FILES } from './client-suite.ts';
import { RELEASES, unpack } from './fixtures.ts';

let server;
beforeAll(async () => {
  server = await startTestServer();
  await goLive(server.app);
});
afterAll(() => server.close());

describe.each(RELEASES)('the TypeScript client and release %s', async (release) => {
  const folder = unpack(release, 'clients', mkdtempSync(join(tmpdir(), 'worldforge-clients-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const released = (await import(join(folder, 'game.mjs'))).typescriptGame();

  itSpansReleases(release, { released, today: typescriptGame() }, () => server);

  it('a client that knows more fields and files reads their defaults, and still misses what was always there', () => {
    const week = join(unpack(release, 'packages', scratchFolder()), 'Season01_Week00');
    const jsonOf = (name) =>
      existsSync(join(week, name)) ? JSON.parse(readFileSync(join(week, name), 'utf8')) : undefined;
    expect(readContent(LATER_FILES, jsonOf)).toMatchObject({
      npcs: jsonOf('npcs.json').npcs.map((npc) => ({ ...npc, epithet: null })),
      weather: 'fair',
      omens: [],
    });
    rmSync(join(week, 'story.json'));
    expect(() => readContent(LATER_FILES, jsonOf)).toThrow('it has no story.json');
  });
});
