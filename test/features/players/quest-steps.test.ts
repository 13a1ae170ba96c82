import { expect, test } from 'vitest';
import { awaitedObjectives } from '../../../src/domain/format/objective-order.ts';
import { slotOf } from '../../../src/features/players/counters.ts';
import { countStep, stepOf } from '../../../src/features/players/quest-steps.ts';
import { NOTHING_SHIPPED } from '../../../src/features/players/shipped.ts';

const ASKED = ['LEARN secret', 'OBTAIN key', 'REACH mill', 'DELIVER key'];
const verbs = ASKED.map((name) => ({ verb: name.split(' ')[0].toLowerCase() }));
const objectives = ASKED.map((name, at) => ({
  type: name.split(' ')[0],
  metBy: [name],
  awaits: awaitedObjectives(verbs, at),
}));
const shipped = {
  ...NOTHING_SHIPPED,
  quests: new Map([['errand', { objectives }]]),
  questsAsking: new Map(ASKED.map((name) => [name, new Set(['errand'])])),
};

test.each([
  ['a later objective shows nothing of one that may be left for later', 'ACCEPT_QUEST, OBTAIN key', '01'],
  ['what was found before the quest was taken counts', 'OBTAIN key, LEARN secret, ACCEPT_QUEST', '11'],
  ['passing through too soon is no journey', 'ACCEPT_QUEST, REACH mill, REACH inn, LEARN secret, OBTAIN key', '11'],
  ['standing there when it falls due is one', 'ACCEPT_QUEST, LEARN secret, REACH mill, OBTAIN key', '111'],
  ['a delivery shows all that it waited for', 'ACCEPT_QUEST, DELIVER key', '1111'],
  ['a delivery for another quest shows nothing', 'ACCEPT_QUEST, DELIVER key another', ''],
  ['a quest that was given up stands still', 'ACCEPT_QUEST, LEARN secret, ABANDON_QUEST, OBTAIN key', '1'],
  ['and catches up when it is taken again', 'ACCEPT_QUEST, ABANDON_QUEST, OBTAIN key, ACCEPT_QUEST', '01'],
])('%s', (_, played, met) => {
  const slots = new Map();
  const standing = { at: (slot) => slots.get(slot), join: (counter) => slots.set(slotOf(counter), counter) };
  for (const [type, targetId, questKey = 'errand'] of played.split(', ').map((step) => step.split(' ')))
    countStep(standing, stepOf({ type, targetId, questKey }, { shipped, week: 0, period: 1 }));
  expect(slots.get('quest errand').met).toBe(met);
});
