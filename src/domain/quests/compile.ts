import {
  type Atom,
  and,
  atom,
  atomText,
  type Domain,
  type Goal,
  goalOf,
  ground,
  type Problem,
  type State,
  stateOf,
  type Task,
} from '../../algorithms/planning/index.ts';
import { VASSAL_CLASSES } from '../entities/vocabulary.ts';
import { inQuestOrder } from './quest-order.ts';
import { ACTIONS, completion, PROGRESS } from './rules.ts';
import { perScenario, type Scenario, type ScenarioQuest } from './scenario.ts';
import { propsUsed } from './slice.ts';

/** What one player has done and where they stand, in the predicates of `PROGRESS`. It outlasts changes to the scenario. */
export type Progress = readonly Atom[];

type Loose = readonly (string | null)[];

function whereabouts(scenario: Scenario, { id, locationId, lockId, holderId }: Scenario['items'][number]): Loose {
  if (lockId) return ['behind', id, lockId];
  if (!holderId) return ['lies', id, locationId];
  const foughtFor = scenario.quests.some(
    ({ key, objectives }) =>
      propsUsed(scenario, key).has(id) && objectives.some(({ verb, npcId }) => verb === 'defeat' && npcId === holderId),
  );
  return [foughtFor ? 'guards' : 'carries', holderId, id];
}

function termsOfQuest({ key, state, giverId, prerequisites, objectives }: ScenarioQuest, open: Set<string>): Loose[] {
  return [
    ['gives', giverId, key],
    ...(state === 'open' ? [['offered', key]] : []),
    ...prerequisites.filter((earlier) => open.has(earlier)).map((earlier) => ['after', key, earlier]),
    ...objectives.flatMap(({ verb, npcId, itemId, vassalClass }): Loose[] => {
      if (verb === 'deliver') return [['asks-deliver', key, itemId, npcId]];
      if (verb === 'defeat') return [['asks-defeat', key, npcId]];
      return verb === 'hire' ? [['asks-hire', key, vassalClass]] : [];
    }),
  ];
}

/** What the scenario says, as atoms that no action changes. */
export function layoutOf(scenario: Scenario): Atom[] {
  const open = new Set(scenario.quests.filter(({ state }) => state === 'open').map(({ key }) => key));
  const atoms: Loose[] = [
    ...scenario.locations.flatMap(({ id, connections }) => connections.map((other) => ['road', id, other])),
    ...scenario.npcs.map(({ id, locationId }) => ['stands', id, locationId]),
    ...scenario.vassals.map((vassal) => ['waits', vassal.id, vassal.class, vassal.locationId]),
    ...scenario.items.map((item) => whereabouts(scenario, item)),
    ...scenario.locks.flatMap(({ id, locationId, keyItemId, factId }) => [
      ['built', id, locationId],
      ['fits', keyItemId, id],
      ['opens', factId, id],
    ]),
    ...scenario.facts.flatMap(({ id, knownBy }) => knownBy.map((npcId) => ['tells', npcId, id])),
    ...scenario.quests.flatMap((quest) => termsOfQuest(quest, open)),
  ];
  return atoms.filter((terms): terms is Atom => !terms.includes(null));
}

/** A new player, except that they have taken the closing quests, which nobody can take any more. */
export function openingProgress(scenario: Scenario): Progress {
  return [
    ...scenario.locations.slice(0, 1).map(({ id }): Atom => ['at', id]),
    ...scenario.quests.filter(({ state }) => state === 'closing').map(({ key }): Atom => ['active', key]),
  ];
}

/** The scenario as a planning problem: from the opening, finish every quest. */
export function problemOf(scenario: Scenario): { domain: Domain; problem: Problem } {
  const quests = scenario.quests.filter(({ state }) => state !== 'retired');
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  const members = Object.entries({
    place: ids(scenario.locations),
    npc: ids(scenario.npcs),
    vassal: ids(scenario.vassals),
    class: VASSAL_CLASSES,
    quest: quests.map(({ key }) => key),
    item: ids(scenario.items),
    lock: ids(scenario.locks),
    fact: ids(scenario.facts),
  });
  return {
    domain: {
      name: 'world-forge',
      types: members.map(([name]) => ({ name, types: ['object'] })),
      actions: [...inQuestOrder(ACTIONS, quests), ...quests.map(completion)],
    },
    problem: {
      name: 'season',
      objects: members.flatMap(([type, names]) => names.map((name) => ({ name, types: [type] }))),
      init: [...layoutOf(scenario), ...openingProgress(scenario)],
      goal: and(...quests.map(({ key }) => atom('done', key))),
    },
  };
}

/** The scenario's grounded task. It serves any player's progress, not only the opening's. */
export const taskOf = perScenario((scenario): Task => {
  const { domain, problem } = problemOf(scenario);
  return ground(domain, problem, { anyState: true, varying: PROGRESS });
});

/** Progress that has no bearing on the task is left out. */
export function stateFor(task: Task, progress: Progress): State {
  return stateOf(
    task,
    progress.filter((terms) => task.indices.has(atomText(terms))),
  );
}

export function finishing(task: Task, ...questKeys: string[]): Goal {
  return goalOf(task, and(...questKeys.map((key) => atom('done', key))));
}

export function placeIn(progress: Progress): string | undefined {
  return progress.find(([predicate]) => predicate === 'at')?.[1];
}

export function standingAt(progress: Progress, locationId: string | undefined): Progress {
  const rest = progress.filter(([predicate]) => predicate !== 'at');
  return locationId ? [['at', locationId], ...rest] : rest;
}
