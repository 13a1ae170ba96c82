import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { makePackage, writePackage } from '../client/packages.ts';
import { harbour } from '../client/play-suite.ts';
import { scratchFolder } from '../client/scenario.ts';
import { startHost } from '../client/stand-in-host.ts';
import { startTestServer } from '../support/app.ts';
import { runCommand, startCommand, startProgram } from '../support/command.ts';
import { createTestFolder } from '../support/platform.ts';
import { EXAMPLE, exampleBrief, goLive, readPackage, runWeeks } from '../support/world.ts';
import { launchChromium } from './chromium.ts';

const SERVE = fileURLToPath(new URL('../../examples/notice-board/serve.js', import.meta.url));
const MARKUP = '<img src=x onerror="document.title=1">';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function serve(folder, PORT) {
  const { child, finished, printed } = startCommand({ ...folder, env: { ...folder.env, PORT } }, 'serve');
  const stop = () => (child.kill() ? finished : undefined);
  onTestFinished(stop);
  return { url: (await printed(/http:\/\/[\d.]+:\d+/))[0], stop };
}

it('the notice board follows the weeks, survives the server stopping, and catches up when it is back', async () => {
  const folder = await createTestFolder();
  onTestFinished(folder.remove);
  const worldforge = async (...args) =>
    expect(await runCommand(folder, ...args)).toMatchObject({ code: 0, stderr: '' });
  const server = await serve(folder, '0');
  const story = { transitionNarrative: MARKUP, recap: '', revelations: [], subplots: [] };
  const sample = makePackage({
    world: 'sample',
    version: 0,
    files: { 'story.json': JSON.stringify(story), 'tiles.png': 'x', 'map.quay.tmj': '{}' },
  });
  const bundled = writePackage(scratchFolder(), sample);
  const site = startProgram(SERVE, { path: bundled }, ['--server', server.url, '--port', '0', '--bundled', bundled]);
  onTestFinished(() => site.child.kill());

  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const shows = (id, text) => expect.poll(() => page.textContent(id), { timeout: 70_000 }).toContain(text);

  await page.goto((await site.printed(/http:\S+/))[0]);
  await shows('#status', 'came with the page');
  await shows('#story', MARKUP);
  await shows('#status', 'Listening');

  await worldforge('lore', 'import', join(EXAMPLE, 'lore'));
  await worldforge('canon', 'import', join(EXAMPLE, 'canon.yaml'));
  writeFileSync(join(folder.path, 'brief.yaml'), exampleBrief());
  await worldforge('season', 'generate', '--brief', 'brief.yaml', '--seed', '1');
  await worldforge('season', 'approve');
  await shows('#status', 'From the server');
  await worldforge('week', 'run');
  await shows('#week', 'Season 1, week 1');
  const { transitionNarrative, npcs, lines, quests } = readPackage(folder);
  await shows('#story', transitionNarrative);
  const posted = await page.locator('#quests h3').allTextContents();
  expect(posted.length).toBeGreaterThan(0);
  expect(quests.filter(({ state }) => state === 'open').map(({ title }) => title)).toEqual(
    expect.arrayContaining(posted),
  );

  const greet = page.getByRole('button', { name: `Greet ${npcs[0].name}` });
  await greet.click();
  const greetings = lines.filter((line) => line.npcId === npcs[0].id && line.trigger === 'greet');
  expect(greetings.map(({ text }) => text)).toContain(await greet.locator('+ p').textContent());

  await server.stop();
  await shows('#status', 'out of reach');
  await page.reload();
  await shows('#status', 'cache');
  await shows('#story', transitionNarrative);

  await worldforge('week', 'run');
  await serve(folder, new URL(server.url).port);
  await shows('#week', 'Season 1, week 2');
  expect(errors).toEqual([]);
}, 300_000);

it('a player takes a quest by talking, resumes the conversation after an update and a reload, and turns it in', async () => {
  const host = await startHost();
  onTestFinished(() => host.close());
  const bundled = writePackage(scratchFolder(), makePackage({ world: 'sample', version: 0 }));
  const site = startProgram(SERVE, { path: bundled }, ['--server', host.url, '--port', '0', '--bundled', bundled]);
  onTestFinished(() => site.child.kill());
  const page = await browser.newPage();
  const [errors, reported] = [[], new Map()];
  page.on('pageerror', (error) => errors.push(error));
  await page.route('**/events', (route) => {
    for (const { id, type } of route.request().postDataJSON().events) reported.set(id, type);
    return route.fulfill({ status: 204 });
  });
  const shows = (id, text) => expect.poll(() => page.textContent(id), { timeout: 70_000 }).toContain(text);
  async function press(...names) {
    for (const name of names) await page.getByRole('button', { name }).click();
  }

  host.publish(harbour({ version: 1 }));
  await page.goto((await site.printed(/http:\S+/))[0]);
  await press('Talk to Orm: “The Rumour”', 'Continue');
  await shows('#replies', 'I will.');
  expect(await page.textContent('#replies')).not.toContain('I have heard it already.');

  await shows('#status', 'Listening');
  host.publish(harbour({ version: 2, set: { plea: { text: MARKUP } } }));
  await shows('#said', MARKUP);
  await page.reload();
  await shows('#said', MARKUP);
  await press('I will.', 'Goodbye.');
  await shows('#journal', '☐ Find out what Wren knows (Mill)');

  await press('Take the Tide Key', 'Go to Mill', 'Talk to Wren: “The Rumour”', 'I am listening.');
  await page.keyboard.press('Escape');
  await shows('#journal', 'Return to Orm');
  await shows('#journal', 'You carry: Tide Key.');
  await press('Go to The Quay', 'Talk to Orm: “The Rumour”', 'She says to knock twice.', 'End');
  await shows('#journal', 'Nothing yet');
  await expect
    .poll(() => [...reported.values()].filter((type) => type !== 'TALK'))
    .toEqual(['ACCEPT_QUEST', 'OBTAIN', 'REACH', 'LEARN', 'REACH', 'COMPLETE_QUEST']);
  expect(errors).toEqual([]);
}, 300_000);

it('a player votes on the notice board, changes their mind, and is shown what came of it', async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const { app } = server;
  await goLive(app);
  const bundled = writePackage(scratchFolder(), makePackage({ world: 'sample', version: 0 }));
  const tokenFile = join(scratchFolder(), 'token');
  writeFileSync(tokenFile, `${await server.token('GAME')}\n`);
  const args = ['--server', server.url, '--port', '0', '--bundled', bundled, '--token-file', tokenFile];
  const site = startProgram(SERVE, { path: bundled }, args);
  onTestFinished(() => site.child.kill());
  const tally = async () =>
    (await app.query('{ tallies { question settlesInWeek options { text players } } }')).tallies[0];
  const votes = async () => (await tally()).options.slice(0, 2).map(({ players }) => players);
  const { question, options, settlesInWeek } = await tally();

  const page = await browser.newPage();
  await page.goto((await site.printed(/http:\S+/))[0]);
  const radio = (at) => page.getByRole('group', { name: question }).getByRole('radio', { name: options[at].text });
  await radio(0).check();
  await expect.poll(votes, { timeout: 20_000 }).toEqual([1, 0]);
  await radio(1).check();
  await expect.poll(votes, { timeout: 20_000 }).toEqual([0, 1]);
  await page.reload();
  expect(await radio(1).isChecked()).toBe(true);

  await runWeeks(app, settlesInWeek);
  await expect
    .poll(() => page.locator('#decisions strong').allTextContents(), { timeout: 70_000 })
    .toEqual([`${options[1].text}: 1 (your choice)`]);
  const { beats, decisions } = readPackage(app);
  const outcome = beats.find(({ causeIds }) => causeIds.includes(decisions[0].winnerId));
  expect(await page.textContent('#decisions em')).toBe(outcome.text);
}, 300_000);
