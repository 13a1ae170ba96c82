import fc from 'fast-check';
import { expect, it } from 'vitest';
import { apply, atomsOf, atomText, isApplicable } from '../../src/algorithms/planning/index.ts';
import { deedFor, progressOf } from '../../src/cli/playtest/planner-view.ts';
import { doDeed, locationOf, newProgress, readPackage, refusalOf } from '../../src/client/index.ts';
import { openingProgress, stateFor, taskOf } from '../../src/domain/quests/compile.ts';
import { progressAfter } from '../../src/domain/quests/progress.ts';
import { scenarioOf } from '../../src/domain/quests/scenario.ts';
import { stepOf } from '../../src/domain/quests/steps.ts';
import { objective } from '../../src/domain/story/quest-shapes.ts';
import { makePackage, vectors } from './packages.ts';

const harbour = vectors('harbour');
const any = (list) => fc.constantFrom(...harbour[list].map(({ id }) => id));
const [locationId, npcId, itemId, factId] = ['locations', 'npcs', 'items', 'facts'].map(any);
const lockId = fc.constantFrom('door', 'chest');
const nowhere = { locationId: null, lockId: null, holderId: null };

const objectives = Object.entries({
  reach: { locationId },
  learn: { factId, npcId: fc.option(npcId, { freq: 2 }) },
  obtain: { itemId },
  deliver: { itemId, npcId },
  unlock: { lockId },
  defeat: { npcId },
  hire: { vassalClass: fc.constantFrom('scout', 'scout', 'sage') },
}).map(([verb, of]) => fc.record(of).map((ids) => objective(verb, ids)));

const shuffled = (things, fields) =>
  fc.tuple(...things.map((thing, at) => fields(at).map((changed) => ({ ...thing, ...changed }))));

/** The harbour's people and things, put anywhere, with any quests. Many cannot be finished. */
const worlds = fc.record({
  npcs: shuffled(harbour.npcs, () => fc.record({ locationId })),
  items: shuffled(harbour.items, () =>
    fc
      .oneof(fc.record({ locationId }), fc.record({ lockId, locationId }), fc.record({ holderId: npcId }))
      .map((where) => ({ ...nowhere, ...where })),
  ),
  locks: shuffled([harbour.locks[0], { id: 'chest', name: 'Chest' }], () =>
    fc.record({ locationId, keyItemId: fc.option(itemId), factId: fc.option(factId, { freq: 2 }) }),
  ),
  quests: shuffled(harbour.quests, (at) =>
    fc.record({
      giverId: npcId,
      prerequisites: fc.subarray(harbour.quests.slice(Math.max(0, at - 1), at).map(({ key }) => key)),
      objectives: fc.array(fc.oneof(objectives[0], ...objectives), { minLength: 1, maxLength: 4 }),
    }),
  ),
});

function everyDeed({ quests, locations, npcs, items, locks, facts, vassals }) {
  return [
    ...locations.map(({ id }) => ({ verb: 'reach', locationId: id })),
    ...items.map(({ id }) => ({ verb: 'obtain', itemId: id })),
    ...locks.map(({ id }) => ({ verb: 'unlock', lockId: id })),
    ...vassals.map(({ id }) => ({ verb: 'hire', vassalId: id })),
    ...npcs.flatMap((npc) => facts.map(({ id }) => ({ verb: 'learn', factId: id, npcId: npc.id }))),
    ...quests.flatMap(({ key: questKey }) => [
      { verb: 'accept', questKey },
      { verb: 'complete', questKey },
      ...npcs.map(({ id }) => ({ verb: 'defeat', npcId: id, questKey })),
      ...npcs.flatMap((npc) => items.map(({ id }) => ({ verb: 'deliver', itemId: id, npcId: npc.id, questKey }))),
    ]),
  ];
}

const textOf = (deed) => Object.values(deed).join(' ');

/** A save forgets what counted for a quest once that is done. */
function comparable(atoms) {
  const isSpent = ([, key, ...more]) => more.length > 0 && atoms.some(([is, of]) => is === 'done' && of === key);
  return atoms.flatMap((terms) => (isSpent(terms) ? [] : atomText(terms))).sort();
}

it('allows the deeds that the planner does, with the same results, and reports them so that the server agrees', async () => {
  const done = new Set();
  const walks = fc.asyncProperty(worlds, fc.infiniteStream(fc.noBias(fc.nat())), async (world, dice) => {
    // The closing quest is put in the player's hands with no deed, so nothing has counted a journey to the start.
    fc.pre(world.quests.at(-1).objectives[0].locationId !== 'quay');
    const { files } = makePackage({ version: 1, content: { ...harbour, ...world } });
    const content = await readPackage(async (name) => files.get(name));
    const scenario = scenarioOf(content);
    const [task, deeds, reported] = [taskOf(scenario), everyDeed(content), []];
    const events = { record: (type, about) => reported.push({ type, ...about }) };
    const save = { ...newProgress(), quests: { old: 'active' } };
    let state = stateFor(task, openingProgress(scenario));
    const seen = (progress) => comparable(atomsOf(task, stateFor(task, progress)));

    for (let turn = 0; turn < 40; turn++) {
      // Of two ways to open a lock, a game takes the one that uses up no key.
      const moves = new Map(
        task.operators
          .filter((operator) => isApplicable(state, operator))
          .toSorted((a, b) => Number(a.step[0] === 'unlock-by-fact') - Number(b.step[0] === 'unlock-by-fact'))
          .map((operator) => [textOf(deedFor(stepOf(operator))), operator]),
      );
      const allowed = deeds.filter(
        (deed) => !refusalOf(content, save, deed) && deed.locationId !== locationOf(content, save),
      );
      // The planner has no action for a hire that no quest has a use for.
      const known = allowed.filter((deed) => deed.verb !== 'hire' || moves.has(textOf(deed)));
      expect(known.map(textOf).sort()).toEqual([...moves.keys()].sort());

      const deed = allowed[dice.next().value % allowed.length];
      const move = moves.get(textOf(deed));
      doDeed(content, save, deed, events);
      if (move) state = apply(state, move);
      done.add(move?.step[0].replace(/^complete.*/, 'complete'));
      expect(seen(progressOf(content, save))).toEqual(comparable(atomsOf(task, state)));
    }
    const heard = progressAfter(scenario, [{ type: 'ACCEPT_QUEST', questKey: 'old' }, ...reported]);
    expect(seen(heard)).toEqual(comparable(atomsOf(task, state)));
  });
  await fc.assert(walks, { seed: 20, numRuns: 40 });
  expect(done.size).toBeGreaterThanOrEqual(13);
});
