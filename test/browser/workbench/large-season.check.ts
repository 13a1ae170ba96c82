import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { goLive, SMALL } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

let browser;
let server;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
}, 240_000);
afterAll(() => Promise.all([browser.close(), server.close()]));

test('a season of 400 characters is drawn a part at a time, and searched and marked without being read again', async () => {
  const { seasonId } = await goLive(server.app, { counts: { ...SMALL, npcs: 400, locations: 12 } });
  const { lines } = (await server.app.query('{ liveSeason { lines { text } } }')).liveSeason;
  expect(lines.length).toBeGreaterThanOrEqual(2000);
  const { page, open, sees, errors } = await visit(browser, server);
  await sees('This week’s news');

  await page.goto('about:blank');
  const connected = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await open(`/seasons/${seasonId}/dialogue`);
  // A page reads once more just after its socket opens. This timer is set later, and is longer, so it ends after that.
  await connected;
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));
  const entries = page.locator('.entry');
  const atFirst = await entries.count();
  expect(atFirst).toBeLessThan(200);
  await entries.last().scrollIntoViewIfNeeded();
  await entries.nth(atFirst).waitFor();

  let readings = 0;
  page.on('request', (request) => {
    if (request.postData()?.includes('query Bible')) readings++;
  });
  const { text } = lines.at(-1);
  await page.getByLabel('Search the season').fill(text);
  await entries.filter({ hasText: text }).click();
  await page.keyboard.press('r');
  await entries.getByLabel('Read', { exact: true }).waitFor();
  expect(readings).toBe(0);

  await open('/world');
  await page.getByRole('img', { name: 'Relationships of 50 characters' }).waitFor();
  await page.getByLabel('Whom to show').selectOption('all');
  await page.getByRole('img', { name: 'Relationships of 400 characters' }).waitFor();
  expect(await page.locator('.people a').count()).toBe(400);
  await page.locator('.people a').last().click();
  await sees('The first that works');
  expect(errors).toEqual([]);
}, 400_000);
