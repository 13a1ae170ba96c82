import { expect, test } from 'vitest';
import { isFree } from '../../src/algorithms/navigation/index.ts';
import { folderReader, readPackage } from '../../src/client/node.ts';
import { guidedPlayer } from '../support/guided-player.ts';

const sample = await readPackage(folderReader('content-packages/sample'));

test('the guide leads through every quest of a package', () => {
  const { game, playAll } = guidedPlayer(sample);
  expect(playAll()).toEqual([]);
  expect(Object.keys(game.player.quests).length).toBe(sample.quests.length);
});

test('after the main story, the guide leads to everyone whose news is not a stand-in', () => {
  const news = sample.npcs.slice(0, 3).map(({ id }) => ({
    key: `news ${id}`,
    kind: 'news',
    npcId: id,
    requires: [],
    nodes: [{ id: `said ${id}`, speakerId: id, text: 'Have you heard?', next: null, options: [] }],
  }));
  const conversations = [...sample.conversations.filter(({ kind }) => kind !== 'news'), ...news];
  const content = { ...sample, conversations, conversation: (key) => conversations.find((each) => each.key === key) };
  const { game, playAll } = guidedPlayer(content);
  game.apply(content, [news[2].nodes[0].id]);
  expect(game.lead.questKey).toBeDefined();
  playAll();
  expect(news.map(({ key }) => game.player.talked[key])).toEqual([1, 1, undefined]);
});

test('the guide fetches a thing before it has the player deliver it', () => {
  const quest = sample.quests.find(({ objectives }) => objectives.some(({ verb }) => verb === 'obtain'));
  const obtain = quest.objectives.find(({ verb }) => verb === 'obtain');
  const errand = {
    ...quest,
    prerequisites: [],
    objectives: [{ ...obtain, verb: 'deliver', npcId: sample.npcs[0].id }],
  };
  const { game, playAll } = guidedPlayer({ ...sample, quests: [errand], quest: () => errand });
  expect(playAll()).toEqual([]);
  expect(game.player.obtained).toContain(obtain.itemId);
  expect(game.player.inventory).not.toContain(obtain.itemId);
});

test('without conversations, quests are taken, clues are told and votes are cast all the same', () => {
  const { game, playAll } = guidedPlayer({ ...sample, conversations: [], conversation: () => undefined });
  expect(playAll()).toEqual([]);
  const [{ id, options }] = sample.openDecisions;
  game.vote(options[1].id);
  expect(game.player.choices).toEqual({ [id]: options[1].id });
});

test('nobody greets the player with a stand-in, which is heard only when asked for', () => {
  const { game } = guidedPlayer(sample);
  const { npcId } = sample.lines.find(({ trigger, requires }) => trigger === 'gossip' && requires.length === 0);
  game.apply(
    { ...sample, conversations: [] },
    sample.lines.map(({ key }) => key),
  );
  game.meet(npcId);
  expect(game.log).toEqual([]);
  game.askForGossip();
  expect(game.log.map(({ heard }) => heard.speakerId)).toEqual([npcId]);
});

test('a click on any cell walks only over free ground, and an exit leads to the next place', () => {
  const { game, stroll, walk } = guidedPlayer(sample);
  const { grid, things } = stroll.ground;
  const exit = things.find(({ type }) => type === 'exit');
  const inWalls = [...grid.blocked.keys()].filter((cell) => grid.blocked[cell] && cell % 97 === 0);
  expect(inWalls.length).toBeGreaterThan(3);
  for (const cell of inWalls) {
    stroll.walkTo({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
    while (stroll.destination) {
      stroll.tick();
      expect(isFree(stroll.ground.grid, stroll.place.x, stroll.place.y)).toBe(true);
    }
  }
  stroll.go({ locationId: sample.locations[0].id });
  stroll.walkTo(exit);
  walk();
  expect([stroll.place.locationId, game.player.locationId]).toEqual([exit.id, exit.id]);
});

test('people go about their trees, and one who is spoken to stands still', () => {
  const { game, stroll } = guidedPlayer(sample);
  const places = () =>
    new Map([...stroll.town.residents].map(([id, { walker }]) => [id, JSON.stringify(walker.place)]));
  const run = () => {
    const before = places();
    for (let tick = 0; tick < 9; tick++) stroll.tick();
    return [...places()].filter(([id, place]) => before.get(id) !== place).map(([id]) => id);
  };
  const [walking] = run();
  expect(walking).toBeDefined();
  game.meet(walking);
  expect(run()).not.toContain(walking);
});
