import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newEntity } from '../../../src/domain/entities/entity.ts';
import { objective } from '../../../src/domain/story/quest-shapes.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { submitRevision } from '../../../src/features/snapshots/approvals.ts';
import { loadSeason } from '../../../src/features/snapshots/season.ts';
import { loadWorld } from '../../../src/features/snapshots/snapshots.ts';
import { startTestServer } from '../../support/app.ts';
import { editorOf, literal } from '../../support/editing.ts';
import { EXAMPLE, mutate, readPackage, runWeeks, SMALL } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const GOAL = 'Mend the tiller before the fair';
const STEP = 240_000;

let browser;
let server;
let lead;
let page;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  lead = await visit(browser, server);
  page = lead.page;
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close()]));

const selected = () => page.locator('.entry[aria-current]');
const tab = (name: string) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
const menu = (name: string) => page.getByRole('navigation', { name: 'Workbench' }).getByRole('link', { name }).click();
const newest = async (selection: string) =>
  (await server.app.query(`{ seasons { nodes { ${selection} } } }`)).seasons.nodes[0];

// One person's way through one world, so each test starts where the last ended.

test(
  'an empty world leads from lore, through canon and a brief, to a draft',
  async () => {
    await lead.sees('Bring your lore');
    expect(page.url()).toBe(`${server.url}/start`);
    await lead.audit();

    const torn = { name: 'signboard.json', mimeType: 'application/json', buffer: Buffer.from('{ "torn') };
    await page.getByLabel('Drop lore here').setInputFiles(torn);
    await lead.sees('1 file failed');

    const vault = join(server.app.folder.path, 'lore');
    cpSync(join(EXAMPLE, 'lore'), vault, { recursive: true });
    for (const folder of ['.obsidian', 'pictures']) mkdirSync(join(vault, folder));
    writeFileSync(join(vault, '.obsidian', 'app.json'), '{}');
    // The browser lists a folder a hundred entries at a time.
    for (let number = 0; number < 120; number++) writeFileSync(join(vault, 'pictures', `${number}.jpg`), '');
    await lead.drop(vault);
    await lead.sees('Import this lore?');
    await lead.press('Import');
    await lead.sees('120 files skipped and 15 files added.');
    await page.getByRole('link', { name: 'Secret The Night Painter' }).waitFor();
    await page.getByLabel('Choose a folder').setInputFiles(vault);
    await lead.sees('15 files unchanged.');
    await lead.drop(join(vault, 'secret', 'the-night-painter.md'));
    await lead.sees('1 file unchanged.');
    expect(await page.getByRole('link', { name: 'The Night Painter' }).count()).toBe(1);

    await lead.follow('Continue to canon');
    const canon = `\ufeff${readFileSync(join(EXAMPLE, 'canon.yaml'), 'utf8').replaceAll('\n', '\r\n')}`;
    const fromNotepad = { name: 'canon.yaml', mimeType: 'text/plain', buffer: Buffer.from(canon, 'utf16le') };
    await page.getByLabel('Drop a canon file').setInputFiles(fromNotepad);
    await lead.follow('Continue to the brief');

    await page.getByRole('textbox', { name: 'Theme' }).fill('The canal is losing its water');
    await page.getByRole('textbox', { name: 'Tone' }).fill(`Dry and neighbourly. ${MARKUP}`);
    await page.getByLabel('Reveal it in week').first().fill('9');
    for (const [name, size] of Object.entries(SMALL)) await page.locator(`[name=${name}]`).fill(String(size));
    await lead.audit();
    await lead.press('Generate the draft');
    await lead.sees('Model tokens sent');
    await lead.follow('Read the draft');
    await lead.sees(MARKUP);
    await lead.sees('The planner found a way through');
    expect(await page.locator('main img, main b').count()).toBe(0);
    await lead.audit();
  },
  STEP,
);

test(
  'lore can be searched, and a line tried against the firewall',
  async () => {
    await menu('Lore');
    await page.getByLabel('Search the lore').fill('barge captain');
    await lead.press('Search');
    await lead.sees('benno-tarvick.md');
    await lead.audit();

    await menu('Canon');
    await page.getByLabel('A line to try').fill('Meet me at the tenth lock.');
    await lead.press('Check');
    expect(await page.locator('mark').first().textContent()).toBe('the tenth lock');
    await lead.audit();
  },
  STEP,
);

test(
  'a draft is read, edited, locked, commented on and revised from the keyboard',
  async () => {
    await menu('Review');
    await lead.follow(/A draft is waiting/);
    await lead.sees('Your reading');
    const { keyboard } = page;
    for (const name of ['Outline', 'Timeline', 'Read', 'Cast']) {
      await keyboard.press(']');
      await page.locator('.tabs [aria-current]', { hasText: name }).waitFor();
    }
    await page.locator('.entry.npc').first().waitFor();
    // Nobody can be locked whom a coming beat changes.
    const { npcs: cast, beats } = await newest('npcs { id } beats(happened: false) { effects { npc { id } } }');
    const free = cast.findIndex(({ id }, at) => at > 0 && !JSON.stringify(beats).includes(id));
    for (let at = 0; at < free; at++) await keyboard.press('j');
    const first = await selected().getAttribute('aria-label');
    await keyboard.press('r');
    const second = await selected().getAttribute('aria-label');

    await keyboard.press('e');
    await selected().getByRole('textbox').fill('Open the tenth lock');
    await keyboard.press('Enter');
    expect(await selected().getByRole('alert').textContent()).toContain('tenth lock');
    await selected().getByRole('textbox').fill(GOAL);
    await keyboard.press('Enter');
    await selected().getByRole('textbox').waitFor({ state: 'detached' });
    await keyboard.press('l');
    await keyboard.press('c');
    await keyboard.type('Keep this one.');
    await keyboard.press('Control+Enter');
    await page.getByRole('button', { name: 'Resolve' }).waitFor();
    await lead.audit();

    const { npcs } = await newest('npcs { name goal lockedFields comments { text } }');
    expect(npcs.find(({ name }) => name === second)).toMatchObject({
      goal: GOAL,
      lockedFields: ['*'],
      comments: [{ text: 'Keep this one.' }],
    });
    await page.reload();
    await page.getByRole('article', { name: first }).getByLabel('Read').waitFor();
    expect(await selected().getAttribute('aria-label')).toBe(second);

    await keyboard.press('k');
    await keyboard.press('v');
    await page.getByLabel('What should be different').fill('Gruffer.');
    await lead.audit();
    await keyboard.press('Control+Enter');
    await lead.sees('Revision 3 · waiting for review');
    await tab('Changes');
    await page.getByLabel('Earlier revision').selectOption('1');
    await page.locator('ins', { hasText: GOAL }).waitFor();
    await lead.audit();
  },
  STEP,
);

test(
  'a quest that cannot be finished shows its fault, and is laid out again',
  async () => {
    // No edit may break a quest, so the revision is stored past the gate.
    const { app } = server;
    const season = await loadSeason(app.db, (await newest('id')).id);
    const world = await loadWorld(app.db, season.headId);
    const quest = world.quests.find(({ chapterId }) => chapterId);
    const { id: locationId } = world.locations[0];
    const lock = newEntity('lock', {
      id: 'lock_hatch',
      name: 'Coal Hatch',
      locationId,
      keyItemId: 'item_key',
      factId: null,
    });
    const behind = { locationId, lockId: lock.id, holderId: null, gameKey: null };
    const key = newEntity('item', { id: 'item_key', name: 'Hatch Key', kind: season.profile.items[0], ...behind });
    const put = [lock, key, { ...quest, objectives: [...quest.objectives, objective('unlock', { lockId: lock.id })] }];
    await lead.press('Revise');
    await editorOf(app, season.id).call('comment', { identity: quest.key, text: 'Is this fair?' }, 'Comment');
    await app.db.approval.updateMany({ where: { status: 'PENDING' }, data: { status: 'VOID' } });
    await app.db.$transaction((tx) => submitRevision(app, tx, season, apply(world, { put })));
    await lead.sees('Revision 4 · waiting for review');
    // An open dialog goes on showing what it would act on.
    expect(await page.getByRole('dialog').textContent()).toContain('What has open comments (1)');
    await lead.press('Cancel');

    await tab('Story');
    await lead.follow(quest.title);
    await lead.sees('Cannot be finished');
    await lead.sees(`${key.name} is behind the ${lock.name}, which it opens.`);
    await page.locator('.tree .node.bad', { hasText: key.name }).waitFor();
    await lead.audit();

    await tab('Story');
    await page.getByRole('button', { name: /^Lay .* out again$/ }).click();
    await lead.sees('The planner found a way through');
  },
  STEP,
);

test(
  'each chapter has its quest graph and walkthrough, and each place its map',
  async () => {
    const { chapters } = await newest('chapters { quests { proof { walkthrough { text } } } }');
    await tab('Chapters');
    await lead.follow('Quest graph and walkthrough');
    for (const { text } of chapters[0].quests[0].proof.walkthrough) await lead.sees(text);
    expect(await page.locator('.tree .node').count()).toBeGreaterThan(2);
    await lead.audit();

    await page.locator('.walkthrough').getByRole('link').first().click();
    await page.locator('.tile-map .walk').first().waitFor({ state: 'attached' });
    await lead.audit();
    await tab('Locations');
    await page.locator('.network canvas').first().waitFor();
    await lead.audit();
  },
  STEP,
);

test(
  'approval publishes week 0, and weeks are directed, run, held and released',
  async () => {
    await tab('Stale');
    await lead.press('All still hold');
    await lead.press('Confirm them');
    await lead.sees('No text is stale');
    await page.keyboard.press('a');
    await lead.sees('Games get this revision');
    await lead.press('Approve and publish');
    await lead.sees('In the game');
    expect(readPackage(server.app).npcs.map(({ goal }) => goal)).toContain(GOAL);

    await lead.press('Direct');
    const free = (await newest('npcs { id lockedFields }')).npcs.findLast(
      ({ lockedFields }) => lockedFields.length === 0,
    );
    await page.getByRole('dialog').getByRole('combobox').selectOption(free.id);
    await lead.press('Give the NPC direction');
    await lead.sees('will change');
    await lead.press('Run week 1');
    await lead.confirm('Run the week');
    await lead.sees('Week 1 is published.');
    expect(readPackage(server.app).npcs.find(({ id }) => id === free.id).changedInWeek).toBe(1);
    await lead.audit();

    await lead.press('Build and hold');
    await lead.confirm('Build the week');
    await lead.sees('Week 2 is held for review.');
    await lead.follow('Week 2');
    await page.getByRole('button', { name: 'Drop' }).first().click();
    await lead.sees(/dropped by Ada/);
    await lead.audit();
    expect(readPackage(server.app).manifest.week).toBe(1);
    await lead.press('Release');
    await lead.confirm('Release the week');
    await lead.sees('Season01_Week02');
    await lead.audit();
  },
  STEP,
);

test(
  'a week that is run elsewhere appears unasked, and can be rolled back',
  async () => {
    await menu('Weeks');
    await lead.sees('Run week 3');
    const [{ key, giver }] = (await newest('quests { key state giver { id } }')).quests.filter(
      ({ state }) => state === 'OPEN',
    );
    const accepted = { id: '1', playerId: 'one', type: 'ACCEPT_QUEST', questKey: key, npcId: giver.id };
    await mutate(server.app, `recordPlayerEvents(events: [${literal(accepted)}])`, 'RecordedEvents', 'recorded');
    await runWeeks(server.app);
    await lead.sees('Run week 4');

    await lead.follow('Week 1');
    await lead.press('Roll back to here');
    await lead.confirm('Roll back');
    await lead.sees('Season01_Week03_r2');
    const goals = (name?: string) => readPackage(server.app, name).npcs.map(({ goal }) => goal);
    expect(goals()).toEqual(goals('Season01_Week01'));
    expect(goals()).not.toEqual(goals('Season01_Week03'));

    await menu('Weeks');
    await lead.follow('Preview');
    await page.getByLabel('Weeks', { exact: true }).fill('2');
    await lead.press('Run the preview');
    await page.getByRole('heading', { name: 'Week 5' }).waitFor();
    await lead.audit();
  },
  STEP,
);

test(
  'the world, a character, the director and the settings hold up in the dark theme',
  async () => {
    await lead.press('Dark theme');
    await menu('Relationships');
    await page.getByRole('slider', { name: 'Week' }).fill('1');
    await lead.sees(/feuds? in week 1/);
    await lead.audit();

    await page.locator('.people a').first().click();
    await lead.sees('The first that works');
    await lead.sees('Why they were chosen');
    await lead.audit();
    await menu('Director');
    await lead.sees('Inferred from the events of 1 player');
    await lead.sees('In the news');
    await expect.poll(() => page.locator('.multiples .recharts-line').count()).toBe(8);
    await lead.audit();
    await menu('Overview');
    await lead.sees('This week’s news');
    await lead.audit();

    await menu('Settings');
    await page.getByLabel('Release weeks').selectOption('Every Thursday');
    await page.getByLabel('Time of day').fill('17:30');
    await page.getByLabel('Release weeks').selectOption('Another schedule');
    expect(await page.getByLabel('Cron expression').inputValue()).toBe('30 17 * * 4');
    await page.getByLabel('Cron expression').fill('0 6 * * Mondey');
    await lead.sees('its weekday "Mondey" cannot be read');
    await page.getByLabel('Cron expression').fill('0 6 * * Friday-Sunday');
    await lead.sees('At 06:00, only on Sunday, Friday, and Saturday');
    await page.getByLabel('Pause the schedule').check();
    await lead.press('Save the schedule');
    await lead.sees('The schedule is saved.');
    expect(await newest('settings { paused }')).toEqual({ settings: { paused: true } });
    await lead.audit();
  },
  STEP,
);

test(
  'an analyst is shown no secret and no way to change anything',
  async () => {
    const analyst = await visit(browser, server, 'ANALYST');
    const { id, npcs } = await newest('id npcs { id }');
    for (const path of [
      '/canon',
      '/lore',
      '/weeks',
      '/weeks/1',
      '/director',
      '/settings',
      `/seasons/${id}/cast?item=${npcs[0].id}`,
    ]) {
      await analyst.open(path);
      expect(await analyst.page.textContent('main')).not.toMatch(/painting them|Really serves|could not be shown/);
      const offered = (await analyst.buttons()).map((text) => text.trim());
      expect(offered.filter((text) => !['', 'Search', 'Read'].includes(text))).toEqual([]);
    }
    expect(analyst.errors).toEqual([]);
  },
  STEP,
);

test(
  'a link works once, GraphiQL shares the sign-in and opens each example at the first click, and signing out ends the token',
  async () => {
    const stranger = await (await browser.newContext()).newPage();
    await stranger.goto(lead.link);
    expect(await stranger.getByRole('alert').textContent()).toContain('has been used');
    expect(stranger.url()).toBe(`${server.url}/`);

    const [graphiql] = await Promise.all([page.context().waitForEvent('page'), menu('GraphiQL')]);
    const asked = await graphiql.waitForRequest((request) => request.postData()?.includes('IntrospectionQuery'));
    const token = asked.headers().authorization.replace('Bearer ', '');
    const tabs = await graphiql.getByRole('tab').all();
    expect(tabs.length).toBeGreaterThan(5);
    await graphiql.waitForSelector('.view-line');
    for (const tab of tabs.slice(1)) {
      await tab.click({ delay: 80 });
      await expect.poll(() => tab.getAttribute('aria-selected'), { timeout: 10_000 }).toBe('true');
    }
    await graphiql.close();
    expect((await server.post('{ viewer { role } }', { token })).data.viewer).toEqual({ role: 'ADMIN' });

    await lead.press('Sign out');
    await lead.sees('Sign in to World Forge');
    await expect
      .poll(async () => (await server.post('{ viewer { role } }', { token })).errors?.[0].extensions.code, {
        timeout: 20_000,
      })
      .toBe('UNAUTHENTICATED');
  },
  STEP,
);
