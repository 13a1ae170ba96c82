import { afterAll, beforeAll, expect, test } from 'vitest';
import { isMainPlot } from '../../../src/domain/plot/timeline.ts';
import { mainBeatsDue } from '../../../src/domain/story/main-plot.ts';
import { linesOfQuest } from '../../../src/domain/world/residents.ts';
import { tensionOf } from '../../../src/domain/world/tension.ts';
import { find } from '../../../src/domain/world/world.ts';
import { startDueWeek } from '../../../src/features/weekly/scheduler.ts';
import { firstSentence } from '../../../src/features/writing/writers/procedural/english.ts';
import { openTestApp } from '../../support/app.ts';
import { vote } from '../../support/decisions.ts';
import { editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { liveWorld, looseEnds, plotAGoal, staleProse, timelineFaults } from '../../support/story.ts';
import { goLive, mutate, q, readPackage, runJob, TALKATIVE } from '../../support/world.ts';

// Chapters open in weeks 0, 2 and 4, and each test goes on from the last one's week.

let app;
let lead;
let seasonId;
beforeAll(async () => {
  app = await openTestApp();
  ({ seasonId } = await goLive(app, { weeks: 6, reveals: { TRUTH_THE_GAUGES: 4 } }, 1, TALKATIVE));
  lead = editorOf(app, seasonId);
  await plotAGoal(app, lead);
}, 120_000);
afterAll(() => app.close());

const held = () => liveWorld(app, true);
const stage = () => runJob(app, 'stageWeek');
const release = () => mutate(app, 'releaseWeek', 'Week', 'status overturned rebuild { id }');
const drop = ({ id }) => runJob(app, `dropMutation(mutationId: ${q(id)})`);
const editHeld = (type, identity, changes) => lead.edit(type, identity, changes, { inHeldWeek: true });
const planned = ({ beats, story }) => beats.filter((beat) => beat.week === story.week && !isMainPlot(beat));

async function mutations(status = 'ACCEPTED') {
  const selection = `mutations(first: 500, status: ${status}) { nodes { id pass keptBecause before { identity } built { identity } } }`;
  const { nodes } = (await lead.held(selection)).mutations;
  return nodes.map((node) => ({ ...node, target: (node.before ?? node.built).identity }));
}

test('a preview tells the beats that the next week then has', async () => {
  const { id } = await app.jobs.wait((await mutate(app, 'previewWeeks(weeks: 2, players: 0)', 'Job', 'id')).id);
  const { weeks } = (await app.query(`{ job(id: ${q(id)}) { preview { weeks { beats decisions { question } } } } }`))
    .job.preview;
  await stage();
  const world = await held();
  expect(planned(world).length).toBeGreaterThan(1);
  expect(weeks[0].beats).toHaveLength(planned(world).length + mainBeatsDue(world).length);
  expect(weeks.map(({ decisions }) => decisions)).toEqual([[], [{ question: readPackage(app).decisions[0].question }]]);
});

test("a dropped turn takes its beat, the feelings that it moved and every word of it along, and leaves the others'", async () => {
  const [base, before] = [await liveWorld(app), await held()];
  const beat = planned(before).find(({ kind, effects }) => kind === 'subplot' && effects.length > 0);
  const ties = before.relationships.filter(({ beatId }) => beatId === beat.id);
  const reason = (await mutations()).find(({ target }) => target === ties[0].id);
  expect(reason.keptBecause).toContain('drop that change');
  await expect(drop(reason)).rejects.toMatchObject({ code: 'CANNOT_DROP' });

  const questOf = ({ quests }) => quests.find(({ subplotId }) => subplotId === beat.aboutId);
  const wordsOf = (one) => [questOf(one).journal, ...linesOfQuest(one, questOf(one).key).map(({ text }) => text)];
  expect(questOf(before).journal).toContain(firstSentence(find(before, 'subplot', beat.aboutId).summary));
  expect(wordsOf(before)).not.toEqual(wordsOf(base));

  await drop((await mutations()).find(({ target }) => target === beat.aboutId));
  const world = await held();
  expect(wordsOf(world)).toEqual(wordsOf(base));
  expect(planned(world)).toEqual(planned(before).filter((other) => other !== beat));
  expect(JSON.stringify(world)).not.toContain(beat.id);
  expect(JSON.stringify(world)).not.toContain(beat.text);
  for (const { id } of ties) {
    const [was, is] = [find(base, 'relationship', id), find(world, 'relationship', id)];
    expect(is.reason).toBe(was.reason);
    expect(Math.abs(tensionOf(is) - tensionOf(was))).toBeLessThanOrEqual(6);
  }
  expect((await mutations('DROPPED')).map(({ target }) => target).sort()).toEqual(
    [beat.aboutId, questOf(base).key, ...ties.map(({ id }) => id)].sort(),
  );
  expect(staleProse(world)).toEqual([]);
  await release();
});

test('a held week ships the final count, unless its winner has changed: then it is written again', async () => {
  const [first, second] = readPackage(app).decisions[0].options;
  await lead.settings({ holdWeeks: true });
  await vote(app, second, 'ada');
  await stage();
  const lost = mainBeatsDue(await held()).find(({ kind }) => kind === 'outcome');
  expect(lost.aboutId).toBe(second.id);
  await vote(app, first, 'ben', 'cy');
  expect((await app.query('{ releaseEffect { overturned { winner } } }')).releaseEffect.overturned).toEqual([
    { winner: first.text },
  ]);

  const { rebuild, ...week } = await release();
  expect(week).toEqual({ status: 'DISCARDED', overturned: true });
  expect(await app.jobs.wait(rebuild.id)).toMatchObject({ errorMessage: null });
  expect(readPackage(app).manifest.week).toBe(1);
  expect((await held()).decisions[0].winnerId).toBe(first.id);
  expect(JSON.stringify(await held())).not.toContain(lost.id);
  await vote(app, first, 'di');
  await lead.settings({ holdWeeks: false });
});

test('the main plot cannot be dropped, and keeps its effects when all else is', async () => {
  const [base, before] = [await liveWorld(app), await held()];
  const plot = mainBeatsDue(before);
  expect(plot.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['outcome', 'chapter']));
  for (const { id: identity, kind } of plot) {
    const version = await lead.versionOf(identity, true);
    await expect(lead.call('remove', { identity, version, inHeldWeek: true }, 'Edited')).rejects.toMatchObject({
      code: kind === 'chapter' ? 'CANNOT_DROP' : 'BAD_INPUT',
    });
  }

  const goals = planned(before).filter(({ kind }) => kind === 'goal');
  const droppable = async () => (await mutations()).find(({ keptBecause }) => !keptBecause);
  for (let next = await droppable(); next; next = await droppable()) await drop(next);
  expect(staleProse(await held())).toEqual([]);
  expect(looseEnds(await held())).toEqual([]);
  await release();

  const { beats, npcs, decisions } = readPackage(app);
  expect(beats.map(({ id }) => id)).toEqual(plot.map(({ id }) => id));
  expect(decisions[0].options.map(({ players }) => players)).toEqual([3, 1]);
  const expected = new Map(base.npcs.map(({ id, goal, mood }) => [id, { id, goal, mood }]));
  const effects = plot.flatMap((beat) => beat.effects).filter(({ type }) => type === 'goal' || type === 'mood');
  for (const { type, npcId, text, mood } of effects) expected.get(npcId)[type] = text ?? mood;
  expect(goals.length * effects.length).toBeGreaterThan(0);
  expect(npcs).toMatchObject([...expected.values()]);
});

test('what an edit makes stale in a held week stops its release, and is written again on request', async () => {
  await stage();
  await expect(runJob(app, 'refreshWeek')).rejects.toMatchObject({ code: 'BAD_INPUT' });
  const beat = planned(await held()).find(({ kind }) => kind === 'goal');
  const own = (await held()).lines.find(({ npcId, questKey }) => npcId === beat.aboutId && !questKey);
  await editHeld('Line', own.key, { text: 'Mind the step, it is slippery.' });
  await editHeld('Beat', beat.id, { text: 'A crate of pears goes missing from the quay.' });
  await editHeld('Npc', beat.aboutId, { goal: 'Find the missing pears' });
  const stale = staleProse(await held());
  expect(stale.map(({ type }) => type)).toEqual(expect.arrayContaining(['line', 'story']));
  const listed = async () => (await app.query('{ releaseEffect { staleTexts } }')).releaseEffect.staleTexts;
  await expect(listed()).rejects.toMatchObject({ extensions: { code: 'STALE_TEXT' } });
  for (const releasing of ['releaseWeek', 'releaseWeek(onSchedule: true)'])
    await expect(mutate(app, releasing, 'Week', 'status')).rejects.toMatchObject({ code: 'STALE_TEXT' });

  await runJob(app, 'refreshWeek');
  expect(staleProse(await held())).toEqual([]);
  expect(await listed()).toContain('Mind the step, it is slippery.');
});

test('an edit whose words the writer has since repeated cannot be withdrawn from the week', async () => {
  expect((await held()).story.transitionNarrative).toContain('A crate of pears goes missing from the quay.');
  const { nodes } = (await app.query('{ proposals { nodes { id diff { changes { fields { after } } } } } }')).proposals;
  const { id } = nodes.find(({ diff }) => JSON.stringify(diff).includes('A crate of pears'));
  await expect(mutate(app, `withdrawProposal(id: ${q(id)})`, 'Proposal', 'id')).rejects.toMatchObject({
    code: 'WEEK_HELD',
  });
});

test('the schedule has stale text written again before it releases a week that nobody has passed', async () => {
  await lead.edit('Npc', (await held()).npcs[0].id, { role: 'Keeper of the spare oars' });
  const [stale] = staleProse(await held());
  await app.db.season.update({ where: { id: seasonId }, data: { nextWeekAt: new Date(0) } });
  await app.jobs.wait((await startDueWeek(app)).id);
  const { manifest, lines } = readPackage(app);
  expect(manifest.week).toBe(3);
  expect(lines.map(({ text }) => text)).not.toContain(stale.text);
  expect(staleProse(await liveWorld(app))).toEqual([]);
});

test('an edit is not published at once while it leaves text stale, and the next week mends that', async () => {
  const before = readPackage(app);
  const [first, last] = [before.npcs[1], before.npcs.at(-1)];
  const { proposal } = await lead.edit('Npc', first.id, { goal: 'Tar the hull before the frost' });
  const send = () => mutate(app, `sendProposal(id: ${q(proposal.id)})`, 'Package', 'name');
  await expect(send()).rejects.toMatchObject({ code: 'STALE_TEXT' });
  await lead.confirmStale();
  await lead.edit('Npc', last.id, { goal: 'Mend the roof before the rains' });
  await send();
  expect(readPackage(app).lines).toEqual(before.lines);
  expect(readPackage(app).npcs.at(-1).goal).toBe(last.goal);

  await expect(mutate(app, 'publishEdits', 'Package', 'name')).rejects.toMatchObject({ code: 'STALE_TEXT' });
  const [{ key }] = staleProse(await liveWorld(app));
  await lead.hotfix(key, 'The slates are coming off by the dozen.');
  expect((await lead.read('staleTexts { entity { identity } }')).staleTexts).not.toContainEqual({
    entity: { identity: key },
  });

  // New canon is obeyed at once all the same, without that edit.
  const truths = [{ key: 'THATCH', statement: 'Every roof is thatched.', forbids: ['slates are coming'] }];
  await mutate(app, `importCanon(content: ${q(q({ truths }))})`, 'CanonChange', 'unchanged');
  expect(q(readPackage(app))).not.toMatch(/slates are coming|Mend the roof before/);

  await stage();
  expect(staleProse(await held())).toEqual([]);
});

test('a reveal stays when what someone makes of it is dropped', async () => {
  const [base, before] = [await liveWorld(app), await held()];
  const unmasked = before.npcs.find(({ name }) => name === 'Odile Marrash');
  expect((await mutations()).find(({ target }) => target === unmasked.id).keptBecause).toContain('tells a secret');
  const { id, aboutId } = planned(before).find(({ kind, effects }) => kind === 'feud' && effects.length > 0);
  await drop((await mutations()).find(({ target }) => target === aboutId));

  const world = await held();
  const [was, built, is] = [base, before, world].map((one) => find(one, 'relationship', aboutId));
  expect(JSON.stringify(world)).not.toContain(id);
  expect(Math.abs(tensionOf(is) - tensionOf(was))).toBeLessThanOrEqual(6);
  expect(is.reason).not.toBe(built.reason);
  expect((await mutations()).map(({ target }) => target)).not.toContain(aboutId);
  expect(mainBeatsDue(world)).toEqual(mainBeatsDue(before));
  expect(staleProse(world)).toEqual([]);
  await release();
  expect([...packageFaults(app), ...timelineFaults(app)]).toEqual([]);
});
