import { afterAll, beforeAll, expect, test } from 'vitest';
import { newEntity } from '../../../src/domain/entities/entity.ts';
import { offerQuests, sketchQuest } from '../../../src/domain/story/quest-layouts.ts';
import { partsOf } from '../../../src/domain/story/quest-life.ts';
import { objective } from '../../../src/domain/story/quest-shapes.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { loadCanon } from '../../../src/features/gate/canon-store.ts';
import { openGate } from '../../../src/features/gate/gate.ts';
import { loadSeason } from '../../../src/features/snapshots/season.ts';
import { loadWorld } from '../../../src/features/snapshots/snapshots.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { plantSoftLock } from '../../support/soft-lock.ts';
import {
  approveDraft,
  forgeDraft,
  importExample,
  mutate,
  q,
  readPackage,
  runJob,
  runWeeks,
} from '../../support/world.ts';

const RITA = { name: 'Rita', role: 'REVIEWER' };

let app;
let lead;
let seasonId;
beforeAll(async () => {
  app = await openTestApp();
  await importExample(app);
  ({ seasonId } = await forgeDraft(app));
  lead = editorOf(app, seasonId);
});
afterAll(() => app.close());

const softLocks = async () => (await lead.read('softLocks { id summary shipped acceptedBy reason }')).softLocks;
const accept = (id, caller = RITA, reason = 'The story means it.') =>
  mutate(app, `acceptSoftLock(${args({ id, reason })})`, 'SoftLock', 'acceptedBy', caller);
const blocked = { code: 'SOFT_LOCK' };

test("a week offers no new quest that would silence another's informer, and refuses one", async () => {
  const { brief, profile, headId } = await loadSeason(app.db, seasonId);
  const forged = await loadWorld(app.db, headId);
  const foeOf = ({ objectives }) => objectives.find(({ verb }) => verb === 'defeat')?.npcId;
  const errands = { ...profile, objectiveVerbs: ['hire', 'defeat', 'obtain', 'deliver'] };
  const chapter = forged.chapters.find((each) => foeOf(sketchQuest(forged, each, errands).quest));
  const fight = sketchQuest(forged, chapter, errands).quest;
  const npcId = foeOf(fight);
  const fact = newEntity('fact', { id: 'fact_told', text: 'The oars are under the bench.', knownBy: [npcId] });
  const asking = {
    ...forged.quests.find(({ subplotId }) => subplotId),
    objectives: [objective('learn', { npcId, factId: fact.id })],
  };
  const remove = [...forged.quests.map(({ key }) => key), ...partsOf(forged, forged.quests)];
  const world = apply(forged, { remove, put: [fact, asking] });
  const gate = await openGate(app, { seasonId, brief, profile, week: 1, mode: 'week', canon: await loadCanon(app.db) });

  expect(npcId).toBeDefined();
  const foesIn = (now) =>
    offerQuests(now, [chapter], errands)[0].layouts.flatMap(({ candidates }) => candidates.opponent);
  expect(foesIn(forged)).toContain(npcId);
  expect(foesIn(world)).not.toContain(npcId);
  const duel = {
    ...forged.quests.find(({ key }) => key === fight.key),
    prerequisites: [],
    objectives: [objective('defeat', { npcId })],
  };
  const { violations } = await gate.admit(world, [{ put: [duel] }]);
  expect(violations).toMatchObject([[{ code: 'SOFT_LOCK', identity: asking.key }]]);
});

test('completing a draft lays out again a quest with a soft lock that nobody has accepted', async () => {
  await plantSoftLock(app, seasonId);
  expect(await softLocks()).toHaveLength(1);
  await runJob(app, `completeDraft(approvalId: ${q(await lead.approvalId())})`);
  expect(await softLocks()).toEqual([]);
});

test('a soft lock blocks approval, now or later, until someone who may approve accepts that very one', async () => {
  const { name, title } = await plantSoftLock(app, seasonId);
  const approvalId = await lead.approvalId();
  const told = `A player who chooses to defeat ${name} can no longer finish “${title}”.`;
  await expect(approveDraft(app, approvalId)).rejects.toMatchObject({
    ...blocked,
    message: expect.stringContaining(told),
  });
  await expect(
    mutate(app, `approve(${args({ approvalId, goLiveAt: '2099-01-01T00:00:00Z' })})`, 'Approval', 'id'),
  ).rejects.toMatchObject(blocked);

  const [{ id }] = await softLocks();
  await expect(accept(id, { name: 'Arno', role: 'AUTHOR' })).rejects.toMatchObject({
    extensions: { code: 'FORBIDDEN' },
  });
  await expect(accept(id, RITA, ' ')).rejects.toMatchObject({ code: 'BAD_INPUT' });
  await expect(accept('softlock_unknown')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await accept(id);
  expect(await softLocks()).toMatchObject([{ id, acceptedBy: 'Rita', reason: 'The story means it.' }]);

  const { npcId } = await plantSoftLock(app, seasonId);
  await expect(approveDraft(app, await lead.approvalId())).rejects.toMatchObject(blocked);
  await accept((await softLocks())[0].id);
  const { locations } = await lead.read('locations { id }');
  for (const place of locations.slice(0, 2)) await lead.edit('Npc', npcId, { locationId: place.id });
  await approveDraft(app, await lead.approvalId());
});

test('one that was released unaccepted, as the first release allowed, holds up no week or hotfix', async () => {
  await app.db.softLock.deleteMany();
  expect(await softLocks()).toMatchObject([{ shipped: true, acceptedBy: null }]);
  await runWeeks(app);
  await lead.hotfix(readPackage(app).lines[0].key, 'Mind the third step; it bites.');
});

test('a new one in the live season blocks the week and the edits, but no hotfix or canon correction', async () => {
  await plantSoftLock(app, seasonId);
  await lead.edit('Npc', readPackage(app).npcs[0].id, { gameKey: 'oar_keeper' });
  await expect(runWeeks(app)).rejects.toMatchObject(blocked);
  await expect(mutate(app, 'publishEdits', 'Package', 'name')).rejects.toMatchObject(blocked);
  await lead.hotfix(readPackage(app).lines[0].key, 'Mind the marzipan step; it bites.');
  const truths = [{ key: 'NO_SWEETS', statement: 'Nobody here makes sweets.', forbids: ['marzipan'] }];
  await mutate(app, `importCanon(content: ${q(q({ truths }))})`, 'CanonChange', 'unchanged');
  expect(q(readPackage(app).lines)).not.toContain('marzipan');
  expect(await softLocks()).toMatchObject([{ shipped: false }]);
  expect(await app.db.proposal.count({ where: { status: 'PASSED' } })).toBe(2);

  await runJob(app, 'stageWeek');
  const [{ id }] = (await lead.held('softLocks { id }')).softLocks;
  for (const release of ['releaseWeek', 'releaseWeek(onSchedule: true)'])
    await expect(mutate(app, release, 'Week', 'id')).rejects.toMatchObject(blocked);
  await accept(id);
  await mutate(app, 'releaseWeek', 'Week', 'id');
  expect(readPackage(app).manifest.week).toBe(2);
});
