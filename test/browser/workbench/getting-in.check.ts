import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLAIM } from '../../../src/features/publishing/folder-claim.ts';
import { findDifferences } from '../../../src/features/publishing/folder-differences.ts';
import { createSignInCode, listSignInLinks, signInLink } from '../../../src/platform/tokens/sign-in.ts';
import { startTestServer } from '../../support/app.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

let server;
let browser;
let admin;
beforeAll(async () => {
  buildWorkbench();
  [server, browser] = await Promise.all([
    startTestServer({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } }),
    launchChromium(),
  ]);
  admin = await visit(browser, server);
}, 400_000);
afterAll(() => browser.close().finally(server.close));

const invite = async (name) => signInLink(server.url, await createSignInCode(server.app, { name, role: 'REVIEWER' }));
const unused = async () => (await listSignInLinks(server.app)).map(({ name }) => name);

test('an unused link is listed, and can be withdrawn', async () => {
  await invite('Cleo');
  await admin.open('/settings');
  await admin.sees('Cleo');
  await admin.audit();
  await admin.press('Withdraw');
  await admin.press('Withdraw it');
  await admin.page.getByText('Unused link for').waitFor({ state: 'detached' });
  expect(await unused()).toEqual([]);
});

test('a folder that another copy has shows on every page, until an admin claims it', async () => {
  const { packagesDir } = server.app.settings;
  const claim = join(packagesDir, CLAIM);
  writeFileSync(claim, JSON.stringify({ ...JSON.parse(readFileSync(claim, 'utf8')), copyId: 'another' }));
  // As a restore of a backup from before the first release leaves it.
  await server.app.db.installation.updateMany({ data: { packageVersion: 6, spentVersions: 6 } });
  await server.app.db.lostPackage.create({ data: { name: 'Season01_Week05', version: 6, files: ['npcs.json'] } });
  mkdirSync(join(packagesDir, 'Season01_Week05'));
  writeFileSync(join(packagesDir, 'Season01_Week05', 'npcs.json'), '{}');
  await invite('Cleo');
  await admin.open('/settings');
  await admin.sees('belongs to another copy of this world');
  await admin.audit();
  await admin.press('Claim the folder');
  await admin.press('Claim it');
  await admin.page.locator('.folder-notice').waitFor({ state: 'detached' });

  await admin.press('Withdraw');
  await admin.page.getByLabel('Reason').fill('A leak');
  await admin.press('Withdraw it');
  await admin.page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await server.app.db.lostPackage.findFirst()).toMatchObject({ withdrawnBecause: 'A leak' });
  expect(await findDifferences(server.app)).toEqual([]);
});

test('a link that is opened while signed in asks first, and is used up only by a yes', async () => {
  const link = await invite('Ben');
  await admin.page.goto(link);
  await admin.sees('Sign in as Ben?');
  await admin.audit();
  await admin.press('Stay signed in as Ada the admin');
  await admin.page.locator('.viewer').getByText('Ada the admin').waitFor();
  expect(await unused()).toContain('Ben');

  await admin.page.goto(link);
  await admin.press('Sign out, and sign in as Ben');
  await admin.page.locator('.viewer').getByText('Ben').waitFor();
  expect(await unused()).not.toContain('Ben');
  await expect.poll(() => server.app.db.token.count({ where: { name: 'Ada the admin', revokedAt: null } })).toBe(0);
});
