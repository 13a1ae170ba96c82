import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadDirections, refuseNewDirections } from '../../../src/features/weekly/direct.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { goLive, mutate, runJob } from '../../support/world.ts';

let app;
let lead;
let seasonId;
let ann;
let bob;
let cy;
beforeAll(async () => {
  app = await openTestApp();
  ({ seasonId } = await goLive(app));
  lead = editorOf(app, seasonId);
  [ann, bob, cy] = (await lead.read('npcs { id }')).npcs.map(({ id }) => id);
}, 120_000);
afterAll(() => app.close());

const REVIEWER = { name: 'Rae', role: 'REVIEWER' };
const direct = (npcId, to, week?) => mutate(app, `directNpc(${args({ npcId, to, week })})`, 'Season', 'id', REVIEWER);
const listed = async (npcId) =>
  (await lead.read('directions { week force status npc { id } }')).directions
    .filter(({ npc }) => npc.id === npcId)
    .map(({ week, force, status }) => `${week} ${force ? 'force' : 'spare'} ${status}`);

test('a forced character whose goal is then locked is not said to change', async () => {
  await direct(cy, 'FORCE');
  expect(await listed(cy)).toEqual(['1 force WAITING']);
  await lead.lock(cy, 'goal');
  expect(await listed(cy)).toEqual(['1 force LOCKED']);
});

test('a week that was written before a direction was given is not committed', async () => {
  const followed = await loadDirections(app.db, seasonId, 1);
  await refuseNewDirections(app.db, seasonId, 1, followed);
  await direct(ann, 'FORCE');
  await expect(refuseNewDirections(app.db, seasonId, 1, followed)).rejects.toMatchObject({ code: 'CONFLICT' });
});

test('directions on either side of a held week are listed under their own weeks, and each can be cleared', async () => {
  await direct(bob, 'SPARE');
  await runJob(app, 'stageWeek');
  await expect(direct(ann, 'SPARE', 1)).rejects.toMatchObject({ code: 'STALE_VERSION' });
  await direct(ann, 'SPARE', 2);
  await direct(bob, 'FORCE');
  expect(await listed(ann)).toEqual(['1 force FOLLOWED', '2 spare WAITING']);
  await direct(bob, 'CLEAR', 1);
  expect(await listed(bob)).toEqual(['2 force WAITING']);
  await direct(cy, 'CLEAR');
  expect(await listed(cy)).toEqual([]);
}, 60_000);

test('when a held week is discarded, the week in its place follows the latest word on each character', async () => {
  await mutate(app, 'discardWeek', 'Week', 'id');
  expect([await listed(ann), await listed(bob)]).toEqual([['1 spare WAITING'], ['1 force WAITING']]);
  await runJob(app, 'runWeek');
  const { newGoals } = (await lead.read('week { newGoals { id } }')).week;
  expect(newGoals).toContainEqual({ id: bob });
  expect(newGoals).not.toContainEqual({ id: ann });
  await expect(direct(bob, 'CLEAR', 1)).rejects.toMatchObject({ code: 'STALE_VERSION' });
}, 60_000);

test('so does the week in place of one that a rollback discards', async () => {
  await runJob(app, 'stageWeek');
  await direct(ann, 'FORCE', 3);
  await lead.rollBack(0);
  expect(await listed(ann)).toEqual(['2 force WAITING']);
}, 60_000);
