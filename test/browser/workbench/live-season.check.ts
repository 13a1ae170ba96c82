import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadLiveSeason } from '../../../src/features/snapshots/season.ts';
import { loadWorld } from '../../../src/features/snapshots/snapshots.ts';
import { startTestServer } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { startModelServer } from '../../support/model-server.ts';
import { packageFaults } from '../../support/packages.ts';
import { goLive, readPackage, runWeeks } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 300_000;
const HOTFIX = 'Mind the third lock; it bites.';
const UNSENT = 'Mend the tiller before the fair';

let browser;
let server;
let model;
let editor;
let heldChanges;
let admin;
let reviewer;
let cast;
beforeAll(async () => {
  buildWorkbench();
  model = await startModelServer();
  [browser, server] = await Promise.all([launchChromium(), startTestServer({ env: model.env })]);
  const { seasonId } = await goLive(server.app);
  editor = editorOf(server.app, seasonId);
  heldChanges = `/seasons/${seasonId}/held/changes`;
  cast = (await editor.read('npcs { id name }')).npcs;
  [admin, reviewer] = [await visit(browser, server), await visit(browser, server, 'REVIEWER')];
}, 2 * STEP);
afterAll(() => Promise.all([browser.close(), server.close()]).finally(model.close));

const menu = ({ page }, name: string) =>
  page.getByRole('navigation', { name: 'Workbench' }).getByRole('link', { name }).click();
const panel = ({ page }, name: string) =>
  page.locator('section.card').filter({ has: page.getByRole('heading', { name, exact: true }) });
const directions = ({ page }, week: number) => page.getByRole('region', { name: `NPC directions for week ${week}` });
const weekRow = ({ page }, week: number) =>
  page.locator('.weeks > li').filter({ has: page.getByRole('link', { name: `Week ${week}`, exact: true }) });
const shows = (locator, text: string | RegExp) => locator.getByText(text).first().waitFor();
const tensionOf = ({ rivalry, resentment, trust }) => rivalry + resentment - trust;

const hold = () => admin.press('Build and hold').then(() => admin.confirm('Build the week'));

async function direct(person, { id }, to: RegExp) {
  await person.press('Direct');
  const dialog = person.page.getByRole('dialog');
  await dialog.getByRole('combobox').selectOption(id);
  await dialog.getByLabel(to).check();
  await person.press('Give the NPC direction');
  await dialog.waitFor({ state: 'hidden' });
}

/** Has the model hang, and waits until the action has reached it. */
async function hanging(act) {
  model.reset();
  model.script = () => 'hang';
  await act();
  await expect.poll(() => model.requests.length, { timeout: 60_000 }).toBeGreaterThan(0);
}

// Two people's way through one world, so each test starts where the last ended.

test(
  'a run that the model refuses says so, one that hangs is stopped after a reload, and the third try publishes',
  async () => {
    const run = () => admin.press('Run week 1').then(() => admin.confirm('Run the week'));
    await menu(admin, 'Weeks');
    await menu(reviewer, 'Weeks');
    model.script = () => 'refusal';
    await run();
    await admin.sees(/Running week 1 failed\. .*not published/);
    await admin.audit();

    await hanging(run);
    await admin.open('/weeks');
    await admin.press('Stop');
    await admin.sees(/was stopped\./);
    expect((await editor.read('weeks { nodes { number } }')).weeks.nodes).toEqual([{ number: 0 }]);
    expect(readPackage(server.app).manifest.version).toBe(1);

    model.reset();
    await run();
    await admin.sees('Week 1 is published.');
    await shows(weekRow(reviewer, 1), 'In the game');
  },
  STEP,
);

test(
  'directions around a held week are listed under their own weeks, can be cleared, and pass to its replacement',
  async () => {
    const [early, , late] = cast;
    // A goal that a coming beat sets cannot be locked.
    const { beats } = await loadWorld(server.app.db, (await loadLiveSeason(server.app.db)).headId);
    const planned = beats.flatMap(({ effects }) =>
      effects.flatMap(({ type, npcId }) => (type === 'goal' ? npcId : [])),
    );
    const locked = cast.find((npc) => npc !== early && npc !== late && !planned.includes(npc.id));
    await direct(reviewer, early, /Change them/);
    await direct(reviewer, locked, /Change them/);
    await editor.lock(locked.id, 'goal');
    await admin.open('/weeks');
    await shows(directions(admin, 2), `${locked.name} stays as they are`);

    await hold();
    await shows(directions(reviewer, 2), `${early.name} changes, as directed`);
    await direct(reviewer, late, /Leave them/);
    await shows(directions(reviewer, 3), `${late.name} will be spared`);
    await reviewer.audit();
    const row = directions(reviewer, 2).getByRole('listitem').filter({ hasText: locked.name });
    await row.getByRole('button', { name: 'Clear' }).click();
    await row.waitFor({ state: 'hidden' });

    await admin.open(heldChanges);
    await admin.press('Discard');
    await admin.press('Discard');
    await shows(directions(reviewer, 2), `${late.name} will be spared`);
    await shows(directions(reviewer, 2), `${early.name} will change`);
    expect(await directions(reviewer, 3).count()).toBe(0);
  },
  STEP,
);

test(
  'a drop that the model refuses or hangs on changes nothing, and the dropped goal is never shown as new',
  async () => {
    const [{ name }] = cast;
    await hold();
    await admin.sees('Week 2 is held for review.');
    const { version } = await editor.held('version');
    await reviewer.open(heldChanges);
    const change = panel(reviewer, 'Keep or drop')
      .getByRole('listitem')
      .filter({ hasText: `${name} Character` });
    const drop = () => change.getByRole('button', { name: 'Drop' }).click();

    model.script = () => 'refusal';
    await drop();
    await reviewer.sees(/Taking the change out failed\. .*still in the week/);
    await reviewer.audit();
    await hanging(drop);
    await reviewer.press('Stop');
    await reviewer.sees('Taking the change out was stopped.');
    expect(await editor.held('version mutations(status: DROPPED) { nodes { id } }')).toEqual({
      version,
      mutations: { nodes: [] },
    });

    model.reset();
    await drop();
    await shows(panel(reviewer, 'Dropped'), name);

    await reviewer.press('Release');
    await reviewer.page.getByLabel('Release it at the scheduled time').check();
    await reviewer.confirm('Release the week');
    await shows(weekRow(admin, 2), 'Release scheduled by Ada the reviewer');
    await menu(admin, 'Overview');
    await admin.sees('Week 2 was scheduled for release by Ada the reviewer');
    expect(await admin.page.getByTitle('Waiting for review').count()).toBe(0);

    await reviewer.open(heldChanges);
    await reviewer.press('Release');
    await reviewer.confirm('Release the week');
    await reviewer.sees('Change dropped');
    await admin.sees('All of week 2');
    expect(await panel(admin, 'New goals this week').textContent()).not.toContain(name);
  },
  STEP,
);

test(
  'an ending and a new quest are each dropped on the screen',
  async () => {
    const kinds = new Set(['Subplot ends', 'New quest']);
    for (let week = 3; kinds.size > 0 && week < 9; week++) {
      await admin.open('/weeks');
      await hold();
      await admin.sees(`Week ${week} is held for review.`);
      await reviewer.open(heldChanges);
      await reviewer.sees('Keep or drop');
      for (const kind of kinds) {
        const change = panel(reviewer, 'Keep or drop').getByRole('listitem').filter({ hasText: kind }).first();
        if ((await change.count()) === 0) continue;
        await change.getByRole('button', { name: 'Drop' }).click();
        await shows(panel(reviewer, 'Dropped'), `${kind} · dropped by Ada the reviewer`);
        kinds.delete(kind);
      }
      await reviewer.audit();
      await reviewer.press('Release');
      await reviewer.confirm('Release the week');
      await reviewer.sees(`Season01_Week0${week}`);
    }
    expect([...kinds]).toEqual([]);
    expect(packageFaults(server.app)).toEqual([]);
  },
  2 * STEP,
);

test(
  'after a rollback, a hotfix and an unsent edit, every screen shows what players have',
  async () => {
    await runWeeks(server.app);
    const undone = readPackage(server.app);
    const { week } = undone.manifest;
    await menu(reviewer, 'Overview');
    await reviewer.sees(undone.transitionNarrative);
    await admin.open('/weeks/1');
    await admin.press('Roll back to here');
    await admin.confirm('Roll back');
    await reviewer.sees('Rolled back to week 1 by Ada the admin');

    const restored = readPackage(server.app);
    const [feud] = restored.relationships.toSorted((a, b) => tensionOf(b) - tensionOf(a));
    const [source, target] = [feud.sourceId, feud.targetId].map((id) => restored.npcs.find((npc) => npc.id === id));
    const line = restored.lines.find(({ npcId, questKey }) => npcId === source.id && !questKey);
    await editor.hotfix(line.key, HOTFIX);
    await editor.edit('Npc', source.id, { goal: UNSENT });
    expect(tensionOf(undone.relationships.find(({ id }) => id === feud.id))).not.toBe(tensionOf(feud));
    const title = `${source.name} towards ${target.name}`;
    const showsFeud = (name: string) =>
      shows(panel(reviewer, name).getByRole('listitem').filter({ hasText: title }), `Feud ${tensionOf(feud)}`);

    await reviewer.sees('A line was hotfixed by tester');
    await reviewer.sees(restored.transitionNarrative);
    expect(await reviewer.page.textContent('main')).not.toContain(undone.transitionNarrative);
    await showsFeud('The worst feuds');
    await reviewer.audit();

    await menu(reviewer, 'Relationships');
    await showsFeud('Most at odds');
    await reviewer.audit();
    await reviewer.follow(title);
    await shows(panel(reviewer, title), `Feud ${tensionOf(feud)}`);
    await shows(panel(reviewer, title), feud.reason);
    await reviewer.audit();
    await reviewer.follow(source.name);
    await showsFeud('How they feel');
    await reviewer.sees(HOTFIX);
    const goal = panel(reviewer, 'Goals').getByRole('listitem').first();
    await shows(goal, source.goal);
    expect(await goal.textContent()).not.toContain('Undone');
    expect(await reviewer.page.textContent('main')).not.toContain(UNSENT);
    await reviewer.audit();

    await menu(reviewer, 'Weeks');
    await shows(weekRow(reviewer, 2), 'Undone');
    await shows(weekRow(reviewer, week), restored.transitionNarrative);
    expect(await weekRow(reviewer, 1).getByText('Undone', { exact: true }).count()).toBe(0);
    await reviewer.audit();
    await reviewer.follow(`Week ${week}`);
    await reviewer.sees(`Week ${week} was undone when Ada the admin`);
    const hotfix = panel(reviewer, 'Corrections').getByRole('listitem').filter({ hasText: 'hotfixed by tester' });
    await shows(hotfix, HOTFIX);
    await shows(hotfix, line.text);
    await reviewer.audit();
    await menu(reviewer, 'Director');
    await reviewer.sees(`Week ${week} was undone`);
    await reviewer.audit();
  },
  STEP,
);
