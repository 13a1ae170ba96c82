import { expect, onTestFinished, test } from 'vitest';
import { generationSchema, runGeneration } from '../../src/forge/generate-season.ts';
import { openTestApp } from '../support/app.ts';
import { exampleBrief, importExample } from '../support/world.ts';

test('forging ends in a draft, though an earlier attempt that was taken for dead removes the season meanwhile', async () => {
  const app = await openTestApp();
  onTestFinished(app.close);
  await importExample(app);
  const brief = JSON.parse(exampleBrief({ counts: { npcs: 3, vassalsPerClass: 0, chapters: 1, locations: 2 } }));
  const given = { id: 'season', brief, profile: {}, seed: 1, stream: 's', model: null };
  const generation = generationSchema.parse({ ...given, newcomers: { people: [], ties: [] } });
  let removal;
  const report = () => {
    removal ??= app.db.season.deleteMany({ where: { status: 'GENERATING' } }).then(({ count }) => count);
  };

  await runGeneration(app, generation, { id: 'job', by: 'tester', signal: new AbortController().signal, report });
  expect(await removal).toBe(1);
  expect(await app.db.season.findMany({ select: { status: true } })).toEqual([{ status: 'DRAFT' }]);
});
