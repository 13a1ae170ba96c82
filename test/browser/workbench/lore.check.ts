import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { notion, notionZip } from '../../features/lore/exports.ts';
import { startTestServer } from '../../support/app.ts';
import { loreOf } from '../../support/lore.ts';
import { approveDraft, EXAMPLE, forgeDraft, mutate, q, readPackage } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 240_000;

let browser;
let server;
let lead;
let page;
let lore;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  lead = await visit(browser, server);
  page = lead.page;
  lore = loreOf(server.app);
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close()]));

const at = (...path: string[]) => join(server.app.folder.path, ...path);
const addCanon = (content) => mutate(server.app, `importCanon(content: ${q(content)})`, 'CanonChange', 'unchanged');
const listed = (title: string) => page.getByRole('dialog').locator('details', { hasText: title }).first().textContent();
async function confirm(button: string) {
  await page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

// Each test starts where the last ended.

test(
  'an import waits for a word, follows a note among the secrets, and knows a copy',
  async () => {
    cpSync(join(EXAMPLE, 'lore'), at('lore'), { recursive: true });
    await lead.open('/lore');
    await lead.drop(at('lore'));
    expect(await listed('Made secret')).toContain('lore/secret/the-night-painter.md');
    expect(await lore.names()).toEqual([]);
    await confirm('Import');

    cpSync(at('lore'), at('lore (1)'), { recursive: true });
    renameSync(at('lore (1)/people/marget-oakum.md'), at('lore (1)/secret/marget-oakum.md'));
    await lead.drop(at('lore (1)'));
    expect(await listed('Moved')).toContain('From lore/people/marget-oakum.md');
    expect(await listed('Names hidden')).toContain('Marget Oakum');
    await lead.audit();

    await lore.bring({ 'weir.md': 'The weir hums.' });
    await lead.press('Import');
    await lead.sees('Something changed in the meantime');
    expect(await lore.names()).toContain('lore/people/marget-oakum.md');
    await confirm('Import');
    expect(await lore.names()).toHaveLength(16);
    expect(await lore.names()).not.toContain('lore/people/marget-oakum.md');
  },
  STEP,
);

test(
  'sources are filtered, and a search hit leads to its passage in its source',
  async () => {
    await page.getByLabel('Which lore sources').selectOption('secret');
    await expect
      .poll(() => page.locator('.index a span').allTextContents())
      .toEqual(['Marget Oakum', 'The Night Painter']);
    await page.getByLabel('Which lore sources').selectOption('all');
    await page.getByLabel('Filter the lore sources').fill('gods seep');
    await expect.poll(() => page.locator('.index a').count()).toBe(1);
    await page.getByLabel('Filter the lore sources').fill('');
    await page.getByLabel('Search the lore').fill('eel fisher on stilts');
    await lead.press('Search');
    await lead.follow('lore/people/townsfolk.md');
    expect(await page.locator('.found').textContent()).toContain('Emmerich Sedge');
    await lead.audit();
  },
  STEP,
);

test(
  'a draft shows what it took from a new secret, and a live season loses it',
  async () => {
    await addCanon(readFileSync(join(EXAMPLE, 'canon.yaml'), 'utf8'));
    const { seasonId, approvalId } = await forgeDraft(server.app);
    await lore.choose({ sourceNames: ['benno-tarvick'], secret: true });
    await lead.open(`/seasons/${seasonId}`);
    await lead.sees(/Secret lore is in \d+ texts/);
    await page.getByText('Show them').click();
    await lead.audit();
    await lore.choose({ sourceNames: ['benno-tarvick'], secret: null });
    await approveDraft(server.app, approvalId);

    await lead.open('/lore?source=lore/people/benno-tarvick.md');
    await page.getByRole('button', { name: 'Make secret' }).first().click();
    expect(await listed('Withdrawn from the live season')).toContain('Something invented takes its place');
    await confirm('Make secret');
    await lead.sees("This lore source is secret: an author's choice.");
    expect(JSON.stringify(readPackage(server.app))).not.toContain('Tarvick');
  },
  STEP,
);

test(
  'a secret takes paired phrases, and a verdict does not outlast its line or its canon',
  async () => {
    await lead.open('/canon');
    const mayShip = page.getByText('It may ship.');
    async function passes(line: string) {
      await page.getByLabel('A line to try').fill(line);
      await mayShip.waitFor({ state: 'detached' });
      await lead.press('Check');
      await mayShip.waitFor();
    }
    await passes('The heron is grey.');
    await passes('Roake drinks with the Reed Knives.');

    await lead.press('Write a truth');
    await page.getByLabel('Name', { exact: true }).fill('Heron');
    await page.getByLabel('What is true').first().fill('Roake leads the Reed Knives.');
    await page.getByLabel('Phrases that give the secret away').fill('Roake, Reed Knives');
    await lead.press('Add to canon');
    await lead.sees('is several phrases');
    await page.getByLabel('Phrases that give the secret away').fill('Roake + Reed Knives');
    await confirm('Add to canon');
    await lead.sees('“Roake” with “Reed Knives”');
    expect(await mayShip.count()).toBe(0);

    await passes('The zebra is late.');
    await addCanon('truths: [{ key: BEASTS, statement: There are only mules., forbids: [zebra] }]');
    await lead.sees('Refused: forbidden phrase');
  },
  STEP,
);

test(
  "a dropped export's preview says what is secret and what is left out",
  async () => {
    writeFileSync(at('export.zip'), notionZip(notion()));
    await lead.open('/lore');
    await lead.drop(at('export.zip'));
    expect(await listed('Made secret')).toContain('it lies in the secret page "Ivo"');
    expect(await listed('Left out, as a second copy')).toContain('Cast');
    await confirm('Import');
    expect(await lore.names()).toContain('Notion/Fen/Cast/Tam.md');
  },
  STEP,
);
