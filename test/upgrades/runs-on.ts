import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { folderReader, readPackage as readAsGame, reconcile } from '../../src/client/node.ts';
import { lineId } from '../../src/domain/story/dialogue.ts';
import { CLAIM } from '../../src/features/publishing/folder-claim.ts';
import { findDifferences } from '../../src/features/publishing/folder-differences.ts';
import { openTestAppIn } from '../support/app.ts';
import { editorOf } from '../support/editing.ts';
import { liveWorld, staleProse } from '../support/story.ts';
import { approveDraft, mutate, q, readPackage, runWeeks } from '../support/world.ts';
import { fixture, readFixture, unpack } from './fixtures.ts';
import { expectSamePast, readAnswers } from './past.ts';

/** The tests that a release's world must pass, in order, however it came to be in the folder that `prepare` gives. */
export function runsOn(release: string, prepare) {
  const { liveId, draftId } = readAnswers(release);
  let app;
  beforeAll(async () => {
    app = await openTestAppIn(await prepare());
  });
  afterAll(() => app.close());

  const season = async (id, selection) => (await app.query(`{ season(id: ${q(id)}) { ${selection} } }`)).season;

  test('the API says of the past what the release said', () => expectSamePast(app, release));

  test('the events that it stored are in the reports', async () => {
    const { npcReport, questReport } = await season(
      liveId,
      'npcReport { seasonPlayers npcs { seasonPlayers } } questReport { quests { taken } }',
    );
    expect(npcReport.seasonPlayers).toBe(12);
    expect(npcReport.npcs.slice(0, 4).map(({ seasonPlayers }) => seasonPlayers)).toEqual([4, 4, 4, 0]);
    const [{ taken }] = await app.db.$queryRaw`
      SELECT count(DISTINCT (player, "questKey"))::int AS taken FROM "PlayerEvent" JOIN "Deed" d ON d.id = "deedId" WHERE type <> 'TALK'`;
    expect(questReport.quests.reduce((sum, quest) => sum + quest.taken, 0)).toBe(taken);
  });

  test('the packages folder has the bytes that the release exported', () => {
    const filesIn = (folder) =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== CLAIM)
        .map(({ parentPath, name }) => join(parentPath, name))
        .sort()
        .map((path) => [path.slice(folder.length), readFileSync(path, 'base64')]);
    expect(filesIn(app.settings.packagesDir)).toEqual(
      filesIn(unpack(release, 'packages', join(app.folder.path, 'then'))),
    );
  });

  // By a clock that is behind the fixture's, its jobs are not due yet.
  const { takenAt } = JSON.parse(
    gunzipSync(readFileSync(fixture(release, 'world.backup')))
      .toString()
      .split('\n', 1)[0],
  );
  test.runIf(Date.now() > Date.parse(takenAt))(
    'a worker finishes the job that was queued and the one that was running',
    async () => {
      const left = () =>
        app.db.job.findMany({ where: { createdBy: 'Otto' }, select: { status: true, errorMessage: true } });
      app.jobs.work();
      const done = { status: 'SUCCEEDED', errorMessage: null };
      await vi.waitFor(async () => expect(await left()).toEqual([done, done]), { timeout: 120_000, interval: 250 });
    },
  );

  test('its corrections say what they were', async () => {
    const { packages } = await app.query('{ packages { nodes { correction { kind toWeek by } } } }');
    expect(packages.nodes.flatMap(({ correction }) => correction ?? [])).toEqual([
      { kind: 'ROLLBACK', toWeek: 1, by: 'Ada' },
      { kind: 'HOTFIX', toWeek: null, by: 'Ada' },
    ]);
  });

  test('the held week is released as it was staged, with the waiting edit once that is passed', async () => {
    const { heldWeek } = readAnswers(release).answers['held week'].data.season;
    const releaseWeek = () => mutate(app, 'releaseWeek', 'Week', 'id');
    await expect(releaseWeek()).rejects.toMatchObject({ code: 'UNPASSED_EDITS' });
    const [{ id }] = (await app.query('{ proposals { nodes { id } } }')).proposals.nodes;
    await mutate(app, `passProposal(id: ${q(id)})`, 'Proposal', 'id');
    await releaseWeek();
    const { manifest, npcs } = readPackage(app);
    expect(manifest).toMatchObject({ week: 5, version: 8 });
    expect(await findDifferences(app)).toEqual([]);
    expect(npcs.map(({ goal }) => goal).sort()).toEqual(heldWeek.npcs.map(({ goal }) => goal).sort());
    expect(npcs.map(({ role }) => role)).toContain('Keeper of the spare oars');
  });

  test('its chapters have become beats with no decisions, and an edit makes the lines that rest on it stale', async () => {
    for (const id of [liveId, draftId]) {
      const { chapters, beats, decisions, staleTexts } = await season(
        id,
        'chapters { id truth } beats { text chapter { id } } decisions { id } staleTexts { text }',
      );
      expect(beats).toEqual(
        expect.arrayContaining(chapters.map(({ id, truth }) => ({ text: truth, chapter: { id } }))),
      );
      expect([...decisions, ...staleTexts]).toEqual([]);
    }
    const lead = editorOf(app, liveId);
    const { npcs } = await lead.read('npcs { id lockedFields lines { key quest { key } } }');
    const { id, lines } = npcs.findLast(({ lockedFields }) => lockedFields.length === 0);
    await lead.edit('Npc', id, { role: 'Mender of nets' });
    expect((await lead.read('staleTexts { entity { identity } }')).staleTexts).toEqual(
      expect.arrayContaining(lines.flatMap(({ key, quest }) => (quest ? [] : { entity: { identity: key } }))),
    );
  });

  test('the next weeks heed the old direction and lock', async () => {
    const before = await season(liveId, 'directions { npc { id goal } } npcs { id goal lockedFields }');
    await mutate(app, `changeSeasonSettings(seasonId: ${q(liveId)}, changes: { holdWeeks: false })`, 'Season', 'id');
    await runWeeks(app);
    const spared = before.directions[0].npc;
    expect(readPackage(app).npcs).toContainEqual(expect.objectContaining(spared));
    await runWeeks(app);
    const { id, goal } = before.npcs.find(({ lockedFields }) => lockedFields.includes('goal'));
    expect(readPackage(app).manifest.week).toBe(7);
    expect(readPackage(app).npcs).toContainEqual(expect.objectContaining({ id, goal }));
    expect(readPackage(app).beats).not.toEqual([]);
    expect(staleProse(await liveWorld(app))).toEqual([]);
  });

  test.each([
    ['live', liveId],
    ['draft', draftId],
  ])('the old %s season file is imported with the one change made in it', async (name, seasonId) => {
    const file = parse(readFixture(release, `${name}.yaml.gz`));
    const [id] = Object.keys(file.npcs);
    file.npcs[id].voice = 'Slow, and counts under the breath.';
    const before = await season(seasonId, 'yaml');
    await mutate(app, `importSeason(content: ${q(stringify(file))})`, 'Edited', '__typename');
    const { basedOn, ...expected } = parse(before.yaml);
    expected.npcs[id].voice = file.npcs[id].voice;
    expect(parse((await season(seasonId, 'yaml')).yaml)).toMatchObject(expected);
  });

  test("a stored translation has gained its line's text", async () => {
    const known = await app.db.translation.findMany({ where: { source: { not: null } } });
    expect(known).not.toEqual([]);
    expect(known.map(({ source }) => lineId(source))).toEqual(known.map((row) => row.lineId));
  });

  test('a rollback brings back a week of the old release, with its translations', async () => {
    const germanIn = (folder) =>
      JSON.parse(readFileSync(join(app.settings.packagesDir, folder, 'strings.de.json'), 'utf8')).strings;
    const { name } = await mutate(app, 'rollBack(toWeek: 1)', 'Package', 'name');
    expect(germanIn(name)).not.toEqual([]);
    expect(germanIn('Season01_Week01')).toEqual(expect.arrayContaining(germanIn(name)));
  });

  test('the draft goes live, and the old save can still finish its quests', async () => {
    await approveDraft(app, (await season(draftId, 'approval { id }')).approval.id);
    const { beats, chapters, decisions } = readPackage(app);
    expect({ beats, decisions }).toMatchObject({ beats: [{ causeIds: [chapters[0].id] }], decisions: [] });
    await runWeeks(app);
    const { manifest, folder } = readPackage(app);
    expect(manifest).toMatchObject({ season: 2, week: 1 });

    const { saved } = JSON.parse(readFixture(release, 'progress.json'));
    const unfinished = Object.keys(saved.quests).filter((key) => saved.quests[key] !== 'done');
    const { closing, retired } = reconcile(
      await readAsGame(folderReader(join(app.settings.packagesDir, folder))),
      saved,
    );
    expect(closing).not.toEqual([]);
    expect([...closing, ...retired].sort()).toEqual(unfinished.sort());
    expect(saved.version).toBe(manifest.version);
  });
}
