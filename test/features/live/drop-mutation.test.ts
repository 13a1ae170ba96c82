import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTestApp } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { goLive, mutate, q, readPackage, runJob } from '../../support/world.ts';

let app;
let lead;
beforeAll(async () => {
  app = await openTestApp();
  lead = editorOf(app, (await goLive(app)).seasonId);
}, 120_000);
afterAll(() => app.close());

const TARGET = '{ __typename identity label ... on Quest { subplot { id } } }';
const mutations = async (status = 'ACCEPTED') =>
  (
    await lead.held(
      `mutations(first: 500, status: ${status}) { nodes { id pass ending keptBecause before ${TARGET} after ${TARGET} built ${TARGET} } }`,
    )
  ).mutations.nodes;
const drop = ({ id }) => runJob(app, `dropMutation(mutationId: ${q(id)})`);
const release = () => mutate(app, 'releaseWeek', 'Week', 'id');

/** Holds weeks, and releases them, until one has such a mutation. */
async function heldWith(wanted) {
  for (let week = 0; week < 8; week++) {
    await runJob(app, 'stageWeek');
    const found = (await mutations()).find(wanted);
    if (found) return found;
    await release();
  }
  throw new Error('No week had such a mutation.');
}

test('a dropped goal is not a new goal, and its selection says that it was dropped', async () => {
  const goal = await heldWith(({ pass }) => pass === 'mutation');
  const { identity: id } = goal.before;
  expect((await lead.held('newGoals { id }')).newGoals).toContainEqual({ id });
  await drop(goal);
  await release();
  const { week } = await lead.read('week { newGoals { id } selections(chosen: true) { outcome npc { id } } }');
  expect(week.newGoals).not.toContainEqual({ id });
  expect(week.selections).toContainEqual({ outcome: 'DROPPED', npc: { id } });
}, 120_000);

test('a dropped ending leaves the subplot and its quest open, and the subplot that replaced it can then go too', async () => {
  const ending = await heldWith(({ ending, before }) => ending && before);
  const before = readPackage(app);
  const opening = (await mutations()).find(({ pass, before }) => pass === 'subplot' && !before);
  expect(opening.keptBecause).toContain('drop the ending');
  await expect(drop(opening)).rejects.toMatchObject({ code: 'CANNOT_DROP' });

  await drop(ending);
  await drop(opening);
  const dropped = (await mutations('DROPPED')).filter(({ pass }) => pass !== 'relationship');
  expect(dropped.map(({ pass, built }) => [pass, built?.subplot?.id ?? built?.label])).toEqual([
    ['subplot', undefined],
    ['subplot', opening.after.label],
    ['quest', opening.after.identity],
  ]);
  await release();
  const after = readPackage(app);
  const its = ({ subplots, quests }) => [
    subplots.find(({ id }) => id === ending.before.identity),
    quests.find(({ subplotId }) => subplotId === ending.before.identity),
  ];
  expect(its(after)).toEqual(its(before));
  expect(its(after)[1].state).toBe('open');
  expect(JSON.stringify(after)).not.toContain(opening.after.label);
  expect(after.transitionNarrative).not.toContain(ending.ending);
}, 120_000);

test('a new quest is dropped with its lines and props, and its subplot gets one the next week', async () => {
  const quest = await heldWith(({ before, after }) => !before && after?.__typename === 'Quest');
  await drop(quest);
  await release();
  expect(JSON.stringify(readPackage(app))).not.toContain(quest.after.identity);
  await heldWith(() => true);
  await release();
  expect(readPackage(app).quests.map(({ subplotId }) => subplotId)).toContain(quest.after.subplot.id);
  expect(packageFaults(app)).toEqual([]);
}, 120_000);
