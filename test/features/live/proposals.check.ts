import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { setAsideInherited } from '../../../src/features/live/take-out-edit.ts';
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
  SMALL,
  TALKATIVE,
} from '../../support/world.ts';

const BEA = { name: 'Bea', role: 'AUTHOR' };
const REX = { name: 'Rex', role: 'REVIEWER' };

let app;
let seasonId;
let lead;
let author;
let npcs;
let vassals;
let draftFile;
beforeAll(async () => {
  app = await openTestApp();
  await importExample(app);
  const draft = await forgeDraft(
    app,
    { reveals: {}, weeks: 12, counts: { ...SMALL, vassalsPerClass: 2 } },
    1,
    TALKATIVE,
  );
  ({ seasonId } = draft);
  [lead, author] = [editorOf(app, seasonId), editorOf(app, seasonId, BEA)];
  ({ npcs, vassals, yaml: draftFile } = await lead.read('yaml npcs { id } vassals { id name }'));
  await approveDraft(app, draft.approvalId);
});
afterAll(() => app.close());

const shipped = () => JSON.stringify(readPackage(app));
/** An edit that ships, and makes nothing stale. */
const rewrite = async (editor, at, description, more?) =>
  (await editor.edit('Vassal', vassals[at].id, { description }, more)).proposal;
const pass = ({ id }, caller = REX) =>
  mutate(app, `passProposal(id: ${q(id)})`, 'Proposal', 'status decidedBy', caller);
const withdraw = ({ id }, caller = REX) => mutate(app, `withdrawProposal(id: ${q(id)})`, 'Proposal', 'status', caller);
const send = ({ id }) =>
  mutate(app, `sendProposal(id: ${q(id)})`, 'Package', 'correction { kind by } proposals { id status }', REX);
const publish = (more = '') => mutate(app, `publishEdits${more}`, 'Package', 'name');
const release = (more = '') => mutate(app, `releaseWeek${more}`, 'Week', 'id');
const waiting = async (selection = 'id') =>
  (await app.query(`{ proposals { nodes { ${selection} } } }`)).proposals.nodes;
const pending = async () => (await lead.read('pendingEdits { changes { label } }')).pendingEdits.changes;
const everyday = () => readPackage(app).lines.filter(({ questKey }) => !questKey);
const importing = (content, more = '', caller?) =>
  mutate(app, `importSeason(content: ${q(content)} ${more})`, 'Edited', 'proposal { id status }', caller);
const refused = (act, code) => expect(act).rejects.toMatchObject({ code });

describe('an edit that was begun on the draft', () => {
  test('is refused once the season is live, and one that does not say is only proposed', async () => {
    await refused(rewrite(lead, 9, 'Half writ', { madeFor: 'DRAFT' }), 'STATE_CHANGED');
    const unsaid = await rewrite(lead, 9, 'Half writ', { madeFor: undefined });
    expect(unsaid.status).toBe('PROPOSED');
    await refused(publish(), 'NOTHING_TO_PUBLISH');
    await withdraw(unsaid);
  });

  test('is refused as a file too, unless it is said to be for the live season', async () => {
    const file = parse(draftFile);
    file.vassals[vassals[9].id].description = 'Half writ';
    await refused(importing(stringify(file)), 'STATE_CHANGED');
    const { proposal } = await importing(stringify(file), 'forLive: true', BEA);
    expect(proposal.status).toBe('PROPOSED');
    await withdraw(proposal, BEA);
    expect(await waiting()).toEqual([]);
  });
});

test("an author's edit rides on no release until it is passed", async () => {
  const proposal = await rewrite(author, 9, 'Half writ');
  await runWeeks(app);
  await lead.hotfix(everyday()[0].key, 'I saw a purple heron on the weir today.');
  await rewrite(lead, 8, 'Weigher of eels');
  await publish();
  const canon = 'truths: [{ key: TRUTH_HERONS, statement: Every heron is grey., forbids: [purple heron] }]';
  await mutate(app, `importCanon(content: ${q(canon)})`, 'CanonChange', 'unchanged', BEA);
  await lead.rollBack(0);
  const { packages } = await app.query(`{ packages { nodes { vassals { description }
    correction { kind toWeek by diff { changes { fields { after } } } } } } }`);
  expect(JSON.stringify(packages)).not.toContain('Half writ');
  const changed = (after) => ({ changes: [{ fields: [{ after }] }] });
  expect(packages.nodes.map(({ correction }) => correction)).toMatchObject([
    { kind: 'ROLLBACK', toWeek: 0, by: 'tester' },
    { kind: 'CANON', by: 'Bea' },
    { kind: 'EDITS', diff: changed('Weigher of eels') },
    { kind: 'HOTFIX', diff: changed('I saw a purple heron on the weir today.') },
    null,
    null,
  ]);

  await expect(pass(proposal, BEA)).rejects.toThrow(/may not|cannot/i);
  expect(await pass(proposal)).toEqual({ status: 'PASSED', decidedBy: 'Rex' });
  await refused(withdraw(proposal, BEA), 'FORBIDDEN');
  await runWeeks(app);
  expect(shipped()).toContain('Half writ');
  await refused(withdraw(proposal), 'ALREADY_DECIDED');
});

test('one edit is sent or withdrawn alone, and a later one to the same field leaves no trace of the earlier', async () => {
  const [first, second] = [await rewrite(lead, 7, 'First thought'), await rewrite(lead, 7, 'Second thought')];
  const [other, urgent] = [await rewrite(lead, 6, 'Can wait'), await rewrite(author, 5, 'Cannot wait')];
  expect(await send(urgent)).toEqual({
    correction: { kind: 'EDITS', by: 'Rex' },
    proposals: [{ id: urgent.id, status: 'SENT' }],
  });
  expect(shipped()).toContain('Cannot wait');
  expect(shipped()).not.toMatch(/thought"|Can wait/);
  await withdraw(first);
  await withdraw(second);
  expect(await pending()).toEqual([{ label: vassals[6].name }]);
  await send(other);
  expect([await pending(), await waiting()]).toEqual([[], []]);
});

test('a hotfix replaces a passed edit of its line, and an author their own proposal', async () => {
  const [{ key }] = everyday();
  await lead.edit('Line', key, { text: 'The towpath wants gravel again.' });
  await lead.hotfix(key, 'The towpath has had its gravel.');
  await rewrite(author, 5, 'Rough');
  const polished = await rewrite(author, 5, 'Polished');
  expect(await waiting()).toEqual([{ id: polished.id }]);

  await rewrite(lead, 5, 'Overruled');
  expect((await waiting('outdated'))[1].outdated).toContain('has changed since');
  await refused(pass(polished), 'STALE_VERSION');
  for (const proposal of await waiting()) await withdraw(proposal);
  expect(await pending()).toEqual([]);
});

test('a proposal is passed with the names of the day, and an addition waits for what it needs', async () => {
  const [{ key }] = everyday();
  const { locations } = await lead.read('locations { id }');
  const sheet = { role: 'Ferryman', personality: 'Patient.', voice: 'Slow.', goal: 'Keep the ferry afloat' };
  const fields = { name: 'Wick Sallow', ...sheet, locationId: locations[0].id };
  const wick = await author.add('Npc', fields, { greeting: 'Step aboard, and mind the bucket.' });
  expect(await lead.versionOf(wick)).toBe('gone');
  const [addition] = await waiting('id diff { changes { fields { field after } } }');
  expect(addition.diff.changes.flatMap(({ fields }) => fields)).toContainEqual({ field: 'voice', after: 'Slow.' });
  await pass(addition);
  const { proposal: mention } = await author.edit('Line', key, { text: 'Ask Wick Sallow about the bucket.' });
  const { proposal: rename } = await lead.edit('Npc', wick, { name: 'Wick Tench' });
  await pass(mention);
  expect((await lead.read('lines { text }')).lines).toContainEqual({ text: 'Ask Wick Tench about the bucket.' });

  await refused(send(rename), 'DEPENDS_ON_EDIT');
  await refused(withdraw(addition), 'DEPENDS_ON_EDIT');
  await withdraw(rename);
  await publish();
  expect(shipped()).toContain('Ask Wick Sallow about the bucket.');

  const { proposal: removal } = await author.remove(wick);
  await runJob(app, 'stageWeek');
  await pass(removal);
  expect(await lead.versionOf(wick, true)).toBe('gone');
  await withdraw(removal);
  await release();
  expect(readPackage(app).npcs.map(({ id }) => id)).toContain(wick);
});

test('a held week takes only passed edits, and gets its own words back when one is withdrawn', async () => {
  const early = await rewrite(lead, 4, 'Passed before');
  await runJob(app, 'stageWeek');
  const {
    id: weekId,
    story,
    selections,
  } = await lead.held('id story { identity } selections(chosen: true) { npc { id goal } }');
  const [{ npc }] = selections;
  await withdraw((await lead.edit('Npc', npc.id, { goal: 'Do as the lead says' })).proposal);
  await withdraw(early);
  const news = { transitionNarrative: 'Notes to self, to be finished.' };
  const { proposal } = await author.edit('Story', story.identity, news, { inHeldWeek: true, weekId });
  await refused(send(proposal), 'WEEK_HELD');
  const passed = await rewrite(author, 3, 'For this week', { inHeldWeek: true });
  await pass(passed);
  const file = parse((await lead.held('yaml')).yaml);
  file.vassals[vassals[2].id].description = 'From the held file';
  await importing(stringify(file));
  expect(await pending()).toEqual([]);

  await release();
  expect(shipped()).not.toMatch(/Notes to self|Passed before/);
  expect(shipped()).toMatch(/From the held file.*For this week/);
  expect(readPackage(app).npcs).toContainEqual(expect.objectContaining(npc));
  await runJob(app, 'stageWeek');
  await refused(rewrite(lead, 3, 'Too late', { inHeldWeek: true, weekId }), 'STATE_CHANGED');
  const lapsing = await rewrite(author, 3, 'Never mind', { inHeldWeek: true });
  await mutate(app, 'discardWeek', 'Week', 'id');
  await refused(pass(lapsing), 'STATE_CHANGED');
  const { proposals } = await app.query('{ proposals(all: true, first: 1) { nodes { status } } }');
  expect(proposals.nodes).toEqual([{ status: 'LAPSED' }]);
  await send(proposal);
  expect(readPackage(app).transitionNarrative).toBe(news.transitionNarrative);
});

test('edits that the first release left waiting are set aside one an entity, and can each be decided alone', async () => {
  const file = parse((await lead.read('yaml')).yaml);
  for (const index of [4, 5]) file.npcs[npcs[index].id].voice = `Left waiting, ${index} words at a time.`;
  await importing(stringify(file));
  await app.db.proposal.updateMany({ where: { status: 'PASSED' }, data: { status: 'PROPOSED', inherited: true } });
  await setAsideInherited(app, 'schedule');
  expect(await pending()).toEqual([]);

  const { proposals } = await app.query('{ proposals(first: 2) { nodes { id diff { changes { identity } } } } }');
  const changed = proposals.nodes.map(({ diff }) => diff.changes.map(({ identity }) => identity));
  expect(changed.toSorted()).toEqual([[npcs[4].id], [npcs[5].id]].toSorted());
  await pass(proposals.nodes[0]);
  expect(await pending()).toHaveLength(1);
  for (const one of proposals.nodes) await withdraw(one);
});

test('an edit whose words the held week repeats is withdrawn only once that week is discarded', async () => {
  const { proposal } = await lead.edit('Npc', npcs[9].id, { goal: 'Breed racing eels' });
  await runJob(app, 'stageWeek');
  const { key } = (await lead.held('lines { key quest { key } }')).lines.find(({ quest }) => !quest);
  await lead.edit('Line', key, { text: 'They say someone means to breed racing eels.' }, { inHeldWeek: true });
  await refused(withdraw(proposal), 'WEEK_HELD');
  await mutate(app, 'discardWeek', 'Week', 'id');
  await withdraw(proposal);
  expect(await pending()).toEqual([]);
});

test("an edit to this week's news never becomes the held week's, nor comes back once it is withdrawn", async () => {
  const { identity, week, transitionNarrative } = (await lead.read('story { identity week transitionNarrative }'))
    .story;
  const reword = async (text) => (await lead.edit('Story', identity, { transitionNarrative: text })).proposal;
  const before = await reword('Said before the week was built.');
  await runJob(app, 'stageWeek');
  const own = await lead.held('story { transitionNarrative }');
  const after = await reword('Said after the week was built.');
  expect(await lead.held('story { transitionNarrative }')).toEqual(own);
  await withdraw(after);
  await withdraw(before);
  await release();
  expect(readPackage(app)).toMatchObject(own.story);
  await lead.rollBack(week);
  expect(readPackage(app)).toMatchObject({ transitionNarrative });
});

describe('an edit that the next week cannot carry', () => {
  const record = async ({ id }) =>
    (
      await app.query('{ proposals(all: true) { nodes { id status overtaken notInNextWeek package { week } } } }')
    ).proposals.nodes.find((one) => one.id === id);
  const effect = async (field) =>
    (await app.query(`{ effect: ${field} { passed { id } overtaken { proposal { id } reason } } }`)).effect;

  test("is one to this week's news: it is warned of, recorded as never sent, and not brought back by a rollback", async () => {
    const { identity, week, transitionNarrative } = (await lead.read('story { identity week transitionNarrative }'))
      .story;
    const reason = `Week ${week + 1} has news of its own`;
    const draft = (await lead.edit('Story', identity, { transitionNarrative: 'The mill is for let.' })).proposal;
    const { proposal } = await author.edit('Story', identity, { transitionNarrative: 'The mill is for sale.' });
    expect(await record(proposal)).toMatchObject({ status: 'PROPOSED', notInNextWeek: reason });
    await pass(proposal);
    const carried = await rewrite(lead, 9, 'Counter of sacks');
    expect(await record(carried)).toMatchObject({ notInNextWeek: null });
    expect(await effect('runEffect')).toEqual({
      passed: [{ id: carried.id }],
      overtaken: [{ proposal: { id: proposal.id }, reason }],
    });
    expect((await effect('publishEffect')).overtaken).toEqual([]);

    await runWeeks(app);
    expect(shipped()).not.toContain('The mill is for');
    expect(await record(proposal)).toMatchObject({ status: 'OVERTAKEN', overtaken: reason, package: null });
    expect(await record(draft)).toMatchObject({ status: 'REPLACED', package: null });
    expect(await record(carried)).toMatchObject({ status: 'SENT', overtaken: null, package: { week: week + 1 } });
    await refused(send(proposal), 'ALREADY_DECIDED');
    await lead.rollBack(week);
    expect(readPackage(app)).toMatchObject({ transitionNarrative });
  });

  test('is one to a line that the held week replaced, unless it is sent at once', async () => {
    await runJob(app, 'stageWeek');
    const kept = new Set((await lead.held('lines { key }')).lines.map(({ key }) => key));
    const [lost, sent, inFile] = everyday().filter(({ key }) => !kept.has(key));
    const reword = async ({ key }, text) => (await author.edit('Line', key, { text })).proposal;
    const [late, urgent] = [await reword(lost, 'The eels are late.'), await reword(sent, 'The weir is open.')];
    const warned = expect.stringMatching(/^Week \d+ no longer has ".*eels are late/);
    expect(await record(late)).toMatchObject({ notInNextWeek: warned });
    await pass(late);
    expect(await record(late)).toMatchObject({ notInNextWeek: warned });
    await send(urgent);
    expect(shipped()).toContain('The weir is open.');
    const file = parse((await lead.read('yaml')).yaml);
    file.vassals[vassals[9].id].description = 'Mender of nets';
    file.lines[inFile.key].text = 'The nets are dry.';
    const { proposal: mixed } = await importing(stringify(file));
    expect((await effect('releaseEffect')).overtaken.map(({ proposal }) => proposal.id)).toEqual([late.id, mixed.id]);

    await release();
    expect(shipped()).not.toMatch(/eels are late|nets are dry/);
    expect(shipped()).toContain('Mender of nets');
    expect(await record(late)).toMatchObject({ status: 'OVERTAKEN', overtaken: warned, package: null });
    expect(await record(urgent)).toMatchObject({ status: 'SENT', overtaken: null });
    expect(await record(mixed)).toMatchObject({ status: 'SENT', overtaken: expect.stringContaining('nets are dry') });
    const { proposals } = await app.query('{ proposals(overtaken: true, first: 2) { nodes { id } } }');
    expect(proposals.nodes).toEqual([{ id: mixed.id }, { id: late.id }]);
  });
});

test("an author's translations and levels are proposals too", async () => {
  const [{ id: lineId }] = everyday();
  const translate = (editor, text) => {
    const file = { name: 'de.csv', content: `line_id,translation\n${lineId},${text}` };
    return editor.call('importTranslations', { locale: 'de', file }, 'TranslationImport');
  };
  await translate(author, 'Guten Tag');
  const levels = [{ name: 'cave.txt', content: '--------\n--*---!-\nXXXX-XXX' }];
  const legend = 'solid: [X]\nenemies: "!"\nrewards: "*"';
  await mutate(app, `importLevels(${args({ levels, legend })})`, 'ExampleLevels', 'imported', BEA);
  await refused(publish(), 'NOTHING_TO_PUBLISH');
  const [caves, german] = await waiting('id kind diff { changes { fields { field after } } }');
  expect(german.diff.changes).toEqual([{ fields: [{ field: 'translation.de', after: 'Guten Tag' }] }]);

  const imported = async () => (await app.query('{ exampleLevels { imported } }')).exampleLevels.imported;
  await pass(caves);
  expect(await imported()).toBe(true);
  await withdraw(caves);
  expect(await imported()).toBe(false);
  await send(german);
  await translate(lead, 'Tach');
  await withdraw((await waiting())[0]);
  await refused(publish(), 'NOTHING_TO_PUBLISH');
  const file = join(app.settings.packagesDir, readPackage(app).folder, 'strings.de.json');
  expect(JSON.parse(readFileSync(file, 'utf8')).strings).toEqual([{ id: lineId, text: 'Guten Tag' }]);
});

describe('an effect', () => {
  const DIFF = 'diff { changes { identity kind fields { field after } } }';
  const effect = async (field, more = '') =>
    (await app.query(`{ effect: ${field} { basis ${DIFF} passed { id } leftOut { id } ${more} } }`)).effect;
  const lastDiff = async () => (await app.query(`{ package { correction { ${DIFF} } } }`)).package.correction.diff;

  test('of publishing is what then ships, and holds only while nothing else is passed', async () => {
    const [own, proposed] = [await rewrite(lead, 9, 'Seen'), await rewrite(author, 8, 'Unseen')];
    const seen = await effect('publishEffect', 'changedFiles');
    expect(seen).toMatchObject({
      passed: [{ id: own.id }],
      leftOut: [{ id: proposed.id }],
      changedFiles: ['season.json'],
    });
    await pass(proposed);
    await refused(publish(`(basis: ${q(seen.basis)})`), 'STALE_VERSION');
    const { basis, diff } = await effect('publishEffect');
    await publish(`(basis: ${q(basis)})`);
    expect(await lastDiff()).toEqual(diff);
  });

  test('of a run is for one week, also if another is made while the job waits', async () => {
    const { basis, week } = await effect('runEffect', 'week');
    const run = (field) => runJob(app, `${field}(basis: ${q(basis)})`);
    await Promise.allSettled([run('runWeek'), runJob(app, `runWeek(count: 2, basis: ${q(basis)})`)]);
    expect([week, week + 1]).toContain(readPackage(app).manifest.week);
    await refused(run('runWeek'), 'STALE_VERSION');
    await refused(run('stageWeek'), 'STALE_VERSION');
  });

  test('of a release is stale after an edit to the week', async () => {
    await runJob(app, 'stageWeek');
    const { basis } = await effect('releaseEffect');
    await rewrite(lead, 9, 'Slipped in');
    await refused(release(`(basis: ${q(basis)})`), 'STALE_VERSION');
    await refused(release(`(basis: ${q(basis)}, onSchedule: true)`), 'STALE_VERSION');
    await release(`(basis: ${q((await effect('releaseEffect')).basis)})`);
  });

  test('of a rollback names the held week, and keeps the corrected news and line of the undone week', async () => {
    const { week } = readPackage(app).manifest;
    const { story, lines } = await lead.read('story { identity } lines { key quest { key } provenance { week } }');
    const { key } = lines.find(({ quest, provenance }) => !quest && provenance.week === week);
    await lead.hotfix(key, 'Mind the third lock; it bites.');
    await lead.edit('Story', story.identity, { transitionNarrative: 'The fair is put off until the river drops.' });
    await publish();
    const stale = await effect(`rollbackEffect(toWeek: ${week - 1})`);
    await runJob(app, 'stageWeek');
    const rollBack = ({ basis }) => mutate(app, `rollBack(toWeek: ${week - 1}, basis: ${q(basis)})`, 'Package', 'name');
    await refused(rollBack(stale), 'STALE_VERSION');

    const seen = await effect(`rollbackEffect(toWeek: ${week - 1})`, 'discards { number }');
    expect(seen.discards).toEqual({ number: week + 1 });
    await rollBack(seen);
    expect(await lastDiff()).toEqual(seen.diff);
    expect(shipped()).toContain('Mind the third lock; it bites.');
    expect(readPackage(app).transitionNarrative).toBe('The fair is put off until the river drops.');
    expect(packageFaults(app)).toEqual([]);
  });
});
