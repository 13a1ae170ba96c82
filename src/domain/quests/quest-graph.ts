import type { Objective } from '../entities/vocabulary.ts';
import { namesOn, type Scenario, scenarioOf } from './scenario.ts';
import { sliceFor } from './slice.ts';

/** One entity's need of another. */
export interface Need {
  readonly fromId: string;
  readonly toId: string;
  /** To read between the two names: "opens with". */
  readonly label: string;
  /** Whether another need of the same entity would do instead. */
  readonly alternative: boolean;
}

function aimsOf({ verb, locationId, npcId, itemId, lockId, factId }: Objective): [string, string | null][] {
  const person = { learn: 'learn from', deliver: 'deliver to' }[verb as string] ?? verb;
  return [
    [verb, locationId ?? itemId ?? lockId ?? factId],
    [person, npcId],
  ];
}

/** What a quest depends on, down to people and places, with every way past each lock. It needs no proof, so a broken quest has one. */
export function questGraph(source: Scenario, key: string): Need[] {
  const whole = scenarioOf(source);
  const scenario = sliceFor(whole, key);
  const needs: Need[] = [];
  const add = (fromId: string, label: string, toId: string | null, alternative = false): void => {
    if (toId && namesOn(whole).has(toId)) needs.push({ fromId, toId, label, alternative });
  };

  for (const { prerequisites, giverId, objectives } of whole.quests.filter((quest) => quest.key === key)) {
    for (const earlier of prerequisites) add(key, 'comes after', earlier);
    add(key, 'is given by', giverId);
    for (const [label, id] of objectives.flatMap(aimsOf)) add(key, label, id);
    for (const { vassalClass } of objectives) {
      const [first, ...others] = scenario.vassals.filter((vassal) => vassal.class === vassalClass);
      add(key, `hire any ${vassalClass}, such as`, first?.id ?? null, others.length > 0);
    }
  }
  for (const { id, lockId, holderId, locationId } of scenario.items) {
    if (lockId) add(id, 'is behind', lockId);
    else if (holderId) add(id, 'is carried by', holderId);
    else add(id, 'lies at', locationId);
  }
  for (const { id, keyItemId, factId, locationId } of scenario.locks) {
    add(id, 'opens with', keyItemId, factId !== null);
    add(id, 'opens to', factId, keyItemId !== null);
    add(id, 'is at', locationId);
  }
  for (const { id, knownBy } of scenario.facts) {
    for (const npcId of knownBy) add(id, 'is known by', npcId, knownBy.length > 1);
  }
  for (const { id, locationId } of scenario.npcs) add(id, 'is at', locationId);

  const reached = new Set([key]);
  const ordered: Need[] = [];
  for (const id of reached) {
    for (const need of needs.filter(({ fromId }) => fromId === id)) {
      ordered.push(need);
      reached.add(need.toId);
    }
  }
  return ordered;
}
