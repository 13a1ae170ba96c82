import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openApp } from '../../src/app.ts';
import { makePackage, writePackage } from '../client/packages.ts';
import { scratchFolder } from '../client/scenario.ts';
import { startTestServer } from '../support/app.ts';
import { startProgram } from '../support/command.ts';
import { goLive, readPackage, runWeeks } from '../support/world.ts';
import { launchChromium } from './chromium.ts';

const SERVE = fileURLToPath(new URL('../../examples/notice-board/serve.js', import.meta.url));
const MARKUP = '<img src=x onerror="document.title=1">';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

it('the notice board follows the weeks, survives the server stopping, and catches up when it is back', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const story = { transitionNarrative: MARKUP, recap: '', revelations: [], subplots: [] };
  const sample = makePackage({ world: 'sample', version: 0, files: { 'story.json': JSON.stringify(story) } });
  const bundled = writePackage(scratchFolder(), sample);
  const site = startProgram(SERVE, { path: bundled }, ['--server', server.url, '--port', '0', '--bundled', bundled]);
  onTestFinished(() => site.child.kill());

  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const shows = (id, text) => expect.poll(() => page.textContent(id), { timeout: 45_000 }).toContain(text);

  await page.goto((await site.printed(/http:\S+/))[0]);
  await shows('#status', 'came with the page');
  await shows('#story', MARKUP);
  await shows('#status', 'Listening');

  await goLive(server.app);
  await shows('#status', 'From the server');
  await runWeeks(server.app);
  await shows('#week', 'Season 1, week 1');
  const { transitionNarrative, npcs, lines, quests } = readPackage(server.app);
  await shows('#story', transitionNarrative);
  const posted = await page.locator('#quests h3').allTextContents();
  expect(posted.length).toBeGreaterThan(0);
  expect(quests.filter(({ state }) => state === 'open').map(({ title }) => title)).toEqual(expect.arrayContaining(posted));

  const greet = page.getByRole('button', { name: `Greet ${npcs[0].name}` });
  await greet.click();
  const greetings = lines.filter((line) => line.npcId === npcs[0].id && line.trigger === 'greet');
  expect(greetings.map(({ text }) => text)).toContain(await greet.locator('+ p').textContent());

  await server.stop();
  await shows('#status', 'out of reach');
  await page.reload();
  await shows('#status', 'cache');
  await shows('#story', transitionNarrative);

  const again = await openApp({ ...server.app.settings, port: Number(new URL(server.url).port) });
  onTestFinished(() => again.close());
  await runWeeks({ ...again, query: queryOn(again) });
  await again.serve();
  await shows('#week', 'Season 1, week 2');
  expect(errors).toEqual([]);
}, 180_000);
