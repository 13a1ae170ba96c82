import { VASSAL_CLASSES } from '../../format/vocabulary.ts';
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
} from '../../planning/index.ts';
import { type Board, type BoardQuest, perBoard } from './board.ts';
import { ACTIONS, completion, PROGRESS } from './rules.ts';
import { propsUsed } from './slice.ts';

/** What one player has done and where they stand, in the predicates of `PROGRESS`. It outlasts changes to the board. */
export type Progress = readonly Atom[];

type Loose = readonly (string | null)[];

function whereabouts(board: Board, { id, locationId, lockId, holderId }: Board['items'][number]): Loose {
  if (lockId) return ['behind', id, lockId];
  if (!holderId) return ['lies', id, locationId];
  const foughtFor = board.quests.some(
    ({ key, objectives }) =>
      propsUsed(board, key).has(id) && objectives.some(({ verb, npcId }) => verb === 'defeat' && npcId === holderId),
  );
  return [foughtFor ? 'guards' : 'carries', holderId, id];
}

function termsOfQuest({ key, state, giverId, prerequisites, objectives }: BoardQuest, open: Set<string>): Loose[] {
  return [
    ['gives', giverId, key],
    ...(state === 'open' ? [['offered', key]] : []),
    ...prerequisites.filter((earlier) => open.has(earlier)).map((earlier) => ['after', key, earlier]),
    ...objectives.flatMap(({ verb, locationId, npcId, itemId, vassalClass }): Loose[] => {
      if (verb === 'reach') return [['asks-reach', key, locationId]];
      if (verb === 'deliver') return [['asks-deliver', key, itemId, npcId]];
      if (verb === 'defeat') return [['asks-defeat', key, npcId]];
      return verb === 'hire' ? [['asks-hire', key, vassalClass]] : [];
    }),
  ];
}

/** What the board says, as atoms that no action changes. */
export function layoutOf(board: Board): Atom[] {
  const open = new Set(board.quests.filter(({ state }) => state === 'open').map(({ key }) => key));
  const atoms: Loose[] = [
    ...board.locations.flatMap(({ id, connections }) => connections.map((other) => ['road', id, other])),
    ...board.npcs.map(({ id, locationId }) => ['stands', id, locationId]),
    ...board.vassals.map((vassal) => ['waits', vassal.id, vassal.class, vassal.locationId]),
    ...board.items.map((item) => whereabouts(board, item)),
    ...board.locks.flatMap(({ id, locationId, keyItemId, factId }) => [
      ['built', id, locationId],
      ['fits', keyItemId, id],
      ['opens', factId, id],
    ]),
    ...board.facts.flatMap(({ id, knownBy }) => knownBy.map((npcId) => ['tells', npcId, id])),
    ...board.quests.flatMap((quest) => termsOfQuest(quest, open)),
  ];
  return atoms.filter((terms): terms is Atom => !terms.includes(null));
}

/** A new player, except that they have taken the closing quests, which nobody can take any more. */
export function openingProgress(board: Board): Progress {
  return [
    ...board.locations.slice(0, 1).map(({ id }): Atom => ['at', id]),
    ...board.quests.filter(({ state }) => state === 'closing').map(({ key }): Atom => ['active', key]),
  ];
}

/** The board as a planning problem: from the opening, finish every quest. */
export function problemOf(board: Board): { domain: Domain; problem: Problem } {
  const quests = board.quests.filter(({ state }) => state !== 'retired');
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  const members = Object.entries({
    place: ids(board.locations),
    npc: ids(board.npcs),
    vassal: ids(board.vassals),
    class: VASSAL_CLASSES,
    quest: quests.map(({ key }) => key),
    item: ids(board.items),
    lock: ids(board.locks),
    fact: ids(board.facts),
  });
  return {
    domain: {
      name: 'world-forge',
      types: members.map(([name]) => ({ name, types: ['object'] })),
      actions: [...ACTIONS, ...quests.map(completion)],
    },
    problem: {
      name: 'season',
      objects: members.flatMap(([type, names]) => names.map((name) => ({ name, types: [type] }))),
      init: [...layoutOf(board), ...openingProgress(board)],
      goal: and(...quests.map(({ key }) => atom('done', key))),
    },
  };
}

/** The board's grounded task. It serves any player's progress, not only the opening's. */
export const taskOf = perBoard((board): Task => {
  const { domain, problem } = problemOf(board);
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
