import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readSeasonFile } from '../../../src/features/review/season-file.ts';
import { loadVersions } from '../../../src/features/snapshots/snapshots.ts';
import { readEntity } from '../../../src/features/snapshots/stored-entities.ts';
import { crowdOf, pacingOf, turnsOf } from '../../../src/features/weekly/stored-week.ts';
import { npc } from '../../domain/canon/sample-world.ts';
import { openTestApp } from '../../support/app.ts';
import { goLive, runWeeks } from '../../support/world.ts';

const NEWER = { code: 'DATA_FROM_OTHER_VERSION', message: expect.stringContaining('newer World Forge') };
const thrownBy = (read) =>
  Promise.resolve()
    .then(read)
    .then(String, (error) => error);

let app;
beforeAll(async () => {
  app = await openTestApp();
  await goLive(app);
  await runWeeks(app);
});
afterAll(() => app.close());

test("a draft's entity opens though its text is still empty, or past today's limits", () => {
  const outline = npc('orm', 'O'.repeat(200), { goal: '', routines: [] });
  expect(readEntity(outline)).toMatchObject(outline);
});

test.each([
  ['a later version', { ...npc('orm', 'Orm'), schemaVersion: 99 }],
  ['a later kind', { type: 'omen', id: 'orm' }],
  ['a missing field', { ...npc('orm', 'Orm'), goal: undefined }],
])('an entity of %s is refused', async (id, data) => {
  await app.db.entityVersion.create({ data: { id, identity: 'orm', data } });
  await expect(loadVersions(app.db, [id])).rejects.toMatchObject(NEWER);
});

test("a week's record is read as it was written, and refused if a later release wrote any part", async () => {
  const week = await app.db.week.findFirstOrThrow({ where: { number: 1 } });
  const [turn] = week.turns;
  expect(turnsOf(week)[0].subplot).toEqual(readEntity(turn.subplot));
  expect(pacingOf(week).choices).toEqual(week.pacing.choices);
  expect(crowdOf(week).style).toEqual(week.crowd.style);

  const later = (json) => ({ ...json, schemaVersion: 99 });
  for (const read of [
    () => turnsOf({ turns: [later(turn)] }),
    () => turnsOf({ turns: [{ ...turn, subplot: later(turn.subplot) }] }),
    () => crowdOf({ crowd: later(week.crowd) }),
    () => pacingOf({ ...week, pacing: later(week.pacing) }),
  ])
    expect(await thrownBy(read)).toMatchObject(NEWER);
});

test.each([{ format: 2 }, { versions: { npc: 99 } }, { versions: { omen: 1 }, omens: {} }])(
  'a season file with %j is refused as newer',
  async (head) => {
    const file = parse((await app.query('{ liveSeason { yaml } }')).liveSeason.yaml);
    expect(await thrownBy(() => readSeasonFile(stringify({ ...file, ...head })))).toMatchObject(NEWER);
  },
);
