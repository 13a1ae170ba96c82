import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isMainPlot, pastBeats, peopleOf } from '../../../src/domain/plot/timeline.ts';
import { loadSeason } from '../../../src/features/snapshots/season.ts';
import { loadWorld } from '../../../src/features/snapshots/snapshots.ts';
import { startTestServer } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { packageFaults, readPackages } from '../../support/packages.ts';
import { liveWorld } from '../../support/story.ts';
import {
  approveDraft,
  forgeDraft,
  importExample,
  mutate,
  q,
  readPackage,
  runJob,
  runWeeks,
  TALKATIVE,
} from '../../support/world.ts';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const hashes = ({ files }) => Object.fromEntries(files.map(({ name, sha256 }) => [name, sha256]));

test("a lead's month: revise, lock, approve, stage, drop, hotfix, roll back, translate and run on", async () => {
  const { app, url } = server;
  await importExample(app);
  const { seasonId, approvalId: first } = await forgeDraft(app, {}, 2, TALKATIVE);
  const lead = editorOf(app, seasonId);
  const tester = { headers: { authorization: `Bearer ${await server.token('TESTER')}` } };
  const staged = async () => {
    const { manifestUrl } = await (await fetch(`${url}/api/staging/version`, tester)).json();
    return (await fetch(`${url}${manifestUrl}`, tester)).json();
  };

  // One character's tone is revised, and a line of theirs that is locked stays.
  const { npc: benno } = await lead.read('npc(name: "Benno Tarvick") { id lines { key text quest { key } } }');
  const locked = benno.lines.find(({ quest }) => !quest);
  await lead.lock(locked.key);
  await runJob(app, `requestRevision(${args({ approvalId: first, notes: 'Gruffer.', items: [benno.id] })})`);
  const { changes } = (await lead.read('approval { diff { changes { identity fields { field } } } }')).approval.diff;
  const his = [benno.id, ...benno.lines.map(({ key }) => key).filter((key) => key !== locked.key)];
  expect(changes.length).toBeGreaterThan(2);
  const { remarks } = await loadWorld(app.db, (await loadSeason(app.db, seasonId)).headId);
  his.push(...remarks.filter(({ speakerId }) => speakerId === benno.id).map(({ key }) => key));
  expect(his).toEqual(expect.arrayContaining(changes.map(({ identity }) => identity)));
  await expect(approveDraft(app, first)).rejects.toMatchObject({ code: 'ALREADY_DECIDED' });
  await lead.call('confirmStaleText', { texts: [{ identity: locked.key }] }, 'Edited');
  const approvalId = await lead.approvalId();

  // Testers play the draft, and approval ships those bytes.
  await mutate(app, `stageDraft(approvalId: ${q(approvalId)})`, 'Approval', 'id');
  expect((await fetch(`${url}/api/staging/version`)).status).toBe(401);
  const tested = await staged();
  expect(readPackages(app)).toEqual([]);
  await approveDraft(app, approvalId);
  expect(hashes(readPackage(app).manifest)).toEqual(hashes(tested));

  // Week 1 is staged, loses one mutation, and is released as the testers had it.
  await runJob(app, 'stageWeek');
  await expect(runWeeks(app)).rejects.toMatchObject({ code: 'WEEK_HELD' });
  const { mutations } = await lead.held(
    'mutations(status: ACCEPTED) { nodes { id pass before { identity ... on Npc { goal } } } }',
  );
  const dropped = mutations.nodes.find(({ pass }) => pass === 'mutation');
  const before = await staged();
  await runJob(app, `dropMutation(mutationId: ${q(dropped.id)})`);
  const after = await staged();
  expect(after.version).toBeGreaterThan(before.version);
  expect(readPackage(app).manifest.week).toBe(0);
  await mutate(app, 'releaseWeek', 'Week', 'status');
  const week1 = readPackage(app);
  expect(hashes(week1.manifest)).toEqual(hashes(after));
  expect(week1.npcs.find(({ id }) => id === dropped.before.identity)).toMatchObject({
    goal: dropped.before.goal,
    changedInWeek: 0,
  });

  // A hotfix ships alone, and another edit waits for the next week.
  const [fixed, waiting] = week1.lines.filter(({ key, questKey }) => !questKey && key !== locked.key);
  await lead.edit('Line', waiting.key, { text: 'The kettle is on, if you can spare a minute.' });
  expect(await lead.hotfix(fixed.key, 'Mind the third lock; it bites.')).toEqual({
    name: 'Season01_Week01_r2',
    version: 3,
  });
  const textOf = (key) => readPackage(app).lines.find((line) => line.key === key)?.text;
  expect([textOf(fixed.key), textOf(waiting.key)]).toEqual(['Mind the third lock; it bites.', waiting.text]);
  await runWeeks(app);
  expect(textOf(waiting.key)).toBe('The kettle is on, if you can spare a minute.');

  // Weeks 2 to 4 are undone. The secret of week 3 and the chapter of week 4 stay told.
  await runWeeks(app, 2);
  const bad = readPackage(app);
  expect(await lead.rollBack(1)).toEqual({ name: 'Season01_Week04_r2', version: 7 });
  const restored = readPackage(app);
  // The main plot's people keep the goals that it has left them with.
  const plotted = pastBeats(await liveWorld(app))
    .filter(isMainPlot)
    .flatMap(peopleOf);
  const goals = ({ npcs }, inPlot) => npcs.filter(({ id }) => plotted.includes(id) === inPlot).map(({ goal }) => goal);
  expect(goals(bad, true)).not.toEqual(goals(week1, true));
  expect(goals(restored, true)).toEqual(goals(bad, true));
  expect(goals(restored, false)).toEqual(goals(week1, false));
  expect(restored).toMatchObject({ chapters: bad.chapters, revelations: bad.revelations });
  expect(restored.npcs.find(({ name }) => name === 'Odile Marrash').faction).toContain('Turnpike');
  // So one of their earlier lines stays out, though a person wrote it.
  expect([plotted.includes(fixed.npcId), textOf(fixed.key)]).toEqual([true, undefined]);

  // Week 1 hinted at that secret, in its news and in a rumour, and neither comes back.
  const { tellings } = (await lead.read('week(number: 1) { narration { tellings { act matter line { key } } } }')).week
    .narration;
  const hints = tellings.filter(({ act, matter }) => act === 'TEASE' && matter === 'SECRET');
  expect(hints.map(({ line }) => line && textOf(line.key))).toEqual([null, undefined]);
  expect(restored.transitionNarrative).toContain('painting them lower');
  expect((await app.query('{ timeline { nodes { week } } }')).timeline.nodes.every(({ week }) => week <= 1)).toBe(true);

  // The API tells the weeks that stand from those that were undone, and a week as built from what players have.
  const NEWS = 'story { transitionNarrative }';
  const { undoneWeeks, week } = await lead.read(
    `undoneWeeks { number undoneBy { version } } week { ${NEWS} latestPackage { ${NEWS} quests { key inPackage } } }`,
  );
  expect(undoneWeeks).toEqual([2, 3, 4].map((number) => ({ number, undoneBy: { version: 7 } })));
  const { points, csv } = (await lead.read('tensionReport { points { tension undone afterRollback } csv }'))
    .tensionReport;
  expect(points.map(({ undone }) => undone)).toEqual([false, false, true, true, true]);
  expect(points.map(({ afterRollback }) => afterRollback)).toEqual([false, false, false, false, true]);
  expect(parse(csv, { columns: true, bom: true })[2]).toMatchObject({
    week: '2',
    undone: 'true',
    after_rollback: 'false',
  });
  expect(week.story.transitionNarrative).toBe(bad.transitionNarrative);
  expect(week.latestPackage.story.transitionNarrative).toBe(restored.transitionNarrative);
  const { quests } = week.latestPackage;
  expect(quests.length).toBeGreaterThan(restored.quests.length);
  expect(quests.flatMap(({ key, inPackage }) => (inPackage ? key : [])).sort()).toEqual(
    restored.quests.map(({ key }) => key).sort(),
  );

  // Two lines are translated in a spreadsheet, and one of them then goes stale.
  const other = restored.lines.find(({ key, questKey }) => !questKey && key !== locked.key);
  const rows = parse((await lead.read('strings(locale: "de") { csv }')).strings.csv, { columns: true, bom: true });
  const german = { [locked.key]: '-Guten Tag, Schleusenwärter.', [other.key]: 'Vorsicht, die dritte Schleuse beißt.' };
  const content = stringify(
    rows.map((row) => ({ ...row, translation: german[row.key] ?? '' })),
    { header: true, delimiter: ';' },
  );
  const translated = await lead.call(
    'importTranslations',
    { locale: 'DE', file: { name: 'de.csv', content } },
    'TranslationImport',
    'imported problems { code }',
  );
  expect(translated).toEqual({ imported: 2, problems: [] });
  const { name } = await lead.hotfix(other.key, 'Mind the fourth lock, which bites harder.');
  const strings = await (await fetch(`${url}/api/content/packages/${name}/strings.de.json`)).json();
  expect(strings.strings.map(({ text }) => text)).toEqual([german[locked.key]]);
  expect((await lead.read('strings(locale: "de", status: STALE) { rows { key } }')).strings.rows).toEqual([
    { key: other.key },
  ]);

  // The next weeks build on the rollback, and never touch the locked line.
  await runWeeks(app, 2);
  const superseded = await staged();
  expect(
    (await lead.read('week(number: 5) { diff { changes { fields { field before } } } }')).week.diff.changes
      .flatMap(({ fields }) => fields)
      .filter(({ field }) => field === 'goal')
      .every(({ before }) => restored.npcs.some(({ goal }) => goal === before)),
  ).toBe(true);
  expect(readPackages(app).map(({ lines }) => lines.find(({ key }) => key === locked.key).text)).toEqual(
    Array(10).fill(locked.text),
  );
  expect(packageFaults(app)).toEqual([]);

  // The bad week is withdrawn, and the log has it all.
  const path = `/api/content/packages/${bad.folder}/npcs.json`;
  expect((await fetch(`${url}${path}`)).status).toBe(200);
  const { urls } = await mutate(
    app,
    `withdrawPackage(version: ${bad.manifest.version}, reason: "Libel")`,
    'Package',
    'urls',
  );
  expect(urls).toContain(path);
  expect([superseded.week, (await staged()).week]).toEqual([4, 6]);
  expect((await fetch(`${url}/api/staging/packages/${superseded.version}/npcs.json`, tester)).status).toBe(404);
  await expect.poll(async () => (await fetch(`${url}${path}`)).status).toBe(404);
  expect(existsSync(join(app.settings.packagesDir, bad.folder))).toBe(false);
  const { auditLog } = await app.query('{ auditLog(action: "approve") { nodes { by outcome } } }');
  expect(auditLog.nodes).toEqual([
    { by: 'tester', outcome: 'DONE' },
    { by: 'tester', outcome: 'ALREADY_DECIDED' },
  ]);
});
