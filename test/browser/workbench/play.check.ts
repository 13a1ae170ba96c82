import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { runCommand } from '../../support/command.ts';
import { approveDraft, forgeDraft, importExample, q, TALKATIVE } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

let server;
let browser;
let draft;
let world;
let ada;

const read = async (selection: string) =>
  (await server.app.query(`{ season(id: ${q(draft.seasonId)}) { ${selection} } }`)).season;

beforeAll(async () => {
  buildWorkbench();
  [server, browser] = await Promise.all([startTestServer(), launchChromium()]);
  await importExample(server.app);
  draft = await forgeDraft(
    server.app,
    {
      counts: { npcs: 8, vassalsPerClass: 1, chapters: 2, locations: 3 },
      weeks: 2,
      reveals: {},
    },
    1,
    TALKATIVE,
  );
  world = await read('chapters { title } decisions { options { text outcome { text } } }');
  ada = await visit(browser, server);
  await ada.page.emulateMedia({ reducedMotion: 'reduce' });
}, 240_000);

afterAll(async () => {
  await browser.close();
  await server.close();
});

const savedPlayer = () =>
  ada.page.evaluate(() => {
    const { current, weeks } = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':play:'))[1]);
    return weeks.find(({ week }) => week === current).player;
  });

/** Follows the guide, and says whatever moves things on, until `done` is on the screen. */
async function playUntil(done) {
  const { page } = ada;
  const open = page.locator('.choice:not([aria-disabled])');
  const said = new Set();
  for (let turns = 0; !(await done.isVisible()); turns++) {
    expect(turns).toBeLessThan(120);
    if (await page.locator('.onward').isVisible()) await page.keyboard.press('Enter');
    else if (await page.locator('.talk').isVisible()) {
      const texts = await open.allTextContents();
      const pressing = open.filter({ has: page.locator('b, .badge') });
      const fresh = Math.max(
        0,
        texts.findIndex((text) => !said.has(text)),
      );
      said.add(texts[fresh]);
      await ((await pressing.count()) > 0 ? pressing.first() : open.nth(fresh)).click();
    } else {
      await page.keyboard.press('g');
      await page.locator('.destination').waitFor({ state: 'detached' });
    }
  }
}

test('a chapter of a draft is played to its decision, and into the next week on either outcome', async () => {
  const { page, sees, press, audit } = ada;
  await ada.follow('Play');
  await ada.follow('Play the first chapter');
  await page.getByRole('heading', { name: world.chapters[0].title, level: 2 }).waitFor();
  await audit();
  await press('Begin');

  const you = () => page.locator('.piece.you').getAttribute('style');
  const trail = new Set([await you()]);
  for (const key of ['ArrowUp', 'a', 'ArrowDown', 'd']) {
    await page.keyboard.press(key, { delay: 150 });
    trail.add(await you());
  }
  expect(trail.size).toBeGreaterThan(1);

  await page.keyboard.press('g');
  await page.locator('.talk').waitFor();
  await audit();
  await playUntil(page.getByText('You have played this chapter'));
  const played = await savedPlayer();
  expect(Object.values(played.quests)).toEqual(['done']);
  const [mine, other] = world.decisions[0].options;
  await sees(`Your vote: ${mine.text}`);

  for (const [winner, verdict] of [
    [mine, 'As you voted'],
    [other, `You voted: ${mine.text}`],
  ]) {
    await page.locator('.guide').getByRole('button').click();
    await page.getByRole('radio', { name: winner.text }).check();
    await page.getByRole('button', { name: /^Go to week/ }).click();
    await sees(winner.outcome.text);
    await sees(verdict);
    await sees('A rehearsal, which stores nothing');
    expect(await savedPlayer()).toMatchObject({ quests: played.quests, choices: played.choices });
    await press('Begin');
    await sees('About your choice');
    await page.keyboard.press('g');
    await page.locator('.speech').waitFor();
    const { conversations } = await read('conversations(kind: AFTERMATH) { key option { text } dependsOn { text } }');
    const { conversation } = await savedPlayer();
    const heard = conversations.find(({ key }) => key === conversation.key);
    expect([heard.option.text, heard.dependsOn[0].text]).toEqual([mine.text, winner.text]);
    await page.goBack();
    await sees('You have played this chapter');
  }

  const { db } = server.app;
  expect([await db.playerEvent.count(), await db.vote.count(), await db.week.count()]).toEqual([0, 0, 0]);
  await page.getByLabel('Language').selectOption('Pseudo-locale');
  await page.locator('h1', { hasNotText: world.chapters[0].title }).waitFor();
  await page.getByLabel('Language').selectOption('');
  await press('Dark theme');
  for (const panel of ['Locations', 'News', 'State']) await press(panel);
  await audit();
}, 240_000);

test('the state panel sets the save, and what is closed says why and can be opened', async () => {
  const { page, press, sees } = ada;
  const { quests } = await read('quests { title giver { name } chapter { number } }');
  const { title, giver } = quests.find(({ chapter }) => chapter?.number === 1);
  await page.getByLabel(title).selectOption('Under way');
  // Someone with just one thing to offer or tell begins with that, and lists no topics.
  for (const other of quests.filter((quest) => !quest.chapter && quest.giver.name === giver.name))
    await page.getByLabel(other.title).selectOption('done');
  await press('Locations');
  await press(`Talk: Talk to ${giver.name}`);
  await page.locator('.talk').waitFor();
  await press('Walk away');
  await press(`Talk: Talk to ${giver.name}`);
  await page.locator('.talk').waitFor();
  await press('Heard');
  await page.locator('.talk .closed summary').click();
  await sees(`There is more to do for “${title}”.`);
  await press('Journal');
  await page.getByRole('button', { name: /^Go: Give .* your answer/ }).click();
  await page.locator('.speech').waitFor();
  await playUntil(page.locator('.choice[aria-disabled]').first());
  await press('State');
  await press('Open it');
  await page.locator('.choice[aria-disabled]').waitFor({ state: 'detached' });
  await press('Be a new player');
  expect((await savedPlayer()).quests).toEqual({});
}, 120_000);

test('a remark is commented on and edited where it is heard, and Review shows it in its script and graph', async () => {
  const { page, press, sees, audit } = ada;
  await page.locator('.stage').focus();
  await page.keyboard.press('Escape');
  await page.keyboard.press('g');
  await page.locator('.speech').waitFor();
  await page.keyboard.press('c');
  await page.locator('.comment-box textarea:focus').waitFor();
  await page.keyboard.type('Too chirpy.');
  await press('Comment');
  await page.locator('.comment').getByText('Too chirpy.').waitFor();
  expect(await page.getByRole('button', { name: 'Edit text' }).innerText()).toBe('Edit');
  await press('Edit text');
  await page.getByLabel('Text', { exact: true }).fill('Mind the rope, and listen.');
  await page.keyboard.press('Enter');
  await page.locator('.speech').getByText('Mind the rope, and listen.').waitFor();

  await ada.follow('Open it in Review');
  await page.locator('.entry[aria-current]').getByText('Mind the rope, and listen.').waitFor();
  await sees('Too chirpy.');
  await sees(/^The player takes "/);
  await press('Graph');
  await page.locator('.tree').getByRole('button').last().click();
  await page.locator('.entry').last().and(page.locator('[aria-current]')).waitFor();
  await audit();

  await page.keyboard.press('v');
  await page.getByLabel('What should be different').fill('Drier.');
  await sees(/^ ?Only this: A remark of /);
  await press('Send to the writer');
  await sees('Revision 3');
  const { stdout } = await runCommand(server.app.folder, 'season', 'conversations', '--kind', 'offer', '--shipping');
  expect(stdout).toMatch(/^1\. .+: Mind the rope, and listen\.$/m);

  await ada.follow(/^All$/);
  await page.locator('.entry.conversation[aria-current]').waitFor();
  await page.keyboard.press('l');
  await expect
    .poll(async () => {
      const { conversations } = await read('conversations { remarks { lockedFields } }');
      return conversations.filter(({ remarks }) => remarks.every(({ lockedFields }) => lockedFields[0])).length;
    })
    .toBe(1);
  await ada.follow('Changes');
  await page.getByLabel('Earlier revision').selectOption('1');
  await sees('Mind the rope, and listen.');
}, 120_000);

test('a conversation of a later week is played from Review, and a chapter is skipped to', async () => {
  const { page, sees, open, follow, press } = ada;
  const { conversations } = await read('conversations(kind: AFTERMATH) { key remarks { text } }');
  const { key, remarks } = conversations.at(-1);
  await open(`/seasons/${draft.seasonId}/conversations/${key}`);
  await follow('Play it');
  await page.locator('.speech').getByText(remarks[0].text).waitFor();

  await follow(/^Play$/);
  await follow('Start again');
  await page.getByLabel('Week', { exact: true }).selectOption(`Chapter 2: ${world.chapters[1].title}`);
  await sees('Chapter 2 · Week');
  await press('Begin');
  expect(Object.values((await savedPlayer()).quests)).toEqual(['done']);
}, 120_000);

test('an analyst plays what is published, and cannot go past it or comment', async () => {
  await approveDraft(server.app, (await read('approval { id }')).approval.id);
  const { page, follow, press, buttons, sees } = await visit(browser, server, 'ANALYST');
  await follow(/Play the first chapter/);
  await press('Begin');
  expect((await buttons()).join()).not.toMatch(/Next week|Next chapter/);
  expect(await page.locator('.annotate').count()).toBe(0);
  await page.goto(`${page.url()}1`);
  await sees('only what has been published');
}, 120_000);
