import { expect, test } from 'vitest';
import { NO_CROWD } from '../../../src/domain/director/intent/crowd.ts';
import { audienceAfter, audienceBefore } from '../../../src/domain/director/narrator/audience.ts';
import { eventsBetween } from '../../../src/domain/director/narrator/events.ts';
import { hintDue, secretsAhead } from '../../../src/domain/director/narrator/hints.ts';
import { knowledgeOf } from '../../../src/domain/director/narrator/knowledge.ts';
import { planNews } from '../../../src/domain/director/narrator/news.ts';
import { planRumours } from '../../../src/domain/director/narrator/rumours.ts';
import { sketchLine } from '../../../src/domain/story/dialogue.ts';
import { fieldLocksOf, NO_FIELD_LOCKS } from '../../../src/domain/story/field-locks.ts';
import { sketchBeat } from '../../../src/domain/story/main-plot.ts';
import { sketchRelationship } from '../../../src/domain/story/ties.ts';
import { apply, worldOf } from '../../../src/domain/world/world.ts';
import { edited } from '../quests/seasons.ts';

const truths = [
  {
    key: 'RING',
    secret: true,
    statement: 'Ada Vail leads the Salt Ring.',
    terms: [['Vail', 'Salt Ring']],
    forbids: [],
  },
];
const glossary = [{ name: 'The Salt Ring' }];
const NAMES = ['Ada Vail', 'Bryn', 'Cato', 'Dora', 'Emlyn'];
const ids = NAMES.map((name) => name[0]);
const friends = { trust: 70, rivalry: 0, resentment: 0 };

/** Each knows only the one before them, and carries one rumour. */
const chain = worldOf([
  { type: 'story', id: 'story', week: 0, revelations: [] },
  { type: 'location', id: 'quay', name: 'Quay' },
  ...NAMES.map((name) => {
    const hidden = name === 'Ada Vail' ? { truthKey: 'RING', faction: 'The Salt Ring' } : null;
    return {
      type: 'npc',
      id: name[0],
      name,
      aim: 'Live',
      goal: 'Eat',
      faction: null,
      locationId: 'quay',
      changedInWeek: 0,
      leftInWeek: null,
      hidden,
      restsOn: {},
    };
  }),
  ...ids.slice(1).map((id, at) => sketchRelationship({ seed: 's', week: 0 }, id, ids[at], friends)),
  ...ids.map((id) => sketchLine(`${id} says`, id, 'rumour', 'gossip')),
]);

const inWeek = (world, week) => edited(world, 'story', { week });
const secretsIn = (world, known = glossary) => secretsAhead(world, truths, { RING: 9 }, known);
const situation = (before, world, { turns = [], fieldLocks = NO_FIELD_LOCKS, secrets = secretsIn(world) } = {}) => ({
  world,
  truths,
  secrets,
  crowd: NO_CROWD,
  events: eventsBetween(before, world, turns),
  audience: audienceBefore(before, world.story.week, fieldLocks),
});
const rumours = (given, percent, fieldLocks = NO_FIELD_LOCKS) =>
  planRumours(given, { seed: 's', week: given.world.story.week }, percent, fieldLocks);
const subplot = (id, summary, more) => ({
  type: 'subplot',
  id,
  title: id,
  summary,
  npcIds: ['C', 'D'],
  scale: 'minor',
  changedInWeek: 0,
  ...more,
});

test('a change travels one relationship a week, and comes from whoever passed it on', () => {
  const changed = edited(chain, 'A', { changedInWeek: 5 });
  const ofAda = (week, id) => knowledgeOf(inWeek(changed, week), id).find(({ aboutId }) => aboutId === 'A');
  const knowers = (week) => ids.filter((id) => ofAda(week, id)).join('');
  expect([5, 6, 7].map(knowers)).toEqual(['AB', 'ABC', 'ABCD']);
  expect([ofAda(7, 'B').fromId, ofAda(7, 'D').fromId]).toEqual([null, 'C']);
});

test('a rumour is only ever about what has reached its speaker, and friends twist nothing', () => {
  const world = inWeek(apply(chain, { put: chain.npcs.map((npc) => ({ ...npc, changedInWeek: 1 })) }), 1);
  const said = rumours(situation(chain, world), 100).replacements.map(({ sketch }) => sketch);
  expect(said.map(({ npcId, aboutId }) => `${npcId}${aboutId ?? ''}`).sort()).toEqual(['A', 'BA', 'CB', 'DC', 'ED']);
  expect(said.some(({ untrue }) => untrue)).toBe(false);
});

test('hints come six, three and one week ahead, each with more, and each once', () => {
  const given = [];
  let last = chain;
  for (let week = 1; week < 9; week++) {
    const now = situation(last, inWeek(last, week));
    const tellings = planNews(now, []);
    given.push(...tellings.map(({ hint }) => ({ week, ...hint })));
    last = edited(now.world, 'story', { narrator: audienceAfter(now.audience, now.world, now.secrets, [], tellings) });
  }
  expect(given).toMatchObject([
    { week: 3, strength: 1, faction: null, locationId: null },
    { week: 6, strength: 2, faction: 'The Salt Ring', locationId: null },
    { week: 8, strength: 3, faction: 'The Salt Ring', locationId: 'quay' },
  ]);
  expect(last.story.narrator.questions).toMatchObject([{ matter: 'secret', openedInWeek: 3, dueInWeek: 9 }]);
});

test('a hint names no faction that players have not heard of, and no place where few others live', () => {
  const lonely = apply(chain, { remove: ['D', 'E'] });
  expect(hintDue(secretsIn(lonely, [])[0], { questions: [] }, 8).hint).toEqual({
    covert: true,
    strength: 3,
    faction: null,
    locationId: null,
  });
});

test('a secret with no week is never hinted at', () => {
  expect(secretsAhead(chain, truths, {}, glossary)).toEqual([]);
});

test('a hint is spoken by nobody who knows the person, even when no lines are to change', () => {
  const [{ sketch }, ...others] = rumours(situation(chain, inWeek(chain, 8)), 0).replacements;
  expect(['C', 'D', 'E']).toContain(sketch.npcId);
  expect(others).toEqual([]);
});

test('news with a pointed hint leaves the person out, and a chapter that names them blunts the hint', () => {
  const goals = NAMES.slice(0, 2).map((name) =>
    sketchBeat({ id: `${name} eats`, kind: 'goal', week: 8, aboutId: name[0], text: `${name} is hungry.` }),
  );
  const world = apply(inWeek(chain, 8), { put: goals });
  expect(planNews(situation(chain, world), [])).toMatchObject([
    { aboutId: 'B' },
    { hint: { faction: 'The Salt Ring' } },
  ]);
  const chapter = { type: 'chapter', id: 'one', title: 'One', summary: 'Ada speaks.', opensInWeek: 8 };
  const { hint } = planNews(situation(chain, apply(world, { put: [chapter] })), []).at(-1);
  expect(hint).toMatchObject({ strength: 3, faction: null, locationId: null });
});

test('two harmless items that would give a secret away together are not both told', () => {
  const world = apply(inWeek(chain, 1), {
    put: [subplot('a', 'Vail buys a hat.'), subplot('b', 'The Salt Ring meets.')],
  });
  const now = situation(chain, world);
  const tellings = planNews(now, []);
  expect(tellings).toMatchObject([{ aboutId: 'a' }]);
  expect(audienceAfter(now.audience, world, [], now.events, tellings).untold).toEqual([
    { matter: 'subplot', aboutId: 'b' },
  ]);
});

test('every subplot that players were told of has its ending told, however full the week', () => {
  const plots = ['a', 'b', 'c', 'd'].map((id) => subplot(id, 'It is over.'));
  const questions = plots.map(({ id }) => ({ matter: 'subplot', aboutId: id, openedInWeek: 0, dueInWeek: null }));
  const before = edited(apply(chain, { put: plots }), 'story', { narrator: { told: {}, tellings: [], questions } });
  const world = apply(inWeek(chain, 1), { put: [subplot('grand', 'It begins.', { scale: 'major' })] });
  const now = situation(before, world, { turns: plots.map((each) => ({ subplot: each, turn: 'fail' })) });
  const tellings = planNews(now, []);
  expect(tellings.map(({ aboutId }) => aboutId)).toEqual(['a', 'b', 'c', 'd']);
  expect(audienceAfter(now.audience, world, [], now.events, tellings).questions).toEqual([]);
});

const slander = edited(chain, 'C says', { aboutId: 'B', untrue: true });
const believed = edited(slander, 'story', { narrator: audienceBefore(slander, 1, NO_FIELD_LOCKS) });

test('a false rumour is taken back by its teller after two weeks, or else in the news', () => {
  expect(rumours(situation(believed, inWeek(believed, 1)), 0).tellings).toEqual([]);
  const now = situation(believed, inWeek(believed, 2));
  const { replacements, tellings } = rumours(now, 0);
  expect(replacements).toMatchObject([{ old: { key: 'C says' }, stale: true, sketch: { untrue: false } }]);
  expect(tellings).toMatchObject([{ act: 'correct', aboutId: 'B' }]);
  expect(planNews(now, tellings)).toEqual([]);
  expect(planNews(now, [])).toMatchObject([{ act: 'correct', aboutId: 'B', lineKey: null }]);
});

test('a false rumour that a person has locked is left alone', () => {
  const fieldLocks = fieldLocksOf([{ identity: 'C says', field: '*' }]);
  const now = situation(slander, inWeek(slander, 2), { fieldLocks });
  expect(now.audience.questions).toEqual([]);
  expect(rumours(now, 100, fieldLocks).replacements.map(({ old }) => old.key)).not.toContain('C says');
});
