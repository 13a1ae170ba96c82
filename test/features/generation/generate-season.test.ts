import { afterAll, beforeAll, expect, test } from 'vitest';
import { GENERATE_SEASON, generationSchema, runGeneration } from '../../../src/features/generation/generate-season.ts';
import { openTestApp } from '../../support/app.ts';
import { exampleBrief, importExample } from '../../support/world.ts';

let app;
let generation;
beforeAll(async () => {
  app = await openTestApp();
  await importExample(app);
  const brief = JSON.parse(exampleBrief({ counts: { npcs: 3, vassalsPerClass: 0, chapters: 1, locations: 2 } }));
  const given = { id: 'season', brief, profile: {}, seed: 1, stream: 's', model: null };
  generation = generationSchema.parse({ ...given, newcomers: { people: [], ties: [] } });
});
afterAll(() => app.close());

test('cancelling a job that waits in the queue removes the season that its killed worker left', async () => {
  const { newcomers: _, ...left } = generation;
  await app.db.season.create({ data: { ...left, status: 'GENERATING', createdBy: 'tester' } });
  const startAfter = new Date(Date.now() + 3_600_000);
  const job = await app.jobs.enqueue(GENERATE_SEASON, generation, { by: 'tester', startAfter });
  await app.jobs.cancel(job.id);
  expect(await app.db.season.count()).toBe(0);
});

test('forging ends in a draft, though an earlier attempt that was taken for dead removes the season meanwhile', async () => {
  let removal;
  const report = () => {
    removal ??= app.db.season.deleteMany({ where: { status: 'GENERATING' } }).then(({ count }) => count);
  };

  await runGeneration(app, generation, { id: 'job', by: 'tester', signal: new AbortController().signal, report });
  expect(await removal).toBe(1);
  expect(await app.db.season.findMany({ select: { status: true } })).toEqual([{ status: 'DRAFT' }]);
});
