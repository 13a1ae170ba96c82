import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { objecting } from '../../support/model-judge.ts';
import { startModelServer } from '../../support/model-server.ts';
import { goLive, readPackage, runWeeks } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

const STEP = 240_000;

let browser;
let model;
let server;
let lead;
let seasonId;
beforeAll(async () => {
  buildWorkbench();
  model = await startModelServer();
  const env = { ...model.env, WORLDFORGE_MODEL: '', WORLDFORGE_JUDGE_MODEL: 'gpt-6-sol' };
  [browser, server] = await Promise.all([launchChromium(), startTestServer({ env })]);
  ({ seasonId } = await goLive(server.app));
  lead = await visit(browser, server);
}, STEP);
afterAll(() => Promise.all([browser.close(), server.close(), model.close()]));

const picture = (name: string) =>
  process.env.SCREENSHOTS &&
  lead.page.screenshot({ path: `${process.env.SCREENSHOTS}/judge-${name}.png`, fullPage: true });

async function hotfix(text: string) {
  const { key } = readPackage(server.app).lines.find(({ untrue, questKey }) => !untrue && !questKey);
  await lead.open(`/seasons/${seasonId}/dialogue?item=${key}`);
  await lead.press('Hotfix');
  await lead.page.getByLabel('The words').fill(text);
  await lead.press('Publish this line');
}

async function overrule(page, reason: string) {
  await page.getByRole('button', { name: 'Overrule', exact: true }).first().click();
  await page.getByLabel('Why the text may stand').fill(reason);
  await page.getByRole('button', { name: 'Overrule on the record' }).click();
  await page.getByText('The judge is overruled.').waitFor();
}

test(
  'the try box names the sheet that a line breaks, and a reviewer overrules the judge there',
  async () => {
    model.script = objecting(['Never set foot', 'contradicts', 'job: Barge captain']);
    await lead.open('/canon');
    await lead.page.getByLabel('A line to try').fill('Boats? Never set foot on one.');
    await lead.page.getByLabel('Who says it').fill('Benno Tarvick');
    await lead.press('Check');
    await lead.sees('contradicts the sheet of Benno Tarvick');
    await lead.sees('which passed the judge’s exam');
    await lead.page.getByText('What bears on it').click();
    await picture('try');
    await lead.audit();
    await overrule(lead.page, 'He is being bitter.');
    await lead.sees('It may ship.');
    await lead.sees('He is being bitter.');
  },
  STEP,
);

test(
  'a refused edit leads to the finding while its form keeps the text, and a doubt is listed until it is overruled',
  async () => {
    model.script = objecting(
      ['like a fish', 'contradicts', 'does not drink'],
      ['only tea', 'doubts', 'does not drink'],
    );
    await hotfix('Benno Tarvick drinks like a fish.');
    const [tab] = await Promise.all([lead.page.context().waitForEvent('page'), lead.follow('Is the judge wrong?')]);
    await overrule(tab, 'It is slander, and meant to be.');
    await tab.close();
    await lead.press('Publish this line');
    await lead.sees('The line is published.');

    await hotfix('Benno Tarvick does drink, if only tea.');
    await lead.sees('The judge has a doubt');
    await picture('entry');
    await lead.open(`/seasons/${seasonId}/story`);
    await lead.sees('The judge doubts 1 text');
    await lead.sees('He does not drink');
    await picture('doubts');
    await lead.audit();
    await overrule(lead.page, 'Tea does not count.');
    await lead.page.getByText('The judge doubts 1 text').waitFor({ state: 'detached' });
  },
  STEP,
);

test(
  'a hotfix goes out on the rules alone while the judge is down, and is judged later',
  async () => {
    model.script = () => 'billing';
    await hotfix('The towpath is shut until Friday.');
    await lead.sees('An admin can send the hotfix on the rules alone');
    await lead.page.getByLabel('why this cannot wait').fill('Players are stuck.');
    await picture('hotfix');
    await lead.press('Publish this line');
    await lead.sees('published on the rules alone');
    await lead.open('/canon');
    await lead.sees('Not judged yet');
    model.reset();
    await lead.press('Ask it now');
    await lead.sees('Accepted since');
    await picture('record');
    await lead.audit();
  },
  STEP,
);

test(
  'Settings shows a failed exam, the held week says why it waits, and an admin accepts the judge',
  async () => {
    model.examinee = objecting();
    await lead.open('/settings');
    await lead.press('Examine it again');
    await lead.sees('Caught 0 of 9');
    await lead.sees('Each week is held for a person');
    await picture('settings');
    await lead.audit();
    await runWeeks(server.app);
    await lead.open(`/seasons/${seasonId}/held`);
    await lead.sees('held because gpt-6-sol failed');
    await lead.follow('See its exam');
    await lead.press('Accept this judge');
    await lead.page.getByLabel('Why that is acceptable').fill('A trial.');
    await lead.press('Accept on the record');
    await lead.sees('Ada the admin: A trial.');
    expect(await server.app.db.judgeExam.findMany()).toMatchObject([{ acceptedBy: 'Ada the admin' }]);
  },
  STEP,
);
