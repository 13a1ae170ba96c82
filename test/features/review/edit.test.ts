import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { inProcess } from '../../../src/api/in-process.ts';
import { announceAnnotation } from '../../../src/features/snapshots/annotated.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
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

let app;
let lead;
beforeAll(async () => {
  app = await openTestApp();
  await importExample(app);
  lead = editorOf(app, (await forgeDraft(app)).seasonId);
});
afterAll(() => app.close());

const cast = async () =>
  (await lead.read('npcs { id name goal version quests { key } lines { key text quest { key } } location { id } }'))
    .npcs;
const yaml = async () => (await lead.read('yaml')).yaml;
const importSeason = (content) => mutate(app, `importSeason(content: ${q(content)})`, 'Edited', 'season { id }');
const lastChanges = async () =>
  (await lead.read('approval { diff { changes { label kind fields { field after } } } }')).approval.diff.changes;

describe('in a draft', () => {
  test('an edit is the next revision, and voids the approval that was pending', async () => {
    const pending = await lead.approvalId();
    const npc = (await cast()).at(-1);
    await lead.edit('Npc', npc.id, { goal: '  Buy back the red barge ' });
    expect(await lastChanges()).toEqual([
      { label: npc.name, kind: 'CHANGED', fields: [{ field: 'goal', after: 'Buy back the red barge' }] },
    ]);
    await expect(approveDraft(app, pending)).rejects.toThrow('has been changed since');
  });

  test.each([
    ['FORBIDDEN_PHRASE', { goal: 'Find the Tenth-Lock' }],
    ['SECRET_TERM', { voice: 'Whispers about the night painter.' }],
    ['OUTSIDE_PROFILE', { mood: 'ecstatic' }],
    ['BROKEN_REFERENCE', { locationId: 'nowhere' }],
    ['DUPLICATE_NAME', { name: 'Benno Tarvick' }],
    ['no secret of the canon', { hidden: { truthKey: 'truth_the_gauges', goal: 'Flee' } }],
    ['Correct name', { name: ' ' }],
    ['Correct role', { role: null }],
  ])('an edit refused as %s changes nothing', async (cause, changes) => {
    const before = await lead.approvalId();
    await expect(lead.edit('Npc', (await cast()).at(-1).id, changes)).rejects.toThrow(cause);
    expect(await lead.approvalId()).toBe(before);
  });

  test('of two people who edit one character at once, one is told, and an edit to another goes through', async () => {
    const [other, npc] = (await cast()).slice(-2);
    const results = await Promise.allSettled([
      lead.edit('Npc', npc.id, { goal: 'Mend the sluice' }, { version: npc.version }),
      lead.edit('Npc', npc.id, { goal: 'Sell the sluice' }, { version: npc.version }),
      lead.edit('Npc', other.id, { goal: 'Paint the sluice' }, { version: other.version }),
    ]);
    expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['STALE_VERSION']);
    const won = results[0].status === 'fulfilled' ? 'Mend the sluice' : 'Sell the sluice';
    expect((await cast()).slice(-2).map(({ goal }) => goal)).toEqual(['Paint the sluice', won]);
  });

  test('a new name is carried through all text, and a name that canon holds cannot change', async () => {
    const [odile, benno] = await cast();
    await lead.edit('Line', odile.lines[0].key, { text: "That is Tarvick's rope, and Benno knows it." });
    await lead.edit('Npc', benno.id, { name: 'Jory Pike' });
    expect(stringify({ ...parse(await yaml()), brief: null })).not.toMatch(/Benno|Tarvick/);
    expect((await cast())[0].lines[0].text).toBe("That is Pike's rope, and Jory knows it.");
    await expect(lead.edit('Npc', odile.id, { name: 'Ann Other' })).rejects.toMatchObject({ code: 'NAMED_IN_CANON' });
  });

  test('whoever has a part in the story leaves only with a successor, and leaves no gap', async () => {
    const { locations } = await lead.read('locations { id }');
    const sheet = {
      role: 'Ferryman',
      personality: 'Patient.',
      voice: 'Slow.',
      goal: 'Keep the ferry afloat',
      locationId: locations[0].id,
    };
    const heir = await lead.add(
      'Npc',
      { name: 'Wick Sallow', ...sheet },
      { greeting: 'Step aboard, and mind the bucket.' },
    );
    const giver = (await cast()).findLast(({ quests, name }) => quests.length > 0 && name !== 'Odile Marrash');
    await expect(lead.remove(giver.id)).rejects.toThrow('BROKEN_REFERENCE');
    await lead.remove(giver.id, heir);
    expect(await yaml()).not.toContain(giver.id);
    expect((await cast()).at(-1)).toMatchObject({ id: heir, quests: giver.quests });
    await expect(lead.remove((await cast()).at(-1).lines.find(({ quest }) => !quest).key)).rejects.toThrow(
      'nothing to say',
    );
    expect(await lead.read('approval { gaps { message } }')).toEqual({ approval: { gaps: [] } });
  });

  test('places, vassals, chapters and relationships come and go with the map in one piece', async () => {
    const { locations, vassals, chapters, npcs } = await lead.read(
      'locations { id } vassals { id } chapters { id } npcs { id }',
    );
    const place = { name: 'The Old Pump', kind: 'camp', description: 'A shed that hums.' };
    await expect(lead.add('Location', { ...place, connections: [] })).rejects.toThrow('No road');
    const pump = await lead.add('Location', { ...place, connections: [locations[1].id] });
    await lead.remove(locations[1].id, pump);
    await lead.remove(vassals[0].id);
    await lead.remove(chapters[2].id);
    const tie = { sourceId: npcs.at(-1).id, targetId: npcs[0].id, reason: 'She never pays her fare.' };
    await lead.add('Relationship', tie);
    await expect(lead.add('Relationship', { ...tie, reason: 'Twice over.' })).rejects.toThrow('already have');
    await lead.add('Chapter', {
      title: 'Low Water',
      summary: 'The pump stops.',
      truth: 'The pump has stopped.',
      opensInWeek: 6,
      npcIds: [npcs[0].id, npcs[1].id],
      locationId: pump,
    });
    expect(await lead.read('approval { gaps { message } }')).toEqual({
      approval: { gaps: [{ message: '"Low Water" has no quest.' }] },
    });
    await runJob(app, `completeDraft(approvalId: ${q(await lead.approvalId())})`);
    expect(await lead.read('approval { gaps { message } }')).toEqual({ approval: { gaps: [] } });
  });

  test('a revision of everything spares what is locked', async () => {
    const npc = (await cast())[3];
    await lead.lock(npc.id, 'goal');
    await expect(lead.lock(npc.id, 'colour')).rejects.toThrow('cannot be locked');
    await runJob(app, `requestRevision(${args({ approvalId: await lead.approvalId(), notes: 'Start again.' })})`);
    expect((await lastChanges()).length).toBeGreaterThan(50);
    expect((await cast())[3].goal).toBe(npc.goal);
  });

  test('a comment and a read mark leave the approval standing, and a change makes a thing unread', async () => {
    const [{ id: identity }] = await cast();
    const pending = await lead.approvalId();
    await lead.call('comment', { identity, text: '<b>Too</b> kind?' }, 'Comment');
    await lead.call('markRead', { identity }, 'Marked');
    const marks = async () => (await lead.read(`npc(id: ${q(identity)}) { read comments { text createdBy } }`)).npc;
    expect(await marks()).toEqual({ read: true, comments: [{ text: '<b>Too</b> kind?', createdBy: 'tester' }] });
    expect(await lead.approvalId()).toBe(pending);
    await lead.edit('Npc', identity, { voice: 'Clipped, and never unkind.' });
    expect((await marks()).read).toBe(false);
  });

  test('a read mark for a version that has been replaced is refused', async () => {
    const [{ id: identity, version }] = await cast();
    await lead.edit('Npc', identity, { voice: 'Slow, and seldom kind.' });
    const read = async () => (await lead.read(`npc(id: ${q(identity)}) { read }`)).npc.read;
    await expect(lead.call('markRead', { identity, version }, 'Marked')).rejects.toMatchObject({
      code: 'STALE_VERSION',
    });
    expect(await read()).toBe(false);
    await lead.call('markRead', { identity, version: await lead.versionOf(identity) }, 'Marked');
    expect(await read()).toBe(true);
  });

  test('taking off the lock on the whole leaves those on its fields', async () => {
    const [{ id: identity }] = await cast();
    const after = async (name, field?) =>
      (await lead.call(name, { identity, field }, 'Marked', 'entity { lockedFields }')).entity.lockedFields;
    await after('lock', 'goal');
    expect(await after('lock')).toEqual(['*', 'goal']);
    expect(await after('unlock')).toEqual(['goal']);
    expect(await after('lock', '*')).toEqual(['*', 'goal']);
    expect([await after('unlock', '*'), await after('unlock', '*')]).toEqual([['goal'], ['goal']]);
    expect(await after('unlock')).toEqual([]);
  });

  test('a locked fact, item and lock outlast a revision of everything', async () => {
    const props = () => lead.read('facts { identity label } items { identity label } locks { identity label }');
    const kept = Object.values(await props()).map(([first]) => first);
    for (const { identity } of kept) await lead.lock(identity);
    await runJob(app, `requestRevision(${args({ approvalId: await lead.approvalId(), notes: 'Once more.' })})`);
    expect(Object.values(await props()).flat()).toEqual(expect.arrayContaining(kept));
    for (const { identity } of kept) await lead.call('unlock', { identity }, 'Marked');
  });

  test('an exported file changes only what its editor changed, and a clash is refused', async () => {
    const exported = await yaml();
    const pending = await lead.approvalId();
    await importSeason(exported.replaceAll('\n', '\r\n'));
    expect(await lead.approvalId()).toBe(pending);

    const [, { id }] = await cast();
    await lead.edit('Npc', id, { role: 'Eel catcher' });
    const withField = (field, value) => {
      const file = parse(exported);
      file.npcs[id][field] = value;
      return stringify(file);
    };
    await importSeason(withField('goal', 'Learn to swim\n').replace('format: 1', 'format: "1"'));
    expect(await lead.read(`npc(id: ${q(id)}) { role goal }`)).toEqual({
      npc: { role: 'Eel catcher', goal: 'Learn to swim' },
    });
    await expect(importSeason(withField('role', 'Mayor'))).rejects.toMatchObject({ code: 'STALE_VERSION' });
    const [vassal] = Object.keys(parse(exported).vassals);
    await expect(importSeason(exported.replace(`${vassal}:`, `${id}:`))).rejects.toThrow('Two sections');
    await expect(importSeason(withField('gaol', 'Typo'))).rejects.toThrow(/line \d+: .*gaol is not a known key/);
  });

  test('a refused file names each of its faults, by its line', async () => {
    const file = parse(await yaml());
    const [[firstKey, first], [secondKey, second]] = Object.entries(file.lines);
    const refusalOf = async () => {
      const text = stringify(file, { lineWidth: 0 });
      const { message } = await importSeason(text).catch((error) => error);
      const lines = [...message.matchAll(/line (\d+)/gi)].map(([, line]) => text.split('\n')[line - 1].trim());
      return { message, lines };
    };
    first.text = 'I have met the Night Painter.';
    second.text = 'The Night Painter owes me a drink.';
    const { message, lines } = await refusalOf();
    expect(lines).toEqual([`text: ${first.text}`, `text: ${second.text}`]);
    expect(message).toMatch(new RegExp(`has 2 faults.*lines.${firstKey}.text.*SECRET_TERM.*lines.${secondKey}.text`));

    first.txet = first.text;
    delete first.text;
    second.trigger = 'sneeze';
    expect((await refusalOf()).lines).toEqual([`txet: ${first.txet}`, 'trigger: sneeze']);
  });

  test('what a file rewords still cites its lore', async () => {
    const citing = async () =>
      (await lead.read('locations { id provenance { writer cites { id } } }')).locations.find(
        ({ provenance }) => provenance.cites.length > 0,
      );
    const { id, provenance } = await citing();
    const file = parse(await yaml());
    file.locations[id].description = 'Damp, and proud of it.';
    await importSeason(stringify(file));
    expect(await citing()).toEqual({ id, provenance: { ...provenance, writer: 'PERSON' } });
  });

  test('the file of a rejected draft comes back whole, as a new draft', async () => {
    const exported = await yaml();
    await mutate(app, `reject(approvalId: ${q(await lead.approvalId())})`, 'Approval', 'status');
    await expect(lead.edit('Npc', (await cast())[0].id, { mood: 'calm' })).rejects.toMatchObject({
      code: 'NOT_EDITABLE',
    });
    await expect(importSeason(exported.replace(/theme: .*/, 'theme: The Night Painter'))).rejects.toMatchObject({
      code: 'SECRET_IN_PROMPT',
    });
    lead = editorOf(app, (await importSeason(exported)).season.id);
    const content = (text) => ({ ...parse(text), season: null, basedOn: null });
    expect(content(await yaml())).toEqual(content(exported));
  });
});

describe('in the live season', () => {
  beforeAll(async () => {
    await lead.confirmStale();
    await approveDraft(app, await lead.approvalId());
  });

  test('what players have had cannot be taken back', async () => {
    const [{ id }] = readPackage(app).chapters;
    await expect(lead.remove(id)).rejects.toThrow('Players have had');
    await expect(lead.edit('Chapter', id, { truth: 'Nothing happened.' })).rejects.toMatchObject({
      code: 'TRUTH_IMMUTABLE',
    });
    await expect(mutate(app, 'publishEdits', 'Package', 'name')).rejects.toMatchObject({ code: 'NOTHING_TO_PUBLISH' });
    const [{ key, text }] = readPackage(app).lines;
    await expect(lead.hotfix(key, text)).rejects.toMatchObject({ code: 'NOTHING_TO_PUBLISH' });
  });

  test('an edited file can change no canon, and cannot turn the calendar', async () => {
    const exported = await yaml();
    const importing = (change) => {
      const file = parse(exported);
      change(file);
      return importSeason(stringify(file));
    };
    const { chapters, quests } = readPackage(app);
    await expect(
      importing((file) => Object.assign(file.chapters[chapters[0].id], { truth: 'Nothing happened.' })),
    ).rejects.toMatchObject({ code: 'TRUTH_IMMUTABLE' });
    await expect(importing((file) => Object.assign(file.quests[quests[0].key], { sinceWeek: 9 }))).rejects.toThrow(
      'changes "sinceWeek"',
    );
    await expect(
      importing((file) => Object.assign(file, { story: { other: { ...Object.values(file.story)[0], week: 7 } } })),
    ).rejects.toThrow("the story's id");
  });

  test('a week forces and spares as directed, and leaves a locked goal alone', async () => {
    const npcs = await cast();
    const [spared, locked, forced] = npcs.slice(-3);
    const direct = (npc, to, note?) => mutate(app, `directNpc(${args({ npcId: npc.id, to, note })})`, 'Season', 'id');
    await direct(forced, 'FORCE', 'Give up on the ferry.');
    await direct(spared, 'SPARE');
    await expect(direct(spared, 'FORCE', 'Unmask the Night Painter.')).rejects.toMatchObject({
      code: 'SECRET_IN_PROMPT',
    });
    await lead.lock(locked.id, 'goal');
    await runWeeks(app);
    const why = async ({ id }) =>
      (await lead.read(`npc(id: ${q(id)}) { selections { reason chosen } }`)).npc.selections[0];
    expect([await why(forced), await why(spared), await why(locked)]).toEqual([
      { reason: 'forced', chosen: true },
      { reason: 'spared', chosen: false },
      { reason: 'locked', chosen: false },
    ]);
  });

  test('comments, locks and directions are announced, each to the roles that can read it', async () => {
    async function countHeard(role) {
      const query = 'subscription { annotationChanged { id } }';
      let heard = 0;
      for await (const { data } of inProcess(app, { name: role, role }).subscribe({ query })) {
        if (!data.annotationChanged) break;
        heard++;
      }
      return heard;
    }
    const counts = Promise.all([countHeard('REVIEWER'), countHeard('ANALYST')]);
    const [{ id: identity }] = await cast();
    const { id } = await lead.call('comment', { identity, text: 'Not yet.' }, 'Comment', 'id');
    await mutate(app, `resolveComment(id: ${q(id)})`, 'Comment', 'id');
    await lead.lock(identity, 'voice');
    await lead.call('unlock', { identity, field: 'voice' }, 'Marked');
    await mutate(app, `directNpc(npcId: ${q(identity)}, to: CLEAR)`, 'Season', 'id');
    await lead.call('markRead', { identity }, 'Marked');
    await announceAnnotation(app.events, { seasonId: 'the end', open: true });
    expect(await counts).toEqual([5, 3]);
  });

  test('a rename and a lock reach a week that was staged before them', async () => {
    await runJob(app, 'stageWeek');
    const { diff } = await lead.held('diff { changes { identity type kind } }');
    const doomed = diff.changes.find(({ type, kind }) => type === 'Line' && kind === 'REMOVED').identity;
    await lead.lock(doomed);
    await lead.edit('Npc', (await cast()).at(-1).id, { name: 'Wick Tench' });
    expect((await lead.read('pendingEdits { changes { label } }')).pendingEdits.changes).toContainEqual({
      label: 'Wick Tench',
    });
    await mutate(app, 'releaseWeek', 'Week', 'status');
    expect(JSON.stringify(readPackage(app))).not.toMatch(/Wick Sallow/);
    expect(readPackage(app).lines.map(({ key }) => key)).toContain(doomed);
  });

  test('a file edits a line that the held week has replaced, and a change to that week takes back its pass', async () => {
    await runJob(app, 'stageWeek');
    await mutate(app, 'releaseWeek(onSchedule: true)', 'Week', 'status');
    const { diff } = await lead.held('diff { changes { identity type kind } }');
    const doomed = diff.changes.find(({ type, kind }) => type === 'Line' && kind === 'REMOVED').identity;
    const file = parse(await yaml());
    file.lines[doomed].text = 'The towpath wants gravel again.';
    await importSeason(stringify(file));
    expect(await lead.held('clearedBy')).toEqual({ clearedBy: 'tester' });
    await lead.edit('Npc', (await cast())[2].id, { voice: 'Hoarse from shouting at barges.' });
    expect(await lead.held('clearedBy')).toEqual({ clearedBy: null });
  });

  test('a rollback takes the held week that it discards off the staging channel', async () => {
    await lead.rollBack(1);
    await expect(lead.rollBack(1)).rejects.toMatchObject({ code: 'NOTHING_TO_PUBLISH' });
    expect(await app.db.staging.findMany({ select: { week: true } })).toEqual([{ week: 2 }]);
  });

  test('new canon takes the lines that it contradicts out of the game at once, locked or not', async () => {
    const [{ key }] = readPackage(app).lines.filter(({ questKey }) => !questKey);
    await lead.hotfix(key, 'I saw a purple heron on the weir today.');
    await lead.lock(key);
    const canon = 'truths: [{ key: TRUTH_HERONS, statement: Every heron is grey., forbids: [purple heron] }]';
    const { contradictedLines } = await mutate(
      app,
      `importCanon(content: ${q(canon)})`,
      'CanonChange',
      'contradictedLines { key current }',
    );
    expect(contradictedLines).toEqual([{ key, current: true }]);
    expect(readPackage(app).folder).toBe('Season01_Week02_r4');
    expect(JSON.stringify(readPackage(app))).not.toContain('purple heron');
    expect(packageFaults(app)).toEqual([]);
  });

  test('new canon also takes out a line that only a waiting edit had mended', async () => {
    const [{ key }] = readPackage(app).lines.filter(({ questKey }) => !questKey);
    await lead.hotfix(key, 'There is a green otter under the bridge.');
    await lead.edit('Line', key, { text: 'Something is splashing under the bridge.' });
    const canon = 'truths: [{ key: TRUTH_OTTERS, statement: Every otter is brown., forbids: [green otter] }]';
    await mutate(app, `importCanon(content: ${q(canon)})`, 'CanonChange', 'unchanged');
    expect(JSON.stringify(readPackage(app))).not.toContain('green otter');
  });

  test('a name that a chapter has made canon changes once that truth is superseded, and players get its wording', async () => {
    const { key, statement } = await app.db.truth.findFirstOrThrow({ where: { week: 0 } });
    const { npcs, locations } = await lead.read('npcs { id name } locations { id name }');
    const { id, name } = [...npcs, ...locations].find(
      ({ name }) => name !== 'Odile Marrash' && statement.includes(name),
    );
    const rename = () => lead.edit(id.startsWith('npc') ? 'Npc' : 'Location', id, { name: 'Perrin Vole' });
    await expect(rename()).rejects.toThrow(`The canon names ${name} in ${key}`);

    const reworded = `In truth, ${statement.replaceAll(name, 'Perrin Vole')}`;
    const content = q({ truths: [{ key, statement: reworded }] });
    await mutate(
      app,
      `supersedeTruth(key: ${q(key)}, content: ${q(content)}, reason: "Renamed")`,
      'CanonChange',
      'unchanged',
    );
    expect(readPackage(app).revelations).toContainEqual({ text: reworded, week: 0 });
    await rename();
    await mutate(app, 'publishEdits', 'Package', 'name');
    expect(readPackage(app).revelations).toContainEqual({ text: reworded, week: 0 });
    expect(JSON.stringify(readPackage(app))).not.toContain(name);
  });
});
