import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { editorOf, goLiveUnnamed } from '../../support/editing.ts';
import { plantSoftLock } from '../../support/soft-lock.ts';
import { forgeDraft, mutate, q, readPackage, runJob, runWeeks } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 400_000;

let browser;
let server;
let reviewer;
let author;
let draft;
let path;
let benno;
let planted;
beforeAll(async () => {
  buildWorkbench();
  [browser, server] = await Promise.all([launchChromium(), startTestServer()]);
  const { app } = server;
  const live = await goLiveUnnamed(app, { reveals: { TRUTH_THE_GAUGES: 1 } });
  const { seasonId } = await forgeDraft(
    app,
    { reveals: {}, cast: { carryOver: ['Odile Marrash', 'Benno Tarvick'] } },
    2,
  );
  draft = editorOf(app, seasonId);
  path = `/seasons/${seasonId}`;
  benno = (await live.read('npc(name: "Benno Tarvick") { id }')).npc.id;
  await draft.edit('Npc', benno, { name: 'Jory Pike' });
  planted = await plantSoftLock(app, seasonId, 2);
  await runWeeks(app);
  await live.settings({ holdWeeks: true });
  await runJob(app, 'stageWeek');
  [reviewer, author] = [await visit(browser, server, 'REVIEWER'), await visit(browser, server, 'AUTHOR')];
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close()]));

async function openDialog() {
  await reviewer.press('Approve');
  await reviewer.sees('Games get this revision as week 0 of season 2');
}

test(
  'a soft lock is told as a story, and only a reviewer accepts it',
  async () => {
    await Promise.all([reviewer.open(path), author.open(path)]);
    await author.sees(`A player who chooses to defeat ${planted.name} can no longer finish “${planted.title}”`);
    expect(await author.buttons()).not.toContain('Accept');
    await reviewer.press('Accept');
    await reviewer.page.getByLabel('Why players may meet it').fill('Violence has a price.');
    await reviewer.press('Accept on the record');
    await author.sees(/Accepted by Ada the reviewer on .*Violence has a price/);
  },
  STEP,
);

test(
  'an approval for later warns the author, shows that it will fail, and leaves its trace',
  async () => {
    const key = await draft.add('Line', { npcId: benno, text: 'There is marzipan in the lock.' });
    await reviewer.open(path);
    await openDialog();
    await reviewer.page.getByLabel('Go live at').fill('2099-01-01T09:00');
    await reviewer.press('Approve and publish');
    await author.sees(/Ada the reviewer has approved this revision to go live .*To edit it, have that cancelled first/);

    const truths = [{ key: 'NO_SWEETS', statement: 'Nobody here makes sweets.', forbids: ['marzipan'] }];
    await mutate(server.app, `importCanon(content: ${q(q({ truths }))})`, 'CanonChange', 'unchanged');
    await reviewer.sees('As things stand, it will fail to go live.');
    await reviewer.page.getByRole('button', { name: 'Revise' }).waitFor();
    expect(await reviewer.buttons()).toEqual(expect.arrayContaining(['Cancel the approval', 'Reject']));

    await draft.remove(key);
    await reviewer.sees(/Ada the reviewer approved revision 4 for .*An edit by tester cancelled that/);
    await reviewer.open(`${path}/changes`);
    await reviewer.sees('Edited by tester');
  },
  STEP,
);

test(
  'the dialog shows the whole effect, and does not approve over a comment that came after it',
  async () => {
    await openDialog();
    await reviewer.sees('Its held week 2 is discarded.');
    await reviewer.sees('Benno Tarvick to Jory Pike');

    await author.open(`${path}/cast?item=${benno}`);
    await author.page.getByLabel('A comment for the team').fill('Do not approve: his name is not cleared.');
    await author.press('Comment');
    await author.page.getByRole('button', { name: 'Resolve' }).waitFor();

    await reviewer.press('Approve and publish');
    await reviewer.sees('so nothing was done');
    expect(readPackage(server.app).manifest.season).toBe(1);
    await reviewer.press('Show what it does now');
    await reviewer.sees('Do not approve: his name is not cleared.');
    await reviewer.audit();
    await reviewer.press('Approve and publish');
    await reviewer.sees('The season is live.');
    expect(readPackage(server.app).manifest.season).toBe(2);
  },
  STEP,
);
