import { describe, expect, test } from 'vitest';
import { randomStream } from '../../../src/algorithms/random/stream.ts';
import { OBJECTIVE_VERBS } from '../../../src/domain/entities/vocabulary.ts';
import { proveQuests } from '../../../src/domain/quests/prove.ts';
import { softLocksIn } from '../../../src/domain/quests/soft-locks.ts';
import { chaptersOf } from '../../../src/domain/story/chapters.ts';
import { effect } from '../../../src/domain/story/effects.ts';
import { handOver, inWeek } from '../../../src/domain/story/handover.ts';
import { foreseen, sketchBeat } from '../../../src/domain/story/main-plot.ts';
import { chainChapterQuests } from '../../../src/domain/story/quest-chain.ts';
import { layOut, offerQuests, sketchQuest } from '../../../src/domain/story/quest-layouts.ts';
import { endSubplot, partsOf } from '../../../src/domain/story/quest-life.ts';
import { questKeyOf, questless } from '../../../src/domain/story/quest-plots.ts';
import { delivers, SHAPES } from '../../../src/domain/story/quest-shapes.ts';
import { faultsInWhole } from '../../../src/domain/story/soundness.ts';
import { sketchSubplots } from '../../../src/domain/story/subplots.ts';
import { gameProfileSchema } from '../../../src/domain/world/game-profile.ts';
import { propsOf } from '../../../src/domain/world/reach.ts';
import { toldOf } from '../../../src/domain/world/visible.ts';
import { apply, find, get } from '../../../src/domain/world/world.ts';
import { generatedSeason, withDecision } from '../quests/seasons.ts';

const game = gameProfileSchema.parse({});
const counts = { npcs: 12, chapters: 6, locations: 4, vassalsPerClass: 1 };
const season = generatedSeason(1, { counts });
const chapters = chaptersOf(season);
const entitiesIn = ({ quest, props }) => [...props, quest];
const withoutAnyQuest = (world) =>
  apply(world, { remove: [...world.quests.map(({ key }) => key), ...partsOf(world, world.quests)] });

test('whatever a writer chooses can be finished, with no soft lock, within any verbs', () => {
  const shapes = new Set();
  for (let seed = 0; seed < 16; seed++) {
    const random = randomStream('choices', seed);
    const objectiveVerbs = seed < 6 ? OBJECTIVE_VERBS : random.shuffle(OBJECTIVE_VERBS).slice(0, random.int(1, 5));
    const choose = ({ commission, layouts }) => {
      const layout = random.pick(layouts);
      shapes.add(layout.name);
      const drawn = Object.entries(layout.candidates).map(([role, list]) => [role, random.pick(list)]);
      return layOut(commission, layout, Object.fromEntries(drawn));
    };
    const sizes = { ...counts, npcs: random.int(3, 12), locations: random.int(2, 5), chapters: seed < 6 ? 10 : 3 };
    const world = generatedSeason(seed, { counts: sizes, profile: { objectiveVerbs }, choose });
    expect(questless(world)).toEqual([]);
    expect(proveQuests(world).flatMap(({ faults }) => faults)).toEqual([]);
    expect(softLocksIn(world)).toEqual([]);
    for (const { objectives } of world.quests)
      expect(objectiveVerbs).toEqual(expect.arrayContaining(objectives.map(({ verb }) => verb)));
  }
  expect([...shapes]).toEqual(expect.arrayContaining(SHAPES.map(({ name }) => name)));
});

describe('deliveries', () => {
  const keen = ({ commission, layouts }) =>
    layOut(commission, layouts.find(({ steps }) => delivers(steps)) ?? layouts[0]);

  test('are at most half of all quests so far, in every week, for a writer who always wants one', () => {
    for (let seed = 0; seed < 4; seed++) {
      const random = randomStream('deliveries', seed);
      const profile = { objectiveVerbs: seed % 2 ? ['obtain', 'deliver'] : OBJECTIVE_VERBS };
      let world = generatedSeason(seed, { counts: { ...counts, chapters: 12 }, profile, choose: keen });
      const offered = new Map();
      for (let week = 1; week <= 60; week++) {
        for (const { key, state, objectives } of toldOf(world).quests)
          if (state === 'open') offered.set(key, delivers(objectives));
        expect([...offered.values()].filter(Boolean).length).toBeLessThanOrEqual(offered.size / 2);
        world = inWeek(world, week);
        for (const subplot of world.subplots) if (random.chance(0.2)) world = apply(world, endSubplot(world, subplot));
        world = apply(world, { put: sketchSubplots(world, { seed: String(seed), week }) });
        const sketches = offerQuests(world, questless(world), gameProfileSchema.parse(profile)).map(keen);
        // The gate refuses some, which must not leave a delivery with nothing to set against it.
        const passed = sketches.filter(({ quest }) => delivers(quest.objectives) || random.chance(0.6));
        world = apply(world, { put: passed.flatMap(entitiesIn) });
      }
      expect([...offered.values()].filter(Boolean).length).toBeGreaterThan(offered.size / 5);
    }
  });

  test('are all that there is in a game with no other verb', () => {
    const world = generatedSeason(1, { counts, profile: { objectiveVerbs: ['deliver'] } });
    expect(world.quests.map(({ objectives }) => delivers(objectives))).toEqual(world.quests.map(() => true));
    expect(questless(world)).toEqual([]);
  });
});

describe('someone whom the outline takes out of the story', () => {
  const [lead] = chapters[0].npcIds;
  const beat = (id, week, ...effects) => sketchBeat({ id, kind: 'chapter', week, effects });
  const leaving = beat('leaving', 8, effect('leave', { npcId: lead }));
  const closingIn = (week) => beat('closing', week, effect('closeQuest', { questKey: questKeyOf(chapters[0]) }));
  const usedBy = (...put) => {
    const world = apply(withoutAnyQuest(season), { put });
    return offerQuests(world, questless(world), game)
      .filter(({ layouts }) => JSON.stringify(layouts).includes(lead))
      .map(({ plot }) => plot.id);
  };

  test('is in no quest, unless that is closed in time', () => {
    expect(usedBy().length).toBeGreaterThan(1);
    expect(usedBy(leaving)).toEqual([]);
    expect(usedBy(leaving, closingIn(5))).toEqual([]);
    expect(usedBy(leaving, { ...closingIn(4), dependsOn: ['one way'] })).toEqual([]);
    expect(usedBy(leaving, closingIn(4))).toEqual([chapters[0].id]);
  });
});

describe('a beat that opens a quest', () => {
  const giver = season.npcs.at(-1).id;
  const opens = (beat) => ({ ...beat, effects: [effect('openQuest', { npcId: giver, questKey: questKeyOf(beat) })] });
  const decided = withDecision(season, chapters[0], 'deed');
  const outcome = opens(get(decided, 'beat', 'deed b outcome'));
  const lacking = apply(decided, { put: [outcome] });
  const sketch = sketchQuest(lacking, outcome, game);
  const world = apply(lacking, { put: entitiesIn(sketch) });
  const { key } = sketch.quest;

  test('gets one with its week, branch and giver, which players meet on that branch alone', () => {
    expect(questless(lacking)).toEqual([outcome]);
    expect(questless(world)).toEqual([]);
    expect(sketch.quest).toMatchObject({ sinceWeek: outcome.week, dependsOn: ['deed b'], giverId: giver });
    expect(find(toldOf(foreseen(world, outcome.week, ['deed b'])), 'quest', key)).toBeDefined();
    const other = foreseen(world, outcome.week, ['deed a']);
    expect([find(other, 'quest', key), questless(other)]).toEqual([undefined, []]);
  });

  test('leaves it to be finished in the next season', () => {
    const next = handOver(foreseen(world, outcome.week, ['deed b']), generatedSeason(2, { counts }));
    expect(find(toldOf(next), 'quest', key)?.state).toBe('closing');
  });
});

test("the last season's outcome may name those who are about to leave, and blocks no edit by it", () => {
  const next = handOver(season, generatedSeason(2, { counts }));
  const [guest, outpost] = [next.npcs, next.locations].map((all) => all.find(({ departing }) => departing).id);
  const host = next.npcs.find(({ departing }) => !departing).id;
  const named = { npcIds: [host, guest], knownBy: [guest], locationId: outpost };
  const withBeatIn = (week) => apply(next, { put: [sketchBeat({ id: 'told', kind: 'outcome', week, ...named })] });

  expect(faultsInWhole(withBeatIn(0), withBeatIn(0))).toEqual(faultsInWhole(next, next));
  expect(get(inWeek(withBeatIn(0), 3), 'beat', 'told')).toMatchObject(named);
  expect(get(inWeek(withBeatIn(0), 4), 'beat', 'told')).toMatchObject({
    npcIds: [host],
    knownBy: [],
    locationId: null,
  });
  expect(faultsInWhole(next, withBeatIn(5))).toMatchObject([
    { message: expect.stringContaining('is of the last season') },
  ]);
});

test("closing a chapter's quest leaves the later ones to every player, and brings no new one", () => {
  const [first, second, third] = chapters.map(questKeyOf);
  const closer = sketchBeat({
    id: 'closer',
    kind: 'chapter',
    week: 4,
    effects: [effect('closeQuest', { questKey: second })],
  });
  const bare = apply(withoutAnyQuest(season), { put: [closer] });
  const sketches = offerQuests(bare, questless(bare), game).map(({ commission, layouts }) =>
    layOut(commission, layouts.find(({ family }) => family === 'lock') ?? layouts[0]),
  );
  const named = sketches.flatMap(entitiesIn).map((each) => ('name' in each ? { ...each, name: each.id } : each));
  const start = chainChapterQuests(apply(bare, { put: named }));
  const own = propsOf(start, [get(start, 'quest', third)]);
  for (const week of [4, 8, 60]) {
    const world = chainChapterQuests(foreseen(start, week));
    expect(get(world, 'quest', second).state).toBe(week === 4 ? 'closing' : 'retired');
    expect(get(world, 'quest', third).prerequisites).toEqual([first]);
    expect(propsOf(world, [get(world, 'quest', third)])).toEqual(own);
    expect(proveQuests(world).flatMap(({ faults }) => faults)).toEqual([]);
    expect(questless(world)).toEqual([]);
  }
});
