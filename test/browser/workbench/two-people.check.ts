import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { approveDraft, forgeDraft, importExample, mutate, q, runJob } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 240_000;
const PATIENT = { timeout: 60_000 };
/** Each of these letters is a shortcut. */
const KEYS = ' a jolly raven axed luck';

let browser;
let server;
let api;
let base;
let author;
let lead;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  await importExample(server.app);
  const { seasonId } = await forgeDraft(server.app);
  api = editorOf(server.app, seasonId);
  base = `/seasons/${seasonId}`;
  [author, lead] = await Promise.all([visit(browser, server, 'AUTHOR'), visit(browser, server, 'ADMIN')]);
}, STEP * 2);
afterAll(() => Promise.all([browser.close(), server.close()]));

const selected = ({ page }) => page.locator('.entry[aria-current]');
const box = (who) => selected(who).getByRole('textbox');
const focused = ({ page }) => page.evaluate(() => document.activeElement.value);
const kept = ({ page }) => page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('unsent')));
const menu = ({ page }, name) =>
  page.getByRole('navigation', { name: 'Workbench' }).getByRole('link', { name }).click();
const stored = async (identity, selection) =>
  (await api.read(`entity(identity: ${q(identity)}) { ${selection} }`)).entity;
/** Those whom no coming beat changes, so that they can be locked. */
async function cast() {
  const { npcs, beats } = await api.read(
    'npcs { id name goal lines { key text trigger quest { key } } } beats(happened: false) { effects { npc { id } } }',
  );
  return npcs.filter(({ id }) => !JSON.stringify(beats).includes(id));
}
const barkOf = (npc) => npc.lines.find(({ quest, trigger }) => !quest && trigger === 'BARK');

async function select(who, section, item, more = {}) {
  await who.open(`${base}/${section}?${new URLSearchParams({ item, ...more })}`);
  await selected(who).waitFor();
}
async function type(who, text) {
  await who.page.keyboard.press('e');
  await box(who).fill(text);
}
async function save(who, text) {
  await type(who, text);
  await who.page.keyboard.press('Enter');
  await box(who).waitFor({ state: 'detached' });
}

// Two people in one world, so each test starts where the last ended.

test(
  'an editor keeps its text and caret while a colleague renames, moves and removes what it is on',
  async () => {
    const canon = JSON.stringify(await server.app.db.truth.findMany());
    const [speaker, other] = (await cast()).filter((npc) => barkOf(npc) && !canon.includes(npc.name)).slice(-2);
    const { key } = barkOf(speaker);
    await select(author, 'dialogue', key, { q: speaker.name });
    await type(author, 'Mind the rope.');
    await author.page.keyboard.press('ArrowLeft');

    await api.edit('Npc', speaker.id, { name: 'Zeno Quillfeather' });
    await author.page.getByRole('heading', { name: 'Zeno Quillfeather', exact: true }).waitFor();
    await author.page.keyboard.type(',');
    await api.edit('Line', key, { npcId: other.id });
    await author.page
      .getByRole('article', { name: `A line of ${other.name}` })
      .getByRole('textbox')
      .waitFor();
    await author.page.keyboard.type(KEYS);
    expect(await focused(author)).toBe(`Mind the rope,${KEYS}.`);

    await api.remove(key);
    await author.sees('That entity has been removed.');
    await author.page.keyboard.type(KEYS);
    expect(await focused(author)).toBe(`Mind the rope,${KEYS}${KEYS}.`);
    expect(await author.page.getByRole('dialog').count()).toBe(0);
    await author.audit();
    await author.page.reload();
    await author.press('Discard my text');
    expect(await kept(author)).toEqual([]);
  },
  STEP,
);

test(
  'keys meant for a field that has been taken away do nothing',
  async () => {
    const { key } = barkOf((await cast()).findLast(barkOf));
    await select(author, 'dialogue', key);
    await author.page.keyboard.press('c');
    await api.remove(key);
    await author.sees('Your reading');
    await author.page.keyboard.type(KEYS);
    expect([await selected(author).count(), await author.page.getByRole('dialog').count()]).toEqual([0, 0]);
    await author.page.keyboard.press('Escape');
    await author.page.keyboard.press('j');
    await selected(author).waitFor();
  },
  STEP,
);

test(
  'a conflict shows the other text, and either can be chosen',
  async () => {
    const { id } = (await cast())[0];
    await Promise.all([select(author, 'cast', id), select(lead, 'cast', id)]);
    await type(author, 'Sell the red barge');
    await save(lead, 'Paint the red barge');
    await selected(author).getByRole('blockquote').getByText('Paint the red barge').waitFor();
    await author.page.keyboard.press('Enter');
    await author.audit();
    expect(await focused(author)).toBe('Sell the red barge');
    expect(await stored(id, '... on Npc { goal }')).toEqual({ goal: 'Paint the red barge' });

    await type(lead, 'Sink the red barge');
    await author.press('Save mine over it');
    await selected(lead).getByRole('blockquote').getByText('Sell the red barge').waitFor();
    await lead.press('Take theirs');
    expect(await selected(lead).textContent()).toContain('Sell the red barge');
    expect(await stored(id, '... on Npc { goal }')).toEqual({ goal: 'Sell the red barge' });
    await box(author).waitFor({ state: 'detached' });
    expect([await kept(author), await kept(lead)]).toEqual([[], []]);
  },
  STEP,
);

test(
  'locks and comments reach the other page, and Lock pressed twice leaves the field locks',
  async () => {
    const { id } = (await cast())[0];
    const pressed = ({ page }) =>
      page.getByLabel('Details', { exact: true }).getByRole('button', { pressed: true }).allInnerTexts();
    await author.press('Goal');
    await expect.poll(() => pressed(lead), PATIENT).toEqual(['Goal']);
    await author.page.keyboard.press('l');
    await expect.poll(() => pressed(lead), PATIENT).toEqual(['Lock', 'Goal']);
    await author.page.keyboard.type('lll');
    await author.press('Voice');
    for (const who of [lead, author]) await expect.poll(() => pressed(who), PATIENT).toEqual(['Voice', 'Goal']);
    expect(await stored(id, 'lockedFields')).toEqual({ lockedFields: ['goal', 'voice'] });

    await author.page.keyboard.type('cDo not approve.');
    await author.page.keyboard.press('Control+Enter');
    await lead.sees('Do not approve.');
    await lead.press('Approve');
    await lead.page
      .getByRole('dialog')
      .getByText(/open comment/)
      .first()
      .waitFor();
    await lead.press('Cancel');
    await lead.press('Resolve');
    await author.sees('Resolved by');
  },
  STEP,
);

test(
  'a read mark does not land on text that was saved after the reader saw it',
  async () => {
    const { id } = (await cast())[0];
    await lead.page.route('**/graphql', async (route) => {
      if (route.request().postData().includes('mutation MarkRead'))
        await api.edit('Npc', id, { goal: 'Tar the red barge' });
      await route.continue();
    });
    await lead.press('Read');
    await lead.sees('so it stays unread');
    await lead.page.unrouteAll({ behavior: 'wait' });
    await lead.sees('Tar the red barge');
    expect(await selected(lead).getByLabel('Read', { exact: true }).count()).toBe(0);
  },
  STEP,
);

test(
  'facts, items and locks are found, commented on and edited',
  async () => {
    const { facts, items, locks } = await api.read('facts { id text } items { id } locks { id }');
    await author.open(`${base}/story?${new URLSearchParams({ q: facts[0].text })}`);
    await author.follow(/^Props [1-9]/);
    await author.page.locator('.entry.fact').first().click();
    await save(author, 'The spare windlass hangs behind the door.');
    await author.page.keyboard.type('cIs that too easy?');
    await author.page.keyboard.press('Control+Enter');
    await author.page.getByRole('button', { name: 'Resolve' }).waitFor();
    expect((await api.read('facts { text comments { text } }')).facts).toContainEqual({
      text: 'The spare windlass hangs behind the door.',
      comments: [{ text: 'Is that too easy?' }],
    });
    for (const [{ id }, label] of [
      [items[0], 'dented kettle'],
      [locks[0], 'green hatch'],
    ]) {
      await select(author, 'props', id);
      await save(author, label);
      expect(await stored(id, 'label')).toEqual({ label });
    }
    await author.audit();

    const { quests } = await api.read('quests { key objectives { lock { id } } }');
    const quest = quests.find(({ objectives }) => objectives.some(({ lock }) => lock?.id === locks[0].id));
    await author.open(`${base}/chapters/${encodeURIComponent(quest.key)}`);
    await author.follow(/^green hatch$/);
    await selected(author).getByText('green hatch', { exact: true }).waitFor();
  },
  STEP,
);

test(
  'what is half typed survives moving away and a reload, for that person, until they cancel or sign out',
  async () => {
    const { page } = author;
    const { id, name } = (await cast())[1];
    await select(author, 'cast', id);
    await type(author, 'Half an edit');
    await page.getByLabel('A comment for the team').fill('Half a comment');
    await author.press('Revise');
    await page.getByLabel('What should be different').fill('Half a note');
    await page.goto(`${server.url}/start?step=brief`);
    await page.getByRole('textbox', { name: 'Theme' }).fill('Half a theme');
    await page.locator('[name=npcs]').fill('17');
    await page.getByRole('checkbox').first().uncheck();
    await menu(author, 'Lore');
    await page.goBack();
    await page.reload();
    expect(await page.getByRole('textbox', { name: 'Theme' }).inputValue()).toBe('Half a theme');
    expect(await page.locator('[name=npcs]').inputValue()).toBe('17');
    expect(await page.getByRole('checkbox').first().isChecked()).toBe(false);
    await author.press('Start again');
    expect(await page.locator('[name=npcs]').inputValue()).toBe('40');

    await author.open(`${base}/story`);
    await author.press('Revise');
    expect(await page.getByLabel('What should be different').inputValue()).toBe('Half a note');
    await page.keyboard.press('Escape');
    await author.follow(`${name}: goal`);
    expect(await box(author).inputValue()).toBe('Half an edit');
    expect(await page.getByLabel('A comment for the team').inputValue()).toBe('Half a comment');
    expect(await kept(author)).toHaveLength(2);

    const own = await page.evaluate(() => localStorage.getItem('worldforge:token'));
    async function become(token) {
      await page.evaluate((secret) => localStorage.setItem('worldforge:token', secret), token);
      await select(author, 'cast', id);
    }
    await become(await server.token('AUTHOR'));
    expect([await box(author).count(), await page.getByLabel('A comment for the team').inputValue()]).toEqual([0, '']);
    await become(own);
    await expect.poll(() => focused(author), PATIENT).toBe('Half an edit');
    await page.keyboard.type(KEYS);
    expect(await box(author).inputValue()).toBe(`Half an edit${KEYS}`);
    await author.press('Sign out');
    await author.sees(/Signing out deletes \d+ unsaved texts from this browser. You have not saved “/);
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    expect(await box(author).inputValue()).toBe(`Half an edit${KEYS}`);
    await author.press('Sign out');
    await author.press('Delete and sign out');
    await author.sees('Sign in to World Forge');
    expect(await kept(author)).toEqual([]);
    await become(await server.token('AUTHOR'));
  },
  STEP,
);

test(
  'an editor outlasts the approval of its draft, and the release of its held week',
  async () => {
    const { id } = (await cast())[1];
    await type(author, 'Row to the');
    await api.confirmStale();
    await approveDraft(server.app, await api.approvalId());
    await author.sees('Season 1 ·');
    await author.page.keyboard.type(KEYS);
    expect(await focused(author)).toBe(`Row to the${KEYS}`);
    await author.page.keyboard.press('Escape');

    await lead.open('/weeks');
    await mutate(server.app, `directNpc(npcId: ${q(id)}, to: SPARE)`, 'Season', 'id');
    await lead.page.getByRole('button', { name: 'Clear' }).waitFor();

    await runJob(server.app, 'stageWeek');
    await select(author, 'held/cast', id);
    await type(author, 'Row back');
    const week = await api.held('id version');
    await mutate(server.app, `releaseWeek(weekId: ${q(week.id)}, version: ${q(week.version)})`, 'Week', 'id');
    await author.sees('The week is no longer held.');
    await author.page.keyboard.type(KEYS);
    expect(await focused(author)).toBe(`Row back${KEYS}`);
    expect([author.errors, lead.errors]).toEqual([[], []]);
  },
  STEP,
);
