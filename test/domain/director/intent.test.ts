import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdTally, NO_CROWD, pressureOnCast } from '../../../src/domain/director/intent/crowd.ts';
import { guesserFor } from '../../../src/domain/director/intent/guess.ts';
import { intentionsOf } from '../../../src/domain/director/intent/one-player.ts';
import { playbookOf } from '../../../src/domain/director/intent/playbook.ts';
import { pace } from '../../../src/domain/director/pacing/pace.ts';
import { playWeek, simulatedPlayers } from '../../../src/domain/director/simulated-players.ts';
import { scenarioOf } from '../../../src/domain/quests/scenario.ts';
import { selectNpcs } from '../../../src/domain/story/selection.ts';
import { selectSubplots } from '../../../src/domain/story/subplots.ts';
import { visibleIn } from '../../../src/domain/world/visible.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { PLAYER_EVENT_TYPES } from '../../../src/features/players/event.ts';
import { edited, generatedSeason, harbour, quest } from '../quests/seasons.ts';

const playbookIn = (world) => playbookOf(scenarioOf(world), scenarioOf(visibleIn(world)));
function crowdOf(world, trails) {
  const tally = crowdTally(world, playbookIn(world));
  for (const trail of trails) tally.add(trail);
  return tally.result();
}
const accept = (questKey) => ({ type: 'ACCEPT_QUEST', questKey });

// The chapter can only be finished with Wren's word, and a side quest has her fought.
const grudge = {
  type: 'subplot',
  id: 'grudge',
  scale: 'minor',
  npcIds: ['hask', 'wren'],
  stage: 0,
  length: 4,
  changedInWeek: 0,
};
const town = apply(edited(harbour, 'door', { keyItemId: null }), {
  put: [grudge, quest('brawl', 'The Brawl', 'hask', [['defeat', { npcId: 'wren' }]], { subplotId: 'grudge' })],
});

test('a player is placed on their quest from a single late step, with what comes next', () => {
  const { pursuits, paths } = crowdOf(town, [[{ type: 'OBTAIN', targetId: 'ledger' }]]);
  expect(pursuits[0].questKey).toBe('debt');
  expect(pursuits[0].objectives.map(({ players }) => Math.round(players))).toEqual([0, 1]);
  expect(pursuits[0].nextSteps[0].step.text).toBe('Go to Mill.');
  expect(paths.filter(({ players }) => players > 0.1).map(({ npcId }) => npcId)).toEqual(['orm']);
});

test('someone who has finished, given up or only talked is on no quest', () => {
  const trails = [
    [accept('debt'), { type: 'COMPLETE_QUEST', questKey: 'debt' }],
    [accept('debt'), { type: 'ABANDON_QUEST', questKey: 'debt' }],
    [{ type: 'TALK', npcId: 'orm' }],
  ];
  expect(crowdOf(town, trails)).toMatchObject({ players: 3, pursuits: [], paths: [] });
});

const reach = (targetId) => ({ type: 'REACH', targetId });
const likeliest = (world, trail) => crowdOf(world, [trail]).pursuits[0].questKey;
// Wren, in the middle of the row, gives one quest at each end.
const crossroads = apply(harbour, {
  put: [
    quest('east', 'East', 'wren', [['defeat', { npcId: 'hask' }]]),
    quest('west', 'West', 'wren', [['obtain', { itemId: 'key' }]]),
  ],
});

test.each([
  ['crypt', 'east'],
  ['quay', 'west'],
])('of two quests in hand, a player who walks to the %s is on the one that leads there', (place, questKey) => {
  expect(likeliest(crossroads, [accept('east'), accept('west'), reach(place)])).toBe(questKey);
  expect(likeliest(crossroads, [accept('west'), accept('east'), reach(place)])).toBe(questKey);
});

test('a player who turns one quest in goes back to the other in hand', () => {
  const west = [accept('west'), { type: 'OBTAIN', targetId: 'key' }, { type: 'COMPLETE_QUEST', questKey: 'west' }];
  expect(likeliest(crossroads, [accept('east'), ...west])).toBe('east');
});

test('a player stays on a quest that has begun to close, and through any amount of talk', () => {
  const talk = Array(40).fill({ type: 'TALK', npcId: 'orm' });
  const { pursuits } = crowdOf(edited(crossroads, 'east', { state: 'closing' }), [[accept('east'), ...talk]]);
  expect(pursuits[0].questKey).toBe('east');
  expect(pursuits[0].players).toBeGreaterThan(0.9);
});

test('taking a quest shows that those before it are finished, reported or not', () => {
  const playbook = playbookIn(edited(crossroads, 'east', { prerequisites: ['debt'] }));
  const guesses = guesserFor(playbook)([accept('debt'), accept('east')]);
  const debt = guesses[playbook.routes.findIndex(({ quest }) => quest.key === 'debt')];
  expect(debt).toMatchObject({ finished: true, probability: 0 });
});

test("a likely plan that breaks a chapter's link raises a warning, and ends the subplot behind it", () => {
  const crowd = crowdOf(town, [[accept('brawl')], [accept('debt')]]);
  expect(crowd.threats).toMatchObject([{ questKey: 'brawl', chapterQuestKey: 'debt', npcIds: ['wren', 'hask'] }]);
  expect(crowd.threats[0].warning).toBe(
    'Players on “The Brawl” are set to defeat Wren, but “The Debt” needs that Wren will still talk.',
  );
  const { choices } = pace(town, [grudge], crowd, { hope: 1, fear: 0, joy: 0.1, distress: 0 });
  expect(choices).toMatchObject([{ headedOff: true, taken: 'end' }]);
});

test('a plan is no threat from players who have finished the chapter, or from very few', () => {
  expect(crowdOf(town, [[{ type: 'COMPLETE_QUEST', questKey: 'debt' }, accept('brawl')]]).threats).toEqual([]);
  const others = Array.from({ length: 30 }, () => [accept('debt')]);
  expect(crowdOf(town, [[accept('brawl')], ...others]).threats).toEqual([]);
});

test('a quest that nobody has begun is no threat, wherever players walk', () => {
  expect(crowdOf(town, [[reach('quay'), reach('mill'), reach('crypt')]]).threats).toEqual([]);
});

test('attacks that no quest asks for are a threat too', () => {
  const { threats } = crowdOf(town, [[{ type: 'DEFEAT', npcId: 'orm' }]]);
  expect(threats).toMatchObject([{ questKey: null, condition: 'Orm is still there', npcIds: ['orm'] }]);
});

test("one player's detour counts against a quest, and an event that is sent twice does not", () => {
  const learn = { type: 'LEARN', targetId: 'word', npcId: 'wren' };
  const [best, other] = intentionsOf(town, [accept('debt'), learn, learn]);
  expect(best).toMatchObject({ questKey: 'debt', detour: 0, likely: true });
  expect(other.detour).toBeGreaterThan(0);
  expect(best.probability + other.probability).toBeCloseTo(1);
  expect(best.nextSteps.map(({ verb }) => verb).slice(0, 3)).toEqual(['reach', 'unlock', 'obtain']);
});

test('any events at all give probabilities, in any order of players', () => {
  const id = fc.constantFrom('debt', 'brawl', 'wren', 'orm', 'word', 'door', 'ledger', 'mill', '__proto__', null);
  const deed = fc.record({ type: fc.constantFrom(...PLAYER_EVENT_TYPES), npcId: id, questKey: id, targetId: id });
  const guess = guesserFor(playbookIn(town));
  fc.assert(
    fc.property(fc.array(fc.array(deed, { maxLength: 12 }), { minLength: 1, maxLength: 4 }), (trails) => {
      for (const beliefs of [guess(trails[0]), intentionsOf(town, trails[0])]) {
        expect(beliefs.every(({ probability }) => probability >= 0)).toBe(true);
        expect(beliefs.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(1.000001);
      }
      expect(crowdOf(town, trails.toReversed())).toEqual(crowdOf(town, trails));
    }),
    { seed: 1, numRuns: 60 },
  );
});

const season = generatedSeason(2, { counts: { npcs: 15, chapters: 2, locations: 4, vassalsPerClass: 1 } });
const moment = { seed: 'x', week: 1 };

test('most simulated players are placed on the quest that they are really on, despite gaps and noise', () => {
  const playbook = playbookIn(season);
  const guess = guesserFor(playbook);
  const busy = playWeek(simulatedPlayers('x', 200), season, playbook, moment).filter(({ player }) => player.questKey);
  const right = busy.filter(({ player }) => {
    const odds = guess(player.trail).map(({ probability }) => probability);
    return playbook.routes[odds.indexOf(Math.max(...odds))].quest.key === player.questKey;
  });
  expect(right.length / busy.length).toBeGreaterThan(0.7);
});

test("NPCs on players' paths gain relevance, those in a threat gain pressure, and no crowd changes nothing", () => {
  const [{ id: ahead }, { id: threatened }] = season.npcs;
  const input = { rate: { least: 10, most: 15 }, usage: new Map(), decided: new Map() };
  const scores = (crowd) => selectNpcs(season, moment, { ...input, ...pressureOnCast(crowd) });
  const of = (all, id) => all.find(({ npcId }) => npcId === id);
  const plain = scores(NO_CROWD);
  const directed = scores({
    players: 10,
    paths: [{ npcId: ahead, players: 6 }],
    threats: [{ npcIds: [threatened], players: 5 }],
  });
  expect(plain).toEqual(selectNpcs(season, moment, input));
  expect(of(directed, ahead).relevance - of(plain, ahead).relevance).toBeCloseTo(0.5);
  expect(of(directed, threatened).pressure).toContainEqual({ name: 'threat', value: 3 });
});

test('a subplot that must be headed off moves first, within the same rate', () => {
  const rate = { least: 20, most: 20 };
  const usual = selectSubplots(season, moment, rate);
  const pressing = season.subplots.find((subplot) => subplot.scale === 'minor' && !usual.includes(subplot));
  expect(selectSubplots(season, moment, rate, [pressing])).toEqual([pressing]);
});
