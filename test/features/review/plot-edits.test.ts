import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { openTestApp } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { forgeUnplotted, optionsOf } from '../../support/plotted.ts';
import { approveDraft, mutate, q, runJob } from '../../support/world.ts';

let app, seasonId, lead, one, two, three, ann, bob, first, last, bribe;
beforeAll(async () => {
  app = await openTestApp();
  const draft = await forgeUnplotted(app);
  ({ seasonId, lead } = draft);
  [one, two, three] = draft.chapterIds;
  [ann, bob] = draft.npcs.slice(-2);
});
afterAll(() => app.close());

const of = async (identity, type, selection, read = lead.read) =>
  (await read(`entity(identity: ${q(identity)}) { ... on ${type} { ${selection} } }`)).entity;
const optionsIn = async (decision) => (await of(decision, 'Decision', 'options { id outcome { id week } }')).options;
const ids = (options) => options.map(({ id }) => ({ id }));
const goal = (npc, text) => ({ type: 'GOAL', npcId: npc.id, text });
const unsound = (message) => ({ code: 'UNSOUND_EDIT', message: expect.stringMatching(message) });
const importSeason = (content) => mutate(app, `importSeason(content: ${q(content)})`, 'Edited', 'season { id }');

describe('in a draft', () => {
  test('a chapter that was stored without beats has one, which can be edited and not removed', async () => {
    const { truth, beats } = await of(two, 'Chapter', 'truth beats { id text week }');
    expect(beats).toMatchObject([{ text: truth, week: 2 }]);
    await lead.edit('Beat', beats[0].id, { text: 'The mules refuse the towpath.' });
    expect(await of(two, 'Chapter', 'truth beats { text }')).toEqual({
      truth: 'The mules refuse the towpath.',
      beats: [{ text: 'The mules refuse the towpath.' }],
    });
    await expect(lead.remove(beats[0].id)).rejects.toMatchObject(unsound('Nothing would happen in'));
  });

  test('a decision comes with its outcomes, and later beats and options can hang on it', async () => {
    first = await lead.add('Decision', { chapterId: one, question: 'Pay?', options: optionsOf('Pay up', 'Refuse') });
    const [, refuse] = await optionsIn(first);
    expect(refuse.outcome.week).toBe(2);
    const [wait, dig, march] = optionsOf('Wait', 'Dig', 'March');
    const options = [wait, dig, { ...march, dependsOn: [refuse.id] }];
    last = await lead.add('Decision', { chapterId: three, question: 'What now?', options });
    bribe = await lead.add('Beat', {
      ...{ chapterId: two, text: 'A purse is left on the lock beam.', npcIds: [ann.id] },
      ...{ dependsOn: [refuse.id], causeIds: [refuse.outcome.id] },
      effects: [goal(ann, 'Find who left the purse'), { type: 'THING', npcId: ann.id, text: 'Oilskin Purse' }],
    });
    expect(await of(bribe, 'Beat', 'week happened dependsOn { code } effects { summary }')).toEqual({
      ...{ week: 2, happened: false, dependsOn: [{ code: '1b' }] },
      effects: [
        { summary: `${ann.name} has a new goal: Find who left the purse` },
        { summary: `${ann.name} gets Oilskin Purse` },
      ],
    });
  });

  test('an edit that leaves the outline unsound is refused with its cause, and changes nothing', async () => {
    const before = await lead.read('yaml');
    const [[pay, refuse], [wait, dig, march]] = [await optionsIn(first), await optionsIn(last)];
    for (const [message, type, identity, changes] of [
      ['pays off "the pole", which no chapter plants', 'Chapter', three, { paysOff: ['the pole'] }],
      ['"Run" has no outcome', 'Decision', first, { options: [...ids([pay, refuse]), { text: 'Run' }] }],
      ['fewer than two options if players choose "Pay up"', 'Decision', last, { options: ids([wait, march]) }],
      ['not settled until week 5', 'Beat', bribe, { dependsOn: [dig.id] }],
      ['comes before its cause', 'Beat', bribe, { causeIds: [wait.outcome.id] }],
      ['without the new mood', 'Beat', bribe, { effects: [{ type: 'MOOD', npcId: ann.id }] }],
      ['is private', 'Beat', bribe, { private: true }],
      ['comes in week 2 and depends on "Pay\\?"', 'Decision', first, { chapterId: two }],
    ])
      await expect(lead.edit(type, identity, changes), message).rejects.toMatchObject(unsound(message));
    await expect(lead.edit('Beat', bribe, { causeIds: ['nothing'] })).rejects.toThrow('cannot be a cause');
    await expect(lead.edit('Decision', first, { options: [{ id: 'x' }] })).rejects.toThrow('has no option x');
    await expect(lead.remove(pay.outcome.id)).rejects.toThrow('comes and goes with its option');
    expect(await lead.read('yaml')).toEqual(before);
  });

  test('a chapter moves with its beats, and the outcomes of the decision before it', async () => {
    await lead.edit('Chapter', two, { opensInWeek: 1 });
    expect((await of(bribe, 'Beat', 'week')).week).toBe(1);
    expect((await optionsIn(first)).map(({ outcome }) => outcome.week)).toEqual([1, 1]);
  });

  test('a beat may speak of a secret from the week of its reveal, and cannot then be moved before it', async () => {
    const text = 'Odile Marrash owns that she is the Night Painter.';
    await expect(lead.add('Beat', { chapterId: two, text })).rejects.toThrow('SECRET_TERM');
    await lead.add('Beat', { chapterId: three, text });
    await expect(lead.edit('Chapter', three, { opensInWeek: 3 })).rejects.toThrow('SECRET_TERM');
  });

  test("the first week's effects are applied as they are edited", async () => {
    const beat = await lead.add('Beat', { chapterId: one, text: 'A rope parts.', effects: [goal(bob, 'Splice it')] });
    expect(await of(bob.id, 'Npc', 'goal beat { id }')).toEqual({ goal: 'Splice it', beat: { id: beat } });
    await lead.edit('Beat', beat, { effects: [goal(bob, 'Buy a new rope')] });
    expect(await of(bob.id, 'Npc', 'goal beat { id }')).toEqual({ goal: 'Buy a new rope', beat: { id: beat } });
    await lead.remove(beat);
    expect(await of(bob.id, 'Npc', 'goal beat { id }')).toEqual({ goal: 'Buy a new rope', beat: null });
  });

  test('a lock and a coming beat cannot hold the same field, whichever is first', async () => {
    await expect(lead.lock(ann.id, 'goal')).rejects.toThrow('"A purse is left on the lock beam" sets what is locked');
    await lead.lock(ann.id, 'role');
    const effects = [{ type: 'ROLE', npcId: ann.id, text: 'Bailiff' }];
    await expect(lead.edit('Beat', bribe, { effects })).rejects.toMatchObject(unsound('unlock it first'));
  });

  test('someone whom a beat needs is removed only with a successor, who takes their part', async () => {
    const { id: locationId } = (await of(ann.id, 'Npc', 'location { id }')).location;
    const sheet = { role: 'Eel catcher', personality: 'Slow.', voice: 'Low.', goal: 'Mend the traps', locationId };
    const npcId = await lead.add('Npc', { ...sheet, name: 'Quimby Zarl' }, { greeting: 'Mind the eels.' });
    const effects = [
      { type: 'FEELING', npcId, targetId: bob.id, tension: 90 },
      { type: 'MOOD', npcId, mood: 'angry' },
    ];
    const beat = await lead.add('Beat', { chapterId: three, text: 'Quimby Zarl shouts.', npcIds: [npcId], effects });
    await expect(lead.remove(npcId)).rejects.toThrow('The beat "Quimby Zarl shouts." still refers');
    await lead.remove(npcId, bob.id);
    expect(await of(beat, 'Beat', 'text npcs { id } effects { summary }')).toEqual({
      ...{ text: `${bob.name} shouts.`, npcs: [{ id: bob.id }] },
      effects: [{ summary: `${bob.name} is angry` }],
    });
  });

  test('a season file holds the whole outline, and its edits are held to the same rules', async () => {
    const { yaml } = await lead.read('yaml');
    await importSeason(yaml);
    expect(await lead.read('yaml')).toEqual({ yaml });
    const file = parse(yaml);
    await expect(
      importSeason(stringify({ ...file, beats: { ...file.beats, [bribe]: { ...file.beats[bribe], week: 0 } } })),
    ).rejects.toThrow('comes before its chapter opens');

    const copy = editorOf(app, (await importSeason(stringify({ ...file, season: 'copy' }))).season.id);
    const copied = parse((await copy.read('yaml')).yaml);
    expect([copied.beats, copied.decisions]).toEqual([file.beats, file.decisions]);
    await copy.edit('Chapter', one, { plants: ['the pole'] });
    await copy.edit('Chapter', three, { paysOff: ['The pole'] });
    await copy.remove(one);
    const left = await copy.read(
      'decisions { options { text } } beats { id } items { name } chapters { paysOff { name } } outline { faults { message } }',
    );
    expect(left).toMatchObject({
      decisions: [{ options: [{ text: 'Wait' }, { text: 'Dig' }] }],
      chapters: [{ paysOff: [] }, { paysOff: [] }],
      outline: { faults: [] },
    });
    expect(left.beats).not.toContainEqual({ id: bribe });
    expect(left.items).not.toContainEqual({ name: 'Oilskin Purse' });
  });
});

describe('in the live season', () => {
  beforeAll(async () => {
    await lead.confirmStale();
    await approveDraft(app, await lead.approvalId());
  });

  test('what players have had stays, and only its words can change', async () => {
    const [pay, refuse] = await optionsIn(first);
    const [opening] = (await of(one, 'Chapter', 'beats { id }')).beats;
    const options = [{ id: pay.id }, ...optionsOf('Run')];
    await expect(lead.edit('Decision', first, { options })).rejects.toMatchObject(unsound('voted for "Refuse"'));
    await expect(lead.remove(first)).rejects.toMatchObject(unsound('have been asked'));
    const effects = [goal(bob, 'Sell the barge')];
    await expect(lead.edit('Beat', opening.id, { effects })).rejects.toMatchObject(unsound('has happened, in week 0'));
    await expect(lead.add('Beat', { chapterId: one, text: 'Rain.' })).rejects.toMatchObject(
      unsound('Week 0 has been published'),
    );
    await lead.edit('Decision', first, { options: [{ id: pay.id, text: 'Pay the fine' }, { id: refuse.id }] });
    expect(ids(await optionsIn(first))).toEqual(ids([pay, refuse]));
  });

  test("an author's new option waits to be passed, and then has its outcome", async () => {
    const author = editorOf(app, seasonId, { name: 'Al', role: 'AUTHOR' });
    const options = [...ids(await optionsIn(first)), ...optionsOf('Appeal')];
    const { proposal } = await author.edit('Decision', first, { options });
    expect(await optionsIn(first)).toHaveLength(2);
    await mutate(app, `passProposal(id: ${q(proposal.id)})`, 'Proposal', 'status');
    expect((await optionsIn(first)).map(({ outcome }) => outcome.week)).toEqual([1, 1, 1]);
  });

  test("an effect that is edited in a held week is applied, and one taken out gives back last week's value", async () => {
    await runJob(app, 'stageWeek');
    const [step] = (await of(two, 'Chapter', 'beats { id }', lead.held)).beats;
    const homeIn = async (read) => (await of(bob.id, 'Npc', 'location { id }', read)).location.id;
    const home = await homeIn(lead.read);
    const away = (await lead.read('locations { id }')).locations.find(({ id }) => id !== home).id;
    await lead.edit('Beat', step.id, { effects: [{ type: 'HOME', npcId: bob.id, targetId: away }] });
    expect([await homeIn(lead.read), await homeIn(lead.held)]).toEqual([home, away]);
    await lead.edit('Beat', step.id, { effects: [] }, { inHeldWeek: true });
    expect(await homeIn(lead.held)).toBe(home);
  });
});
