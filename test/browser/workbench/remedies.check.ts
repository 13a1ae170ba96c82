import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { goLive } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 240_000;

let browser;
let server;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  await goLive(server.app);
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close()]));

test(
  "a refusal speaks the screen's language, and leads to superseding the truth while the form keeps its text",
  async () => {
    const lead = await visit(browser, server);
    const { page } = lead;
    await lead.open('/canon');
    async function write(statement) {
      await lead.press('Write a truth');
      await page.getByLabel('Name').fill('The ferry');
      await page.getByRole('textbox', { name: /^What is true/ }).fill(statement);
      await lead.press('Add to canon');
    }
    await write('The ferry runs at dawn.');
    await lead.sees('1 truth added.');
    await write('The ferry runs at dusk.');
    const refusal = await page.getByRole('dialog').getByRole('alert').textContent();
    expect(refusal).toContain('The truth “The ferry” is canon already');
    expect(refusal).not.toMatch(/TRUTH_|worldforge/);

    const [tab] = await Promise.all([page.context().waitForEvent('page'), lead.follow('Go to the truth')]);
    await tab.getByRole('button', { name: 'Supersede' }).click();
    await tab.getByRole('textbox', { name: /^What is true/ }).fill('The ferry runs at dusk.');
    await tab.getByLabel('Why').fill('The tide moved.');
    await tab.getByRole('button', { name: 'Replace the truth' }).click();
    await tab.getByText('The truth is superseded.').waitFor();
    const truths = await server.app.db.truth.findMany({ where: { key: 'TRUTH_THE_FERRY' }, orderBy: { id: 'asc' } });
    expect(truths).toMatchObject([
      { supersededBecause: 'The tide moved.' },
      { statement: 'The ferry runs at dusk.', supersededAt: null },
    ]);
    expect(await page.getByRole('textbox', { name: /^What is true/ }).inputValue()).toBe('The ferry runs at dusk.');
    await lead.audit();
  },
  STEP,
);
