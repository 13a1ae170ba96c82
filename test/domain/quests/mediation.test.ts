import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mediateAction } from '../../../src/domain/quests/mediate-action.ts';
import { mediateChange } from '../../../src/domain/quests/mediate-change.ts';
import { proveQuests } from '../../../src/domain/quests/prove.ts';
import { searchSoftLocks } from '../../../src/domain/quests/soft-locks.ts';
import { deedOf, describeStep } from '../../../src/domain/quests/steps.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { canFinish, follow, newPlayer, playersFrom } from './game.ts';
import { edited, harbour, item, lock, quest } from './seasons.ts';

const wordOnly = edited(harbour, 'door', { keyItemId: null });
const chest = lock('chest', 'Chest', { locationId: 'mill', keyItemId: 'key' });

describe('a change', () => {
  const mediate = (before, after) => mediateChange(before, after, ['debt']).map(({ message }) => message);

  test('that breaks a link is accepted if there is a new plan', () => {
    expect(mediate(wordOnly, edited(wordOnly, 'wren', { locationId: 'crypt' }))).toEqual([]);
    expect(mediate(wordOnly, edited(wordOnly, 'word', { knownBy: ['hask'] }))).toEqual([]);
    expect(mediate(harbour, edited(harbour, 'word', { knownBy: [] }))).toEqual([]);
  });

  test('is refused, naming the link, if there is none', () => {
    expect(mediate(wordOnly, edited(wordOnly, 'word', { knownBy: [] }))).toEqual([
      '“The Debt” could not be finished. Its walkthrough needs that Wren knows “Knock twice” (to learn from Wren: “Knock twice”). Nobody knows “Knock twice”.',
    ]);
  });

  test('is refused if it strands a player who left the walkthrough, but not while nobody can be playing', () => {
    const before = apply(harbour, { put: [chest] });
    const after = edited(before, 'word', { knownBy: [] });
    expect(mediate(before, after)).toEqual([
      expect.stringMatching(
        /^A player who chose to pick up the Tide Key and open the Chest with the Tide Key could no longer finish “The Debt”\./,
      ),
    ]);
    expect(mediateChange(before, after, [])).toEqual([]);
  });

  test('is refused if it asks for what players have already spent', () => {
    const objectives = [...harbour.quests[0].objectives, { ...harbour.quests[0].objectives[1], itemId: 'key' }];
    expect(mediateChange(harbour, edited(harbour, 'debt', { objectives }), ['debt'])).toMatchObject([
      { kind: 'stranding' },
    ]);
  });

  test('is refused if it asks for what players could waste while no quest wanted it', () => {
    const before = apply(wordOnly, { put: [chest] });
    const after = edited(before, 'door', { keyItemId: 'key', factId: null });
    expect(mediateChange(before, after, ['debt'])).toMatchObject([{ kind: 'stranding' }]);
  });

  test('may leave a broken quest broken, so that it can be mended in steps', () => {
    const broken = edited(wordOnly, 'word', { knownBy: [] });
    expect(mediate(broken, edited(broken, 'orm', { locationId: 'mill' }))).toEqual([]);
  });
});

describe('on random small worlds, a plain search of the game agrees', () => {
  const place = fc.constantFrom('quay', 'mill', 'crypt');
  const person = fc.constantFrom('orm', 'wren', 'hask');
  const thing = fc.constantFrom('key', 'coin');
  const where = fc.oneof(fc.record({ locationId: place }), fc.record({ holderId: person }));
  const opening = fc.record({ keyItemId: fc.option(thing), factId: fc.constantFrom('word', null), locationId: place });
  const extra = fc.oneof(
    fc.tuple(fc.constant('deliver'), fc.record({ itemId: thing, npcId: person })),
    fc.tuple(fc.constant('defeat'), fc.record({ npcId: person })),
    fc.tuple(fc.constant('reach'), fc.record({ locationId: place })),
    fc.tuple(fc.constant('learn'), fc.record({ factId: fc.constant('word'), npcId: person })),
  );
  const edit = fc.oneof(
    fc.tuple(thing, where).map(([id, at]) => item(id, id, at)),
    opening.map((how) => lock('door', 'Door', how)),
    opening.map((how) => lock('chest', 'Chest', { ...how, factId: null })),
    fc.subarray(['orm', 'wren', 'hask']).map((knownBy) => ({ ...harbour.facts[0], knownBy })),
    fc.tuple(person, place).map(([id, locationId]) => ({ type: 'npc', id, name: id, locationId })),
    fc.subarray(['quay', 'mill']).map((connections) => ({ ...harbour.locations[2], connections })),
    fc
      .array(extra, { maxLength: 2 })
      .map((more) => quest('debt', 'Debt', 'orm', [['obtain', { itemId: 'ledger' }], ...more])),
  );
  const start = apply(harbour, { put: [item('coin', 'Coin', { locationId: 'mill' })] });
  const worlds = fc.array(edit, { maxLength: 6 }).map((put) => apply(start, { put }));

  test('about verdicts and soft locks', () => {
    fc.assert(
      fc.property(worlds, (world) => {
        const [{ verdict, walkthrough, faults }] = proveQuests(world);
        expect(verdict).toBe(canFinish(world, newPlayer(world), 'debt') ? 'solvable' : 'unsolvable');
        expect(faults.length > 0).toBe(verdict !== 'solvable');
        if (verdict !== 'solvable') return;
        expect(follow(world, newPlayer(world), walkthrough).marks).toContain('done debt');
        const { softLock } = searchSoftLocks(world, 'debt');
        const players = softLock
          ? [follow(world, newPlayer(world), softLock.wayIn)]
          : playersFrom(world, newPlayer(world), 'debt');
        expect(players.every((player) => canFinish(world, player, 'debt'))).toBe(!softLock);
      }),
      { seed: 8, numRuns: 20 },
    );
  });

  test('that an accepted change strands nobody', () => {
    fc.assert(
      fc.property(worlds, edit, (before, change) => {
        const after = apply(before, { put: [change] });
        if (mediateChange(before, after, ['debt']).length > 0) return;
        const stuck = playersFrom(before, newPlayer(before), 'debt').filter(
          (player) => !canFinish(after, player, 'debt'),
        );
        expect(stuck.filter((player) => canFinish(before, player, 'debt'))).toEqual([]);
      }),
      { seed: 8, numRuns: 20 },
    );
  });
});

describe("a player's action", () => {
  const accepted = [{ type: 'ACCEPT_QUEST', questKey: 'debt' }];
  const plan = ({ quests }) => quests[0].plan.map((step) => describeStep(harbour, step));

  test('is constituent at every step of a walkthrough', () => {
    const deeds = proveQuests(wordOnly)[0].walkthrough.map(deedOf);
    for (const [index, deed] of deeds.entries()) {
      const ruling = mediateAction(wordOnly, deeds.slice(0, index), deed);
      expect(ruling).toMatchObject({ allowed: true, kind: 'constituent' });
      expect(plan(ruling)).toHaveLength(deeds.length - index - 1);
    }
  });

  test('is consistent if no plan cares', () => {
    for (const deed of [
      { type: 'DEFEAT', npcId: 'hask' },
      { type: 'TALK', npcId: 'orm' },
    ])
      expect(mediateAction(harbour, accepted, deed)).toMatchObject({ allowed: true, kind: 'consistent' });
  });

  test('gets a new plan if it breaks a link and another way is left', () => {
    const history = [...accepted, { type: 'OBTAIN', targetId: 'key' }];
    const ruling = mediateAction(harbour, history, { type: 'DELIVER', targetId: 'key', npcId: 'orm' });
    expect(ruling).toMatchObject({
      allowed: true,
      kind: 'exceptional',
      quests: [{ broken: ['the player has the Tide Key'] }],
    });
    expect(plan(ruling)).toContain('Learn from Wren: “Knock twice”.');
  });

  test('is blocked if none is, even for a quest not yet taken, until the player no longer needs it', () => {
    const attack = { type: 'DEFEAT', npcId: 'wren' };
    expect(mediateAction(wordOnly, [], attack)).toMatchObject({
      allowed: false,
      kind: 'exceptional',
      quests: [{ questKey: 'debt', plan: null, faults: [{ kind: 'NPC_DEFEATED' }] }],
    });
    expect(mediateAction(wordOnly, [{ type: 'LEARN', targetId: 'word', npcId: 'wren' }], attack).allowed).toBe(true);
    // The events that led up to this one were never reported.
    expect(mediateAction(wordOnly, [{ type: 'OBTAIN', targetId: 'ledger' }], attack).allowed).toBe(true);
    expect(mediateAction(wordOnly, accepted, { type: 'DEFEAT', npcId: 'orm' }).allowed).toBe(false);
  });

  test('finds a foe silent only while a quest asks for that fight', () => {
    const fought = [
      { type: 'ACCEPT_QUEST', questKey: 'feud' },
      { type: 'DEFEAT', npcId: 'wren', questKey: 'feud' },
    ];
    const feud = apply(harbour, { put: [quest('feud', 'Feud', 'orm', [['defeat', { npcId: 'wren' }]])] });
    const loseKey = (world) =>
      mediateAction(world, [...fought, ...accepted], { type: 'DELIVER', targetId: 'key', npcId: 'hask' });
    expect(loseKey(feud).allowed).toBe(false);
    const retired = loseKey(edited(feud, 'feud', { state: 'retired', giverId: null, objectives: [] }));
    expect(plan(retired)).toContain('Learn from Wren: “Knock twice”.');
  });

  test('that comes before its turn, in a game with rules of its own, leaves the earlier objectives to do', () => {
    const objectives = [
      ['learn', { factId: 'word', npcId: 'wren' }],
      ['defeat', { npcId: 'hask' }],
    ];
    const world = apply(harbour, { put: [quest('debt', 'The Debt', 'orm', objectives)] });
    const ruling = mediateAction(world, accepted, { type: 'DEFEAT', npcId: 'hask' });
    expect(ruling).toMatchObject({ allowed: true, kind: 'constituent' });
    expect(ruling.quests[0].plan.flatMap(({ verb }) => (verb === 'reach' ? [] : verb))).toEqual(['learn', 'complete']);
  });

  test('counts a closing quest only for a player who took it', () => {
    const closing = edited(wordOnly, 'debt', { state: 'closing' });
    const attack = { type: 'DEFEAT', npcId: 'wren' };
    expect(mediateAction(closing, accepted, attack).allowed).toBe(false);
    expect(mediateAction(closing, [], attack).allowed).toBe(true);
    expect(mediateAction(closing, [...accepted, { type: 'ABANDON_QUEST', questKey: 'debt' }], attack).allowed).toBe(
      true,
    );
  });
});
