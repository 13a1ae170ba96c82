import { afterAll, beforeAll, expect, test } from 'vitest';
import { knowledgeOf } from '../../../src/domain/director/narrator/knowledge.ts';
import { isStale } from '../../../src/domain/plot/grounds.ts';
import { isMainPlot, pastBeats } from '../../../src/domain/plot/timeline.ts';
import { rolledBack } from '../../../src/domain/story/rollback.ts';
import { staleSince } from '../../../src/domain/story/stale-texts.ts';
import { apply, find } from '../../../src/domain/world/world.ts';
import { speakerSheetOf } from '../../../src/features/writing/subjects.ts';
import { openTestApp } from '../../support/app.ts';
import { vote } from '../../support/decisions.ts';
import { editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { liveWorld, looseEnds, plotAGoal, staleProse, timelineFaults } from '../../support/story.ts';
import { approveDraft, forgeDraft, goLive, readPackage, runWeeks, TALKATIVE } from '../../support/world.ts';

// Chapters open in weeks 0, 2 and 4, and each test goes on from the last one's week.

let app;
let lead;
let leaverId;
const weeks = [];
beforeAll(async () => {
  app = await openTestApp();
  lead = editorOf(app, (await goLive(app, { weeks: 6, reveals: { TRUTH_THE_GAUGES: 4 } }, 1, TALKATIVE)).seasonId);
  await plotAGoal(app, lead);
  const { chapters, locations } = await liveWorld(app);
  const sheet = {
    name: 'Quimby Zarl',
    role: 'Eel catcher',
    personality: 'Slow.',
    voice: 'Low.',
    goal: 'Mend the traps',
  };
  leaverId = await lead.add('Npc', { ...sheet, locationId: locations[0].id }, { greeting: 'Mind the eels.' });
  await lead.add('Beat', {
    chapterId: chapters.find(({ opensInWeek }) => opensInWeek === 2).id,
    text: 'Quimby Zarl rows away for good.',
    npcIds: [leaverId],
    effects: [{ type: 'LEAVE', npcId: leaverId }],
  });
  await vote(app, readPackage(app).decisions[0].options[1], 'ada');
  for (let week = 0; week <= 3; week++) {
    if (week > 0) await runWeeks(app);
    weeks.push(await liveWorld(app));
  }
}, 120_000);
afterAll(() => app.close());

const planned = ({ beats }) => beats.filter((beat) => !isMainPlot(beat)).map(({ id }) => id);

/** Nothing is stale that was not so before the rollback. */
function expectSound(before, world) {
  expect(staleSince(before, world)).toEqual([]);
  expect(looseEnds(world)).toEqual([]);
}

/** The planned beats of a week, and the later ones that gave a goal which stands. */
const plannedIn = (week, world) =>
  planned(world).filter((id) => planned(week).includes(id) || world.npcs.some(({ beatId }) => beatId === id));

test('a rollback undoes the later planned beats, and keeps the main plot, its decisions and its effects', async () => {
  const bad = readPackage(app);
  await lead.rollBack(1);
  const [world, restored] = [await liveWorld(app), readPackage(app)];
  expect(planned(world)).toEqual(expect.arrayContaining(planned(weeks[1])));
  expect(planned(world)).toEqual(plannedIn(weeks[1], world));
  expect(world.beats.filter(isMainPlot)).toEqual(weeks[3].beats.filter(isMainPlot));
  expect(restored.decisions).toEqual(bad.decisions);
  expect(restored.decisions[0]).toMatchObject({ state: 'settled', winnerId: bad.decisions[0].options[1].id });

  const since = pastBeats(world).filter((beat) => isMainPlot(beat) && beat.week > 1);
  const effects = since.flatMap((beat) => beat.effects);
  expect(effects.map(({ type }) => type)).toEqual(expect.arrayContaining(['goal', 'mood', 'feeling']));
  const expected = new Map(weeks[1].npcs.map(({ id, goal, mood }) => [id, { id, goal, mood }]));
  for (const { type, npcId, text, mood } of effects)
    if (type === 'goal' || type === 'mood') expected.get(npcId)[type] = text ?? mood;
  expect(expected.delete(leaverId)).toBe(true);
  expect(JSON.stringify(restored)).not.toContain(leaverId);
  const stateOf = ({ id, goal, mood }) => ({ id, goal, mood });
  const kept = restored.npcs.filter((npc) => npc.goal !== expected.get(npc.id).goal);
  expect(kept).not.toEqual([]);
  for (const { id } of kept) {
    expect(isStale(world, find(weeks[1], 'npc', id)), 'only an overtaken goal is not brought back').toBe(true);
    expected.set(id, stateOf(find(weeks[3], 'npc', id)));
  }
  expect(restored.npcs).toMatchObject([...expected.values()]);
  const journalsIn = (one) =>
    weeks[1].quests.flatMap(({ key, subplotId }) => (subplotId ? find(one, 'quest', key).journal : []));
  expect(journalsIn(weeks[3])).not.toEqual(journalsIn(weeks[1]));
  expect(journalsIn(world)).toEqual(journalsIn(weeks[1]));
  for (const { npcId, targetId } of effects.filter(({ type }) => type === 'feeling')) {
    const tie = world.relationships.find((one) => one.sourceId === npcId && one.targetId === targetId);
    expect(since.map(({ id }) => id)).toContain(tie.beatId);
  }
  expectSound(weeks[3], world);
  await expect(lead.rollBack(1)).rejects.toMatchObject({ code: 'NOTHING_TO_PUBLISH' });
});

test('the goal that a week gave is undone if the main plot has not moved since', () => {
  const goals = ({ npcs }) => npcs.map(({ goal }) => goal);
  const world = rolledBack(weeks[3], { world: weeks[2], corrected: [] }, new Map());
  expect(goals(weeks[3])).not.toEqual(goals(weeks[2]));
  expect(goals(world)).toEqual(goals(weeks[2]));
});

test('a stale goal is in no rumour, and no speaker is told of it', () => {
  const npc = weeks[3].npcs.find(({ id }) => knowledgeOf(weeks[3], id).some(({ aboutId }) => aboutId === id));
  const world = apply(weeks[3], { put: [{ ...npc, restsOn: { [`${npc.id}.plot`]: 'earlier' } }] });
  const known = world.npcs.flatMap(({ id }) => knowledgeOf(world, id));
  expect(known.map(({ aboutId }) => aboutId)).not.toContain(npc.id);
  expect(speakerSheetOf(world, npc.id).goal).toBe(npc.aim);
});

test('a rollback to an undone week brings its beats back', async () => {
  await lead.rollBack(2);
  const world = await liveWorld(app);
  expect(planned(world)).toEqual(planned(weeks[2]));
  expect(world.npcs.map(({ beatId }) => beatId)).toEqual(weeks[2].npcs.map(({ beatId }) => beatId));
  expectSound(weeks[2], world);
});

test('a goal that is locked, or whose secret is out, keeps its beat, and old news gets the answer to its question', async () => {
  await runWeeks(app);
  const now = await liveWorld(app);
  const unmasked = now.npcs.find(({ name }) => name === 'Odile Marrash');
  const locked = now.npcs.find((npc) => npc !== unmasked && npc.id !== leaverId && planned(now).includes(npc.beatId));
  await lead.lock(locked.id, 'goal');
  await lead.rollBack(0);
  const world = await liveWorld(app);
  for (const { id, goal, beatId } of [unmasked, locked]) expect(find(world, 'npc', id)).toMatchObject({ goal, beatId });
  const stands = world.npcs.map(({ beatId }) => beatId).filter((id) => planned(now).includes(id));
  const ofPeople = world.beats.filter((beat) => !isMainPlot(beat) && beat.kind !== 'subplot');
  expect(ofPeople.map(({ id }) => id).sort()).toEqual(stands.sort());
  const outcome = pastBeats(world).find(({ kind }) => kind === 'outcome');
  expect(world.story.transitionNarrative).toBe(`${weeks[0].story.transitionNarrative} ${outcome.text}`);
  expectSound(now, world);
});

test("the next season settles the open decision, and keeps nothing of the last one's plot", async () => {
  const last = await liveWorld(app);
  const open = readPackage(app).decisions.find(({ state }) => state === 'open');
  await vote(app, open.options[1], 'ada', 'ben');
  const carried = last.npcs.filter(({ id, beatId }) => beatId && id !== leaverId).map(({ name }) => name);
  const draft = await forgeDraft(app, { reveals: {}, cast: { carryOver: carried.slice(0, 3) }, weeks: 6 }, 2);
  await approveDraft(app, draft.approvalId);

  const [world, { decisions, beats }] = [await liveWorld(app), readPackage(app)];
  expect(decisions.find(({ id }) => id === open.id)).toMatchObject({ chapterId: null, winnerId: open.options[1].id });
  const outcome = beats.find(({ causeIds }) => causeIds.includes(open.options[1].id));
  const old = [leaverId, ...last.beats.map(({ id }) => id)].filter((id) => id !== outcome.id);
  expect(old.filter((id) => JSON.stringify(world).includes(id))).toEqual([]);
  expect(world.quests.filter(({ state }) => state === 'closing').flatMap(({ dependsOn }) => dependsOn)).toEqual([]);
  expect(looseEnds(world)).toEqual([]);

  // The draft was written before the outcome was known.
  await runWeeks(app);
  expect(staleProse(await liveWorld(app))).toEqual([]);
  expect([...packageFaults(app), ...timelineFaults(app)]).toEqual([]);
});
