import type { Fact, Item, Location, Lock, Npc, Quest, Vassal } from '../entities/entity.ts';
import { memoized } from '../world/memoized.ts';

export type ScenarioQuest = Pick<
  Quest,
  'key' | 'title' | 'state' | 'giverId' | 'chapterId' | 'prerequisites' | 'objectives'
>;

/** All that decides whether quests can be finished, with names to explain it by. A world is one, and so is a package. */
export interface Scenario {
  /** Players start in the first. */
  readonly locations: readonly Pick<Location, 'id' | 'name' | 'connections'>[];
  readonly npcs: readonly (Pick<Npc, 'id' | 'name' | 'locationId'> & Partial<Pick<Npc, 'leftInWeek'>>)[];
  /** Those who have left the story, whom no quest can use. */
  readonly gone?: readonly Pick<Npc, 'id' | 'name'>[];
  readonly vassals: readonly Pick<Vassal, 'id' | 'name' | 'class' | 'locationId'>[];
  readonly quests: readonly ScenarioQuest[];
  readonly items: readonly Pick<Item, 'id' | 'name' | 'locationId' | 'lockId' | 'holderId'>[];
  readonly locks: readonly Pick<Lock, 'id' | 'name' | 'locationId' | 'keyItemId' | 'factId'>[];
  readonly facts: readonly Pick<Fact, 'id' | 'text' | 'knownBy'>[];
}

/** Without retired quests and all other fields, so that two scenarios that play alike have the same JSON. */
export function scenarioOf(source: Scenario): Scenario {
  const left = source.npcs.filter(({ leftInWeek }) => typeof leftInWeek === 'number');
  const gone = [...(source.gone ?? []), ...left].map(({ id, name }) => ({ id, name }));
  const stays = (npcId: string): boolean => !gone.some(({ id }) => id === npcId);
  return {
    ...(gone.length > 0 && { gone }),
    locations: source.locations.map(({ id, name, connections }) => ({ id, name, connections })),
    npcs: source.npcs.filter(({ id }) => stays(id)).map(({ id, name, locationId }) => ({ id, name, locationId })),
    vassals: source.vassals.map(({ id, name, class: trade, locationId }) => ({ id, name, class: trade, locationId })),
    quests: source.quests
      .filter(({ state }) => state !== 'retired')
      .map(({ key, title, state, giverId, chapterId, prerequisites, objectives }) => {
        return { key, title, state, giverId, chapterId, prerequisites, objectives };
      }),
    items: source.items.map(({ id, name, locationId, lockId, holderId }) => ({
      id,
      name,
      locationId,
      lockId,
      holderId,
    })),
    locks: source.locks.map(({ id, name, locationId, keyItemId, factId }) => ({
      id,
      name,
      locationId,
      keyItemId,
      factId,
    })),
    facts: source.facts.map(({ id, text, knownBy }) => ({ id, text, knownBy: knownBy.filter(stays) })),
  };
}

/** Makes a function of a scenario that is worked out once for each. */
export const perScenario = <Value>(derive: (scenario: Scenario) => Value) => memoized(derive);

/** The places that roads lead to from this one, itself included. */
export function placesNear({ locations }: Scenario, startId: string): Set<string> {
  const roads = new Map(locations.map(({ id, connections }) => [id, connections]));
  const near = new Set([startId]);
  for (const place of near) for (const next of roads.get(place) ?? []) near.add(next);
  return near;
}

/** What each thing is called in a sentence, by id or key. */
export const namesOn = perScenario((scenario): ReadonlyMap<string, string> => {
  const proper = [...scenario.locations, ...scenario.npcs, ...(scenario.gone ?? []), ...scenario.vassals];
  return new Map([
    ...proper.map(({ id, name }) => [id, name] as const),
    ...[...scenario.items, ...scenario.locks].map(({ id, name }) => [id, `the ${name.replace(/^the /i, '')}`] as const),
    ...scenario.facts.map(({ id, text }) => [id, `“${text.replace(/\.$/, '')}”`] as const),
    ...scenario.quests.map(({ key, title }) => [key, `“${title}”`] as const),
  ]);
});

export function namer(scenario: Scenario): (id: string | null | undefined) => string {
  const names = namesOn(scenario);
  return (id) => names.get(id ?? '') ?? String(id);
}

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

const LIST = new Intl.ListFormat('en-GB');
export const listOf = (parts: readonly string[]): string => LIST.format(parts);
