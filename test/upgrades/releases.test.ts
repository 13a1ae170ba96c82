import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { folderReader, readPackage as readAsGame, reconcile } from '../../src/client/node.ts';
import { restore } from '../../src/features/publishing/restore.ts';
import { startDueWeek } from '../../src/features/weekly/scheduler.ts';
import { openTestAppIn } from '../support/app.ts';
import { editorOf } from '../support/editing.ts';
import { createTestFolder } from '../support/platform.ts';
import { importExample, mutate, q, readPackage, runJob } from '../support/world.ts';
import { fixture, RELEASES, readFixture, unpack } from './fixtures.ts';
import { expectSamePast, readAnswers } from './past.ts';
import { runsOn } from './runs-on.ts';
import { createStoredFolder } from './stored.ts';

describe.each(RELEASES)('of release %s', (release) => {
  describe('an embedded data folder', () => runsOn(release, () => createStoredFolder(release)));

  test('a season file becomes a draft in another world, which a backup then replaces with its whole past', async () => {
    const folder = await createTestFolder({ embedded: true });
    onTestFinished(folder.remove);
    const inApp = async (work) => {
      const app = await openTestAppIn({ ...folder, remove() {} });
      await work(app).finally(app.close);
    };

    await inApp(async (app) => {
      await importExample(app);
      const file = readFixture(release, 'first-draft.yaml.gz');
      const { season } = await mutate(
        app,
        `importSeason(content: ${q(file)})`,
        'Edited',
        'season { status yaml beats { id } }',
      );
      const { format, season: id, basedOn, ...content } = parse(file);
      expect(season.status).toBe('DRAFT');
      expect(parse(season.yaml)).toMatchObject(content);
      expect(season.beats).toHaveLength(Object.keys(content.chapters).length);
    });
    await restore(folder.settings, fixture(release, 'world.backup'), { replace: true });
    await inApp((app) => expectSamePast(app, release));
  });

  test("the held week loses a turn, the schedule sets an author's waiting edit aside, and that can still be sent", async () => {
    const app = await openTestAppIn(await createStoredFolder(release));
    onTestFinished(app.close);
    const [dueAt, { liveId: seasonId }] = [new Date(0), readAnswers(release)];
    const selection =
      'mutations(status: ACCEPTED) { nodes { id pass keptBecause before { ... on Subplot { id summary } } } }';
    const { mutations } = await editorOf(app, seasonId).held(selection);
    const dropped = mutations.nodes.find(({ pass, keptBecause }) => pass === 'subplot' && !keptBecause);
    await runJob(app, `dropMutation(mutationId: ${q(dropped.id)})`);
    await app.db.season.update({ where: { id: seasonId }, data: { nextWeekAt: dueAt, settings: {} } });
    await app.jobs.wait((await startDueWeek(app)).id);
    expect(readPackage(app).manifest.week).toBe(5);
    expect(readPackage(app).subplots).toContainEqual(expect.objectContaining(dropped.before));
    expect(JSON.stringify(readPackage(app))).not.toContain('Keeper of the spare oars');

    const { nodes } = (await app.query('{ proposals { nodes { id status createdBy } } }')).proposals;
    expect(nodes).toMatchObject([{ status: 'PROPOSED', createdBy: 'Bea' }]);
    await mutate(app, `passProposal(id: ${q(nodes[0].id)})`, 'Proposal', 'id');
    await editorOf(app, seasonId).confirmStale();
    await mutate(app, `sendProposal(id: ${q(nodes[0].id)})`, 'Package', 'name');
    expect(JSON.stringify(readPackage(app))).toContain('Keeper of the spare oars');
  });

  test('a saved game is reconciled with a package as the release did it', async () => {
    const packages = unpack(release, 'packages', mkdtempSync(join(tmpdir(), 'worldforge-packages-')));
    onTestFinished(() => rmSync(packages, { recursive: true }));
    const { saved, reconciled } = JSON.parse(readFixture(release, 'progress.json'));
    const content = await readAsGame(folderReader(join(packages, reconciled.with)));
    expect(reconcile(content, saved)).toMatchObject(reconciled.quests);
    expect(saved).toMatchObject(reconciled.after);
  });
});
