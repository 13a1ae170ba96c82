import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { approveDraft, forgeDraft, importExample, readPackage, runJob, runWeeks } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 400_000;

let browser;
let server;
let draft;
let api;
let lead;
let author;
let npcs;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  await importExample(server.app);
  draft = await forgeDraft(server.app);
  api = editorOf(server.app, draft.seasonId);
  ({ npcs } = await api.read('npcs { id name lines { key text } }'));
  [lead, author] = [await visit(browser, server), await visit(browser, server, 'AUTHOR')];
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close()]));

const shipped = () => JSON.stringify(readPackage(server.app));
const at = (section: string, item?: string) => `/seasons/${draft.seasonId}/${section}${item ? `?item=${item}` : ''}`;
const selected = ({ page }) => page.locator('.entry[aria-current]');
const proposal = (text: string) => lead.page.locator('.proposal').filter({ hasText: text });
/** SCREENSHOTS may name a folder for pictures of the screens. */
const picture = ({ page }, name: string) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

async function typeGoal(person, npc, goal: string) {
  await person.open(at('cast', npc.id));
  await selected(person).getByRole('button', { name: 'Edit goal' }).click();
  await selected(person).getByRole('textbox').fill(goal);
}

// Two people's way through one season, so each test starts where the last ended.

test(
  'an edit begun on the draft keeps its text when the season goes live, and is then only a proposal',
  async () => {
    await typeGoal(author, npcs[9], 'Mend the tiller, or was it the rudder');
    await approveDraft(server.app, draft.approvalId);
    await author.sees('This draft has gone live since you began.');
    await author.page.keyboard.press('Enter');
    await picture(author, 'gone-live');
    expect(await server.app.db.proposal.count()).toBe(0);
    await author.press('Save to the live season');
    await selected(author).locator('.proposed').getByText('Mend the tiller').waitFor();
    await picture(author, 'on-entry');
    await author.audit();
  },
  STEP,
);

test(
  'the lead publishes what is passed, then sends one proposal and withdraws another',
  async () => {
    await lead.open(at('changes'));
    const writer = editorOf(server.app, draft.seasonId, { name: 'Bea', role: 'AUTHOR' });
    const { vassals } = await api.read('vassals { id }');
    await writer.edit('Vassal', vassals[0].id, { description: 'Weigher of eels' });
    await writer.edit('Vassal', vassals[1].id, { description: 'Counter of oars' });
    await proposal('Weigher of eels').getByRole('button', { name: 'Pass' }).click();
    await lead.sees('Passed by Ada the admin');
    await picture(lead, 'proposals');
    await lead.audit();
    await lead.press('Publish now');
    await lead.sees('It leaves out 2 proposals that nobody has passed');
    await picture(lead, 'publish');
    await lead.confirm('Publish');
    await lead.sees('The edits are published.');
    expect(shipped()).toContain('Weigher of eels');
    expect(shipped()).not.toMatch(/Counter of oars|or was it the rudder/);

    await proposal('Counter of oars').getByRole('button', { name: 'Send now' }).click();
    await lead.press('Send it');
    await lead.sees('It is published.');
    await proposal('Ada the author').getByRole('button', { name: 'Withdraw' }).click();
    await lead.press('Withdraw it');
    await lead.sees('None are waiting.');
    await selected(author).locator('.proposed').waitFor({ state: 'detached' });
    expect(shipped()).toContain('Counter of oars');
    expect(shipped()).not.toContain('or was it the rudder');
  },
  STEP,
);

test(
  'a line is hotfixed from its entry',
  async () => {
    await lead.open(at('dialogue', npcs[0].lines[0].key));
    await lead.press('Hotfix');
    await lead.page.getByRole('dialog').getByRole('textbox').fill('Mind the third lock; it bites.');
    await lead.press('Publish this line');
    await lead.sees('The line is published.');
    expect(shipped()).toContain('Mind the third lock; it bites.');
  },
  STEP,
);

test(
  'a dialog that was left open does nothing once the season has moved on',
  async () => {
    await lead.open('/weeks');
    await lead.press('Run week 1');
    await lead.sees('It is written and published to games at once.');
    await runWeeks(server.app);
    await lead.confirm('Run the week');
    await lead.sees('The live season has changed since you saw what this would do');
    await picture(lead, 'stale-run');
    expect(await server.app.db.week.count()).toBe(2);

    await lead.open('/weeks/0');
    await lead.press('Roll back to here');
    await lead.page.getByRole('region', { name: 'What changes for players' }).waitFor();
    await runJob(server.app, 'stageWeek');
    await lead.confirm('Roll back');
    await lead.sees('The live season has changed since you saw what this would do');
    await lead.press('Cancel');
    await lead.press('Roll back to here');
    await lead.sees('Week 2 is held, and is discarded');
    await picture(lead, 'rollback');
    await lead.audit();
    await lead.confirm('Roll back');
    await lead.sees('Rolled back to week 0');
  },
  STEP,
);

test(
  "an edit to this week's news warns that it must be sent, and then shows as overtaken, beside a chart of the undone week",
  async () => {
    const { story } = await api.read('story { identity }');
    const writer = editorOf(server.app, draft.seasonId, { name: 'Bea', role: 'AUTHOR' });
    await writer.edit('Story', story.identity, { transitionNarrative: 'The mill is for sale.' });
    await lead.open(at('changes'));
    await lead.sees('Week 2 has news of its own, so passing is not enough');
    await picture(lead, 'needs-sending');
    await proposal('Bea').getByRole('button', { name: 'Pass' }).click();
    await lead.sees('Passed by Ada the admin');
    await lead.open('/weeks');
    await lead.press('Run week 2');
    await lead.sees('players never get that edit by Bea');
    await lead.press('Cancel');
    await runWeeks(server.app);
    await lead.open(at('changes'));
    await lead.page.getByText('that players never got').click();
    await lead.sees('Overtaken, never sent');
    await picture(lead, 'overtaken');
    await lead.audit();

    await lead.open('/');
    await lead.sees('Shaded: week 1, undone by a rollback');
    await picture(lead, 'undone-chart');
    await lead.audit();
  },
  STEP,
);
