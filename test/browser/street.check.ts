import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { startTestServer } from '../support/app.ts';
import { startProgram } from '../support/command.ts';
import { goLive, readPackage } from '../support/world.ts';
import { launchChromium } from './chromium.ts';

const SERVE = fileURLToPath(new URL('../../examples/notice-board/serve.js', import.meta.url));

it('on the notice board the cast walk their trees over a map, and go home at night', async () => {
  const { app, url, close } = await startTestServer();
  onTestFinished(close);
  await goLive(app);
  const { folder, npcs, locations } = readPackage(app);
  const bundled = join(app.settings.packagesDir, folder);
  const site = startProgram(SERVE, app.folder, ['--server', url, '--port', '0', '--bundled', bundled]);
  onTestFinished(() => site.child.kill());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.clock.install();
  await page.goto((await site.printed(/http:\S+/))[0]);
  await page.waitForSelector('#doings:not(:empty)');
  const picture = () => page.locator('#map').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.clock.runFor(1000);
  expect(await picture()).not.toBe(before);
  expect(await page.textContent('#doings')).toMatch(/: (MoveTo|Patrol|LeadCaravan)/);

  await page.clock.runFor(225_000);
  const names = (await page.textContent('#doings')).split('\n').map((line) => line.split(':')[0]);
  expect(names).toEqual(npcs.filter(({ locationId }) => locationId === locations[0].id).map(({ name }) => name));
  expect(errors).toEqual([]);
}, 300_000);
