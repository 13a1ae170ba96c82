import { afterAll, beforeAll, expect, test } from 'vitest';
import { erasePlayer } from '../../../src/features/players/erase.ts';
import { expireEvents } from '../../../src/features/players/expire-events.ts';
import { freezeEvents, questResultsIn, usageIn } from '../../../src/features/players/freeze-events.ts';
import { notesIn } from '../../../src/features/players/notes.ts';
import { recordPlayerEvents } from '../../../src/features/players/record-events.ts';
import { trailsIn } from '../../../src/features/players/trails.ts';
import { loadLiveSeason } from '../../../src/features/snapshots/season.ts';
import { recordedPast } from '../../../src/features/weekly/past.ts';
import { readCrowd } from '../../../src/features/weekly/read-crowd.ts';
import { openTestApp } from '../../support/app.ts';
import { goLive, readPackage, runWeeks } from '../../support/world.ts';

let app;
let [wren, tam, eels, rope, unplayed] = [];
beforeAll(async () => {
  app = await openTestApp();
  await goLive(app);
  const { npcs, quests } = readPackage(app);
  [wren, tam] = npcs.map(({ id }) => id);
  [eels, rope, unplayed] = quests.map(({ key }) => key);
});
afterAll(() => app.close());

let [sent, weeks] = [0, 0];
const send = (events) =>
  recordPlayerEvents(
    app,
    events.map((event) => ({ id: `event-${++sent}`, type: 'TALK', occurredAt: new Date(sent * 1000), ...event })),
  );
/** Events are dealt to the players in turn. Odd ones name Wren and even ones Tam, and each has its number as a note. */
const talks = (events: number, players: number) =>
  Array.from({ length: events }, (_, at) => ({
    playerId: `player-${at % players}`,
    npcId: at % 2 ? tam : wren,
    note: `${at + 1}`,
  }));
const freeze = (week = ++weeks, seasonId = 'a season') =>
  freezeEvents(app.db, { seasonId, week }, [eels, rope, unplayed]);

async function trailsOf(...asked) {
  const trails = [];
  for await (const page of trailsIn(...asked)) trails.push(...page);
  return trails;
}

test('a week keeps its events, and gives the last five notes on each NPC in the order they came', async () => {
  await send(talks(13, 13));
  const frozen = await freeze();
  await send([{ playerId: 'player-0', npcId: tam, note: 'Later' }]);
  expect((await freeze()).sums).toMatchObject({ players: 1, dealt: { [tam]: 1 } });
  expect(Object.fromEntries(await notesIn(app.db, frozen, [wren, 'nobody']))).toEqual({
    [wren]: ['5', '7', '9', '11', '13'],
  });
  expect(Object.fromEntries(usageIn(frozen.sums, [wren, tam]))).toEqual({ [wren]: 1, [tam]: 6 / 7 });
});

test('a player has one of the notes on an NPC, however many they send and however late they date them', async () => {
  await send(talks(5, 5));
  const shout = (hours) => ({
    playerId: 'loud',
    npcId: wren,
    note: `Shout ${hours}`,
    occurredAt: new Date(Date.now() + hours * 3600_000),
  });
  await send([1, 2, 3, 4, 5, 6].map(shout));
  await expect(send([shout(7), shout(25)])).rejects.toThrow(
    /^events\[1\]\.occurredAt is more than a day in the future.*Nothing was recorded/,
  );
  expect((await notesIn(app.db, await freeze(), [wren])).get(wren).toSorted()).toEqual(['1', '3', '5', 'Shout 6']);
});

test('a run that comes second to a week reads what the first did, and leaves the events since to the next week', async () => {
  await send(talks(4, 2));
  const first = await freeze();
  const trails = await trailsOf(app.db, first);
  await send(talks(3, 3));
  const second = await freeze(weeks);
  expect(second).toMatchObject(first);
  expect(await trailsOf(app.db, second)).toEqual(trails);
  expect([first.sums.players, trails.length, (await freeze()).sums.players]).toEqual([2, 2, 3]);
});

test('batches, a freeze and an erasure that come at once leave each player in one week', async () => {
  const batch = (name) => send(talks(20, 20).map((talk) => ({ ...talk, playerId: `${name} ${talk.playerId}` })));
  await batch('a');
  const [, first] = await Promise.all([batch('b'), freeze(), batch('c'), batch('d')]);
  await Promise.all([batch('e'), erasePlayer(app, 'nobody'), batch('e'), batch('f')]);
  expect(first.sums.players + (await freeze()).sums.players).toBe(120);
});

test('batches that come at once are each answered as if they had come in turn, and a bad one spoils no other', async () => {
  const quest = (type, id, seconds) => ({
    id,
    playerId: 'hasty',
    type,
    questKey: rope,
    occurredAt: new Date(seconds * 1000),
  });
  const answers = await Promise.allSettled([
    send([quest('COMPLETE_QUEST', 'done', 9), { playerId: 'hasty' }]),
    send([quest('ACCEPT_QUEST', 'too early', -1e11)]),
    send([
      quest('COMPLETE_QUEST', 'done', 9),
      quest('ABANDON_QUEST', 'given up', 1),
      { playerId: 'hasty', type: 'HIRE' },
    ]),
  ]);
  expect(answers).toMatchObject([
    { value: { recorded: 1, duplicates: 0, unmatched: [{ index: 1, field: 'npcId' }] } },
    { reason: { code: 'BAD_INPUT' } },
    { value: { recorded: 1, duplicates: 1, unmatched: [{ index: 2, field: 'targetId' }] } },
  ]);
  expect((await freeze()).sums.ended).toMatchObject([{ key: rope, finished: true, players: 1 }]);
});

test.each(['5f'.repeat(16), '5f5f5f5f-5f5f-5f5f-5f5f-5f5f5f5f5f5f', '5F'.repeat(16)])(
  'the id %s is its own, is known when it comes again, and stays erased',
  async (id) => {
    const talk = { id, playerId: `owner of ${id}`, npcId: wren, occurredAt: null };
    expect(await send([talk, talk])).toEqual({ recorded: 1, duplicates: 1, unmatched: [] });
    const clash = await send([talk, { ...talk, playerId: 'thief' }]);
    expect(clash).toMatchObject({ recorded: 0, duplicates: 1, unmatched: [{ eventId: id, reason: 'ID_TAKEN' }] });
    expect(await erasePlayer(app, talk.playerId)).toBe(1);
    expect(await send([talk])).toMatchObject({ recorded: 0, duplicates: 1 });
  },
);

test.each(['', ' ', '\u00A0', ' \u3000\u200B'])(
  'the blank id %j is refused, for an event or a player',
  async (blank) => {
    for (const field of ['id', 'playerId']) {
      await expect(send([{ playerId: 'someone', npcId: wren, [field]: blank }])).rejects.toMatchObject({
        code: 'BAD_INPUT',
        message: expect.stringContaining(`events[0].${field} must`),
      });
    }
  },
);

test('a week reads no event for its sums, and only those of a sample of a large crowd for its trails', async () => {
  for (const name of ['a', 'b'])
    await send(talks(1000, 500).map((talk) => ({ ...talk, playerId: `crowd ${name} ${talk.playerId}` })));
  await app.db.$executeRaw`ANALYZE "PlayerEvent"`;
  const eventsRead = (read) =>
    app.db.$transaction(async (tx) => {
      const soFar = async () =>
        (
          await tx.$queryRaw`SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relname = 'PlayerEvent'`
        )[0].rows;
      const before = await soFar();
      await read(tx);
      return (await soFar()) - before;
    });
  let frozen;
  const when = { seasonId: 'a season', week: ++weeks };
  expect(
    await eventsRead(async (tx) => (frozen = await freezeEvents({ $transaction: (work) => work(tx) }, when, [eels]))),
  ).toBe(0);
  expect(frozen.sums.players).toBe(1000);
  expect(await eventsRead((tx) => trailsOf(tx, frozen, 50))).toBe(100);
  expect(await trailsOf(app.db, frozen)).toHaveLength(1000);
});

test("a sample's crowd is scaled up to the week's players", async () => {
  await send(
    Array.from({ length: 40 }, (_, at) => ({ playerId: `taker-${at}`, type: 'ACCEPT_QUEST', questKey: eels })),
  );
  const frozen = await freeze();
  const { world } = await recordedPast(app.db, await loadLiveSeason(app.db));
  const crowdOf = (most) =>
    readCrowd(app, world, { players: 40, trails: () => trailsIn(app.db, frozen, most) }, new AbortController().signal);
  const whole = await crowdOf(40);
  expect(whole.pursuits[0]).toMatchObject({ questKey: eels, players: expect.closeTo(40, 0) });
  expect(await crowdOf(10)).toEqual(whole);
});

test("a quest's result counts each player by their last ending, in the weeks asked about and in this season", async () => {
  const end = async (week, seasonId, ...endings) => {
    await send(endings.map(([playerId, type, questKey = eels]) => ({ playerId, type, questKey })));
    return freeze(week, seasonId);
  };
  await end(3, 'other', ['stranger', 'ABANDON_QUEST']);
  await end(1, 'this', ['early', 'COMPLETE_QUEST'], ['early', 'ABANDON_QUEST', rope]);
  await end(2, 'this', ['ada', 'ABANDON_QUEST'], ['ben', 'COMPLETE_QUEST'], ['ben', 'COMPLETE_QUEST']);
  await end(3, 'this', ['ada', 'COMPLETE_QUEST'], ['cy', 'ABANDON_QUEST'], ['cy', 'ACCEPT_QUEST']);
  await end(4, 'this', ['late', 'ABANDON_QUEST'], ['ben', 'ABANDON_QUEST']);
  const asked = [
    { key: eels, sinceWeek: 1 },
    { key: rope, sinceWeek: 0 },
    { key: unplayed, sinceWeek: 0 },
  ];
  expect(Object.fromEntries(questResultsIn((await freeze(3, 'this')).sums, asked))).toEqual({
    [eels]: { completed: 2, abandoned: 1 },
    [rope]: { completed: 0, abandoned: 1 },
    [unplayed]: { completed: 0, abandoned: 0 },
  });
});

test('a week that is tried again takes in newer events, but not once another run has published it', async () => {
  const past = await recordedPast(app.db, await loadLiveSeason(app.db));
  const freezeWeekOne = () => past.audience({ ...past.world, story: { ...past.world.story, week: 1 } });
  await send(talks(2, 2));
  expect((await freezeWeekOne()).players).toBe(2);
  await send(talks(3, 3));
  await runWeeks(app);
  await send(talks(5, 5));
  expect(await freezeWeekOne()).toMatchObject({
    players: 3,
    usage: new Map([
      [wren, 1],
      [tam, 0.5],
    ]),
  });
  expect((await app.query('{ liveSeason { week { crowd { players } } } }')).liveSeason.week.crowd.players).toBe(3);
});

test('a retention deletes only what a week has read long enough ago, and a player can still be erased from the sums', async () => {
  await send([{ playerId: 'muddled' }]);
  const stored = () => Promise.all([app.db.playerEvent.count(), app.db.unmatchedEvent.count()]);
  const report = async () =>
    (await app.query('{ liveSeason { npcReport { seasonPlayers csv } questReport { csv } } }')).liveSeason;
  const expire = (keepEventsDays, daysOn) =>
    expireEvents(
      { ...app, settings: { ...app.settings, keepEventsDays }, now: () => new Date(Date.now() + daysOn * 86_400_000) },
      new AbortController().signal,
    );
  const [all, before] = [await stored(), await report()];
  await expire(app.settings.keepEventsDays, 10_000);
  await expire(30, 29);
  expect(await stored()).toEqual(all);
  await expire(30, 31);
  expect(await stored()).toEqual([5, 0]);
  expect(await report()).toEqual(before);
  expect(await erasePlayer(app, 'loud')).toBe(0);
  expect((await report()).npcReport.seasonPlayers).toBe(before.npcReport.seasonPlayers - 1);

  // The ids of the deleted events are gone, so only its time tells an old event from later play.
  const again = { playerId: 'loud', npcId: wren };
  expect(await send([again])).toMatchObject({ recorded: 0, duplicates: 1 });
  expect(await send([{ ...again, occurredAt: null }])).toMatchObject({ recorded: 1 });
  expect(await erasePlayer(app, 'loud')).toBe(1);
});
