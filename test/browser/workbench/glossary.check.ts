import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { mutate, q } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const LORE = {
  'people/Marlon Reed.md': '---\noccupation: Assassin\nfaction: "[[The Reed Knives]]"\n---',
  'people/Oda Fenn.md': '---\naliases: [Pip]\n---\nOda Fenn is a miller. Pip sweeps her floor.',
  'people/The Pilot.md': '---\noccupation: Pilot\n---',
  'places/Larch.md': 'Larch is a town.',
  'secret/The Reed Knives.md': '---\ntype: faction\n---\nThe Reed Knives drown people.',
};

buildWorkbench();
const [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
afterAll(() => Promise.all([browser.close(), server.close()]));
const files = Object.entries(LORE).map(([name, content]) => `{ name: ${q(name)}, content: ${q(content)} }`);
await mutate(server.app, `importLore(files: [${files}], index: false)`, 'LoreImport', '__typename');

test('an author reads a sheet with its passages, and corrects, splits, merges and excludes entries', async () => {
  const { page, open, sees, press, follow, audit } = await visit(browser, server);
  const opened = (name: string) => page.getByRole('heading', { name, exact: true }).waitFor();
  await open('/glossary');
  await follow(/Marlon Reed/);
  await page
    .getByRole('row', { name: /Assassin Hidden from writers/ })
    .locator('summary')
    .click();
  await sees(/Occupation: Assassin/);
  await audit();

  await press('Add a statement');
  await page.getByLabel('Value').fill('Eel seller');
  await press('Add');
  await page.getByRole('row', { name: /Eel seller An author/ }).waitFor();

  await follow(/Oda Fenn/);
  await opened('Oda Fenn');
  await press('Split');
  await page.getByLabel('The new entry’s name').fill('Pip');
  await audit();
  await press('Split');
  await opened('Pip');

  await follow(/Pilot/);
  await opened('The Pilot');
  await press('Merge');
  await page.getByLabel('The entry that stays').fill('Pip');
  await press('Merge');
  await sees('Also called The Pilot.');

  await follow(/Larch/);
  await opened('Larch');
  await press('Exclude');
  await sees('Take back in');
  await audit();

  const { glossary } = await server.app.query('{ glossary { name role } }');
  expect(Object.fromEntries(glossary.map(({ name, role }) => [name, role]))).toEqual({
    'Marlon Reed': 'Eel seller',
    'Oda Fenn': 'miller',
    Pip: 'Pilot',
  });
}, 240_000);

test('an analyst is shown no hidden statement, and nothing to change', async () => {
  const { page, open, buttons, audit } = await visit(browser, server, 'ANALYST');
  await open('/glossary?entry=Marlon+Reed');
  await page.getByRole('heading', { name: 'Marlon Reed' }).waitFor();
  await audit();
  expect(await page.textContent('main')).not.toMatch(/Assassin|Knives|Hidden/);
  expect(await buttons()).not.toContain('Correct');
}, 240_000);
