import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { simulatedPlayers } from '../../../src/domain/director/simulated-players.ts';
import { countEarlierEvents } from '../../../src/features/players/count-earlier-events.ts';
import { trailsIn } from '../../../src/features/players/trails.ts';
import { simulatePlay } from '../../../src/features/weekly/simulate-play.ts';
import { startTestServer } from '../../support/app.ts';
import { runCommand } from '../../support/command.ts';
import { readPackages } from '../../support/packages.ts';
import {
  approveDraft,
  forgeDraft,
  goLive,
  mutate,
  q,
  readPackage,
  runJob,
  runWeeks,
  TALKATIVE,
} from '../../support/world.ts';
import { answersFrom, playAtRandom } from './recount.ts';

// The tests follow one season, in order.
let server;
let app;
let seasonId;
let tokens;
/** What was sent and means something, each with the week that it was played in. */
let played = [];
const SECOND_WEEK = 'riseReport(among: FACTIONS, toWeek: 2) { rises { name memberNames rise beats { by } } }';
let secondWeek;
const random = randomStream('questions');

beforeAll(async () => {
  server = await startTestServer();
  ({ app } = server);
  ({ seasonId } = await goLive(app, {}, 1, TALKATIVE));
  tokens = { game: await server.token('GAME'), analyst: await server.token('ANALYST') };
});
afterAll(() => server.close());

const table = (csv) => parse(csv, { columns: true, bom: true, cast: true });

async function ask(selection: string, id = seasonId) {
  const { data, errors } = await server.post(`{ season(id: ${q(id)}) { ${selection} } }`, { token: tokens.analyst });
  expect(errors).toBeUndefined();
  return data.season;
}

let ids = 0;
async function send(given) {
  const events = given.map(({ week: _, ...event }) => ({ id: `e${ids++}`, ...event }));
  const query = `mutation ($events: [PlayerEventInput!]!) { result: recordPlayerEvents(events: $events) {
    ... on RecordedEvents { recorded duplicates unmatched { index eventId reason field value kept message } } } }`;
  return { events, ...(await server.post(query, { token: tokens.game, variables: { events } })).data.result };
}

/** Plays the newest package in two batches, and sends the first again. */
async function play() {
  const events = playAtRandom(readPackage(app), random);
  const first = await send(events.slice(0, 50));
  const second = await send(events.slice(50));
  expect([first.recorded + second.recorded, ...first.unmatched, ...second.unmatched]).toEqual([events.length]);
  expect(await send(first.events)).toMatchObject({ recorded: 0, duplicates: 50 });
  played.push(...events);
}

async function expectAnswersToMatch(range = {}) {
  const weeks = `(fromWeek: ${range.from ?? null}, toWeek: ${range.to ?? null})`;
  const { questReport, npcReport, choiceReport } = await ask(`
    questReport${weeks} { quests { questKey taken finished abandoned underWay steps { passed abandoned underWay } } }
    npcReport${weeks} { seasonPlayers weeks { week players } npcs { npcId seasonPlayers weeks { week players } } }
    choiceReport {
      decisions { options { optionId players } }
      conversations { conversationKey players options { optionId players } }
    }`);
  const keyed = (rows, key) => Object.fromEntries(rows.map(({ [key]: name, ...row }) => [name, row]));
  const playersBy = (rows, key) => Object.fromEntries(rows.map((row) => [row[key], row.players]));
  const packages = readPackages(app).filter(({ manifest }) => manifest.season === 1);
  expect({
    quests: keyed(questReport.quests, 'questKey'),
    ...npcReport,
    npcs: keyed(npcReport.npcs, 'npcId'),
    votes: playersBy(
      choiceReport.decisions.flatMap(({ options }) => options),
      'optionId',
    ),
    reached: {
      ...playersBy(choiceReport.conversations, 'conversationKey'),
      ...playersBy(
        choiceReport.conversations.flatMap(({ options }) => options),
        'optionId',
      ),
    },
  }).toEqual(answersFrom(played, packages, range));
}

/** Every rise against the packages, and each beat's part against the relationships that name it. */
async function expectRisesToMatch(from, to, rolledBack = false) {
  const endOf = (week) => readPackages(app).findLast(({ manifest }) => manifest.week === week);
  const tension = ({ trust, rivalry, resentment }) => rivalry + resentment - trust;
  const mean = (week, wanted) => {
    const ties = endOf(week).relationships.filter(wanted);
    return ties.reduce((sum, tie) => sum + tension(tie), 0) / ties.length;
  };
  const rises = (of) => `${of}: riseReport(among: ${of}, fromWeek: ${from}, toWeek: ${to}) {
    csv rises { name pair { id } from to rise otherwise beats { by beat { id kind undone npcs { id } } } } }`;
  const { FACTIONS, PAIRS } = await ask(rises('FACTIONS') + rises('PAIRS'));
  const { npcs, relationships } = readPackage(app);
  expect(FACTIONS.rises.map(({ name }) => name).sort()).toEqual(
    [...new Set(npcs.flatMap(({ faction }) => faction ?? []))].sort(),
  );
  expect(PAIRS.rises).toHaveLength(
    new Set(relationships.map((tie) => [tie.sourceId, tie.targetId].sort().join())).size,
  );
  for (const { rises, csv } of [FACTIONS, PAIRS]) {
    expect(rises.map(({ rise }) => rise)).toEqual(rises.map(({ rise }) => rise).sort((a, b) => b - a));
    for (const { name, pair, beats, ...figures } of rises) {
      const people = (pair.length > 0 ? pair : npcs.filter(({ faction }) => faction === name)).map(({ id }) => id);
      const wanted = (tie) =>
        [tie.sourceId, tie.targetId][pair.length > 0 ? 'every' : 'some']((id) => people.includes(id));
      const [before, after] = [mean(from, wanted), mean(to, wanted)];
      expect(figures).toMatchObject({
        from: expect.closeTo(before, 1),
        to: expect.closeTo(after, 1),
        rise: expect.closeTo(after - before, 1),
      });
      const rows = table(csv).filter((row) => row.name === name);
      expect(rows.reduce((sum, { by }) => sum + by, 0)).toBeCloseTo(after - before, 1);
      for (const { beat } of beats) {
        if (rolledBack) expect(beat.undone).toBe(false);
        expect(beat.npcs.some(({ id }) => people.includes(id)) || pair.length === 0).toBe(true);
      }
    }
  }
  return PAIRS.rises;
}

describe("an analyst's answers match counts made from the events", () => {
  test('before any has come, and over some weeks', async () => {
    await expectAnswersToMatch();
    for (const _ of [0, 1]) {
      await play();
      await runWeeks(app);
    }
    await play();
    await expectAnswersToMatch();
    await expectAnswersToMatch({ from: 1, to: 1 });
    const { quests } = (await ask('questReport { quests { finished steps { abandoned underWay } } }')).questReport;
    expect(quests.some(({ finished, steps }) => finished > 0 && steps[1].abandoned + steps[1].underWay > 0)).toBe(true);

    secondWeek = await ask(SECOND_WEEK);
    const [top] = await expectRisesToMatch(0, 2);
    expect(top.rise).toBeGreaterThan(0);
    expect(top.beats.reduce((sum, { by }) => sum + by, 0)).toBeGreaterThan(top.rise / 2);
  });

  test('with a week held, and then discarded', async () => {
    await runJob(app, 'stageWeek');
    await play();
    await expectAnswersToMatch();
    await mutate(app, 'discardWeek', 'Week', 'status');
    await play();
    await runWeeks(app);
    await expectAnswersToMatch();

    const players = (npcId?) =>
      new Set(played.flatMap((event) => (event.week === 2 && (!npcId || event.npcId === npcId) ? event.playerId : [])))
        .size;
    const { week, npcs } = await ask('week { crowd { players } } npcs { id selections(fromWeek: 3) { usage } }');
    const most = Math.max(...npcs.map(({ id }) => players(id)));
    expect(week.crowd.players).toBe(players());
    expect(npcs.map(({ selections }) => selections.at(-1).usage)).toEqual(
      npcs.map(({ id }) => expect.closeTo(players(id) / most)),
    );
  });

  test('after a rollback, with late events for the packages before it', async () => {
    await play();
    const undone = readPackage(app);
    const risen = await expectRisesToMatch(1, 3);
    await mutate(app, 'rollBack(toWeek: 1)', 'Package', 'name');
    await play();
    const { packages } = await app.query('{ packages { nodes { version releasedAt } } }');
    const late = [undone, readPackages(app)[0]].flatMap((pack) => {
      const { releasedAt } = packages.nodes.find(({ version }) => version === pack.manifest.version);
      const events = playAtRandom(pack, random).filter(({ type }) => type !== 'CHOOSE');
      return events.map((event) => ({
        ...event,
        playerId: `${event.playerId} of ${pack.folder}`,
        occurredAt: releasedAt,
      }));
    });
    expect(await send(late)).toMatchObject({ recorded: late.length, unmatched: [] });
    played.push(...late);
    await expectAnswersToMatch();
    expect((await ask('npcReport { weeks { undone } }')).npcReport.weeks.map((week) => week.undone)).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(await ask(SECOND_WEEK)).toEqual(secondWeek);
    // The main plot stands, so it still explains what it did in the weeks that were undone.
    const explained = (await expectRisesToMatch(0, 3, true)).flatMap(({ beats }) => beats.map(({ beat }) => beat.id));
    const kept = risen
      .flatMap(({ beats }) => beats)
      .filter(({ beat }) => beat.kind === 'OUTCOME' || beat.kind === 'CHAPTER');
    expect(kept).not.toEqual([]);
    expect(explained).toEqual(expect.arrayContaining(kept.map(({ beat }) => beat.id)));
  });

  test('after a player is erased, and when they play again', async () => {
    const leaver = 'player-3';
    const { events } = await mutate(app, `erasePlayer(playerId: ${q(leaver)})`, 'ErasedPlayer', 'events');
    expect(events).toBe(played.filter(({ playerId }) => playerId === leaver).length);
    played = played.filter(({ playerId }) => playerId !== leaver);
    await expectAnswersToMatch();
    await play();
    await expectAnswersToMatch();
  });

  test('when events with times come in any order', async () => {
    const start = Date.now() + 1000;
    const events = [0, 1, 2]
      .flatMap(() => playAtRandom(readPackage(app), random))
      .filter(({ type }) => type !== 'CHOOSE')
      .map((event, at) => ({ ...event, playerId: `hasty ${event.playerId}`, occurredAt: new Date(start + at) }));
    const shuffled = random.shuffle(events);
    while (shuffled.length > 0) await send(shuffled.splice(0, 100));
    played.push(...events);
    await expectAnswersToMatch();
  });

  test('in the CSV of each command', async () => {
    const report = async (...words) => table((await runCommand(app.folder, 'report', ...words)).stdout);
    const [quests, npcs, choices, rises] = await Promise.all([
      report('quests', '--season', '1'),
      report('npcs', '--from', '3'),
      report('choices', '--unreached'),
      report('rises', 'pairs', '--to', '2'),
    ]);
    const expected = answersFrom(played, readPackages(app), {});
    expect(quests).toHaveLength(Object.values(expected.quests).flatMap(({ steps }) => steps).length);
    for (const {
      quest_key,
      taken,
      finished,
      abandoned,
      under_way,
      step,
      passed,
      abandoned_here,
      under_way_here,
    } of quests) {
      expect(expected.quests[quest_key]).toMatchObject({ taken, finished, abandoned, underWay: under_way });
      expect(expected.quests[quest_key].steps[step - 1]).toEqual({
        passed,
        abandoned: abandoned_here,
        underWay: under_way_here,
      });
    }
    expect(npcs.map(({ npc_id, players_met, all_players: players }) => [npc_id, players_met, players]).sort()).toEqual(
      Object.entries(expected.npcs)
        .map(([id, { weeks }]) => [id, weeks[3].players, expected.weeks[3].players])
        .sort(),
    );
    const unreached = Object.entries({ ...expected.votes, ...expected.reached }).filter(([, players]) => players === 0);
    expect(choices.map(({ id }) => id).sort()).toEqual(unreached.map(([id]) => id).sort());
    expect(rises).toEqual(table((await ask('riseReport(among: PAIRS, toWeek: 2) { csv }')).riseReport.csv));
  });

  test('when the sums are made from stored events, as after an upgrade', async () => {
    await app.db.$executeRaw`INSERT INTO "UncountedPlayer" SELECT id FROM "PlayerRecord"`;
    await app.db.$executeRaw`UPDATE "Deed" SET type = 'TALK' WHERE type = 'REPLY'`;
    await app.db.$executeRaw`TRUNCATE "PlayerCount"`;
    await app.db.$executeRaw`UPDATE "PlayerRecord" SET counters = '{}', past = NULL, "steppedAt" = NULL`;
    await countEarlierEvents(app);
    const { npcReport } = await ask('npcReport { seasonPlayers weeks { week players } }');
    expect(answersFrom(played, readPackages(app), {})).toMatchObject(npcReport);
  });
});

test('an event that means nothing is listed with its reason and counted, and the rest of its batch is kept', async () => {
  const { npcs, quests, locations } = readPackage(app);
  const [{ id: npcId }, { key: questKey }, { id: place }] = [npcs[0], quests[0], locations[0]];
  const { chapters } = (await app.query('{ liveSeason { chapters { quests { key } } } }')).liveSeason;
  const coming = chapters.at(-1).quests[0].key;
  const batch = [
    { type: 'TALK' },
    { type: 'TALK', npcId },
    { type: 'TALK', npcId: `${npcId}x` },
    { type: 'OBTAIN', targetId: place },
    { type: 'COMPLETE_QUEST', questKey, npcId: '=Odile' },
    { type: 'DEFEAT', targetId: npcId },
    { type: 'ACCEPT_QUEST', questKey: coming },
    { type: 'TALK' },
  ].map((event) => ({ ...event, playerId: 'muddled' }));
  const { events, recorded, unmatched } = await send(batch);
  expect(recorded).toBe(3);
  expect(
    unmatched.map(({ index, eventId, reason, field, value, kept }) => [index, eventId, reason, field, value, kept]),
  ).toEqual(
    [
      [0, 'MISSING_FIELD', 'npcId', null, false],
      [2, 'UNKNOWN_ID', 'npcId', `${npcId}x`, false],
      [3, 'WRONG_KIND', 'targetId', place, false],
      [4, 'UNKNOWN_ID', 'npcId', '=Odile', true],
      [6, 'UNKNOWN_ID', 'questKey', coming, false],
      [7, 'MISSING_FIELD', 'npcId', null, false],
    ].map(([index, ...rest]) => [index, events[index].id, ...rest]),
  );
  expect(unmatched[0].message).toBe("TALK has no npcId: send an NPC's id. It was not recorded.");
  expect(await send(events)).toMatchObject({ recorded: 0, duplicates: 3, unmatched });
  expect(await send([{ ...events[0], npcId }])).toMatchObject({ recorded: 1, unmatched: [] });

  const report = async () =>
    (await ask('unmatchedReport { events csv faults { reason events players } }')).unmatchedReport;
  const { events: total, faults, csv } = await report();
  expect([total, faults[0]]).toEqual([6, { reason: 'MISSING_FIELD', events: 2, players: 1 }]);
  expect(table(csv).map(({ value }) => value)).toContain("'=Odile");
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${tokens.analyst}` } });
  expect(await metrics.text()).toContain('worldforge_unmatched_events_last_day{reason="UNKNOWN_ID"} 3');
  await mutate(app, 'erasePlayer(playerId: "muddled")', 'ErasedPlayer', 'events');
  expect(await send(events)).toMatchObject({ recorded: 0, duplicates: 8, unmatched: [] });
  expect((await report()).events).toBe(0);
});

test("a blank field is no field, a wild one spoils only its event, and an id of another player's is no repeat", async () => {
  const { npcs, decisions } = readPackage(app);
  const talk = { playerId: 'sloppy', type: 'TALK', npcId: npcs[0].id };
  const { recorded, duplicates, unmatched } = await send([
    { ...talk, id: 'first', questKey: '', targetId: '' },
    { ...talk, npcId: '' },
    { ...talk, npcId: `\0${'𝄞'.repeat(500)}` },
    { ...talk, type: 'CHOOSE', targetId: decisions[0].id },
    { ...talk, id: 'first', playerId: 'another' },
    { ...talk, id: 'first' },
  ]);
  expect([recorded, duplicates]).toEqual([1, 1]);
  expect(unmatched.map(({ reason }) => reason)).toEqual(['MISSING_FIELD', 'UNKNOWN_ID', 'WRONG_KIND', 'ID_TAKEN']);
  await mutate(app, 'erasePlayer(playerId: "sloppy")', 'ErasedPlayer', 'events');
  await mutate(app, 'erasePlayer(playerId: "another")', 'ErasedPlayer', 'events');
});

test("picking options is no more talk than starting the conversation, in a player's style or in the week's", async () => {
  const { key, npcId, nodes } = readPackage(app).conversations.find(({ nodes }) =>
    nodes.some(({ options }) => options.length > 0),
  );
  const [{ id }] = nodes.flatMap(({ options }) => options);
  const talk = (playerId, targetId) => ({ playerId, type: 'TALK', npcId, targetId });
  const events = [talk('curt', key), talk('chatty', key), ...Array(20).fill(talk('chatty', id))];
  await send(events);
  const styleOf = (playerId) => `${playerId}: playerIntent(playerId: "${playerId}") { style { methodActor } }`;
  const { curt, chatty } = await app.query(`{ ${styleOf('curt')} ${styleOf('chatty')} }`);
  expect(chatty).toEqual(curt);
  const trails = (await trailsIn(app.db, { firstPeriod: 1, lastPeriod: 99 }).next()).value;
  expect(trails.flat().filter(({ targetId }) => targetId === id)).toEqual([]);
  expect(trails.flat().some(({ targetId }) => targetId === key)).toBe(true);
});

test('requests that come at once share commits', async () => {
  const talk = (_, at) => send([{ playerId: `eager-${at}`, type: 'TALK', npcId: readPackage(app).npcs[0].id }]);
  const answers = await Promise.all(Array.from({ length: 12 }, talk));
  expect(answers.map(({ recorded }) => recorded)).toEqual(Array(12).fill(1));
  const [{ commits }] = await app.db.$queryRaw`
    SELECT count(DISTINCT xmin::text)::int AS commits FROM "PlayerRecord" WHERE id LIKE 'eager-%'`;
  expect(commits).toBeLessThan(12);
});

test('simulated players play conversations, and send nothing that is unmatched', async () => {
  const picks = async () => {
    const { conversations } = (await ask('choiceReport { conversations { options { players } } }')).choiceReport;
    return conversations.flatMap(({ options }) => options).reduce((sum, { players }) => sum + players, 0);
  };
  const before = await picks();
  await simulatePlay(app, simulatedPlayers('questions', 20));
  expect(await picks()).toBeGreaterThan(before + 20);
  expect((await ask('unmatchedReport { events }')).unmatchedReport.events).toBe(0);
});

test("the next season takes an event for the last one's package, and an erasure reaches back into both", async () => {
  const [opening] = readPackages(app);
  const next = await forgeDraft(app, { reveals: {} }, 2);
  await approveDraft(app, next.approvalId);
  const events = playAtRandom(opening, random).filter(({ playerId }) => playerId === 'player-5');
  expect(await send(events)).toMatchObject({ recorded: events.length, unmatched: [] });
  const players = () =>
    Promise.all(
      [seasonId, next.seasonId].map(
        async (id) => (await ask('npcReport { seasonPlayers }', id)).npcReport.seasonPlayers,
      ),
    );
  expect((await ask('choiceReport { decisions { settled } }')).choiceReport.decisions.at(-1)).toEqual({
    settled: true,
  });
  const [all, now] = await players();
  expect(now).toBe(1);
  await mutate(app, 'erasePlayer(playerId: "player-5")', 'ErasedPlayer', 'events');
  expect(await players()).toEqual([all - 1, 0]);
});
