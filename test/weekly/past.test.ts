import { expect, onTestFinished, test } from 'vitest';
import { recordPlayerEvents } from '../../src/players/record-events.ts';
import { loadLiveSeason } from '../../src/seasons/season.ts';
import { recordedPast } from '../../src/weekly/past.ts';
import { openTestApp } from '../support/app.ts';
import { goLive, runWeeks } from '../support/world.ts';

test('a week that is tried again takes in newer events, but not once another run has published it', async () => {
  const app = await openTestApp();
  onTestFinished(app.close);
  await goLive(app);
  const past = await recordedPast(app.db, await loadLiveSeason(app.db));
  const freezeWeekOne = () => past.audience({ ...past.world, story: { ...past.world.story, week: 1 } });
  const record = (id) => recordPlayerEvents(app, [{ id, playerId: 'p', type: 'TALK' }]);

  await freezeWeekOne();
  await record('after a failed run');
  await runWeeks(app);
  await record('before a late run');
  await freezeWeekOne();
  expect(await app.db.playerEvent.findMany({ select: { id: true, week: true }, orderBy: { id: 'asc' } })).toEqual([
    { id: 'after a failed run', week: 1 },
    { id: 'before a late run', week: null },
  ]);
});
