import { findObstacles, type Obstacle, type State } from '../../algorithms/planning/index.ts';
import { finishing, taskOf } from './compile.ts';
import { metBy } from './rules.ts';
import { listOf, namer, namesOn, placesNear, type Scenario, type ScenarioQuest, sentence } from './scenario.ts';
import { awaited, propsUsed } from './slice.ts';
import { stepOf } from './steps.ts';

/** Why a quest is not proved, in the story's terms. */
export interface Fault {
  readonly kind:
    | 'INCOMPLETE'
    | 'PREREQUISITE_LOOP'
    | 'NO_ROAD'
    | 'KEY_BEHIND_LOCK'
    | 'NOTHING_OPENS'
    | 'ITEM_NOWHERE'
    | 'USED_UP'
    | 'NOBODY_KNOWS'
    | 'NPC_DEFEATED'
    | 'NPC_LEFT'
    | 'NOBODY_TO_HIRE'
    | 'NO_ORDER_WORKS'
    | 'STRANDS_PLAYERS'
    | 'TOO_LARGE';
  readonly message: string;
  /** The entities to look at. */
  readonly identities: readonly string[];
}

export function fault(kind: Fault['kind'], text: string, ...identities: string[]): Fault {
  return { kind, message: sentence(text), identities };
}

/** What is wrong with a quest before anyone takes a step. */
export function faultsInTerms(scenario: Scenario, quest: ScenarioQuest): Fault[] {
  const { key, giverId, objectives } = quest;
  const name = namer(scenario);
  const faults = objectives.flatMap((objective, index) => {
    const { verb, locationId, npcId, itemId, lockId, factId } = objective;
    const which = `objective ${index + 1} (${verb})`;
    if (!metBy(quest, index)) return [fault('INCOMPLETE', `${which} does not say what or whom it is about`, key)];
    return [locationId, npcId, itemId, lockId, factId]
      .filter((id) => id !== null && !namesOn(scenario).has(id))
      .map((id) => fault('INCOMPLETE', `${which} names ${id}, which is not in the world`, key));
  });
  if (!namesOn(scenario).has(giverId ?? '')) faults.push(fault('INCOMPLETE', `nobody gives ${name(key)}`, key));
  for (const { id } of scenario.gone ?? [])
    if (giverId === id || objectives.some(({ npcId }) => npcId === id))
      faults.push(fault('NPC_LEFT', `${name(id)} has left the story by then, and is still needed`, id));
  if (awaited(scenario, key).has(key)) {
    const loop = [...awaited(scenario, key)].filter((other) => other !== key && awaited(scenario, other).has(key));
    const through = loop.length > 0 ? `, by way of ${listOf(loop.map(name))}` : '';
    faults.push(fault('PREREQUISITE_LOOP', `${name(key)} is its own prerequisite${through}`, key, ...loop));
  }
  return faults;
}

/** Follows a lock's key to the lock that it is behind, and so on, to see whether that comes back round. */
function keyRing(scenario: Scenario, lockId: string): Fault[] {
  const name = namer(scenario);
  const ring: { lock: string; key: string; behind: string }[] = [];
  for (let lock = lockId; !ring.some((link) => link.lock === lock); ) {
    const keyId = scenario.locks.find(({ id }) => id === lock)?.keyItemId;
    const key = scenario.items.find(({ id }) => id === keyId);
    if (!key?.lockId) return [];
    ring.push({ lock, key: key.id, behind: key.lockId });
    lock = key.lockId;
  }
  // Every lock of a ring finds it, and the one that sorts first reports it.
  if (ring.at(-1)?.behind !== lockId || ring.some(({ lock }) => lock < lockId)) return [];
  const parts = ring.map(({ lock, key, behind }) =>
    lock === behind
      ? `${name(key)} is behind ${name(lock)}, which it opens`
      : `${name(key)}, which opens ${name(lock)}, is behind ${name(behind)}`,
  );
  return [fault('KEY_BEHIND_LOCK', parts.join(', and '), ...ring.flatMap(({ key, lock }) => [key, lock]))];
}

function usesOf(scenario: Scenario, itemId: string): string[] {
  const name = namer(scenario);
  return [
    ...scenario.locks.filter(({ keyItemId }) => keyItemId === itemId).map(({ id }) => `to open ${name(id)}`),
    ...scenario.quests.flatMap(({ key, objectives }) =>
      objectives
        .filter((objective) => objective.verb === 'deliver' && objective.itemId === itemId)
        .map(({ npcId }) => `for ${name(npcId)} in ${name(key)}`),
    ),
  ];
}

function usedUp(scenario: Scenario, itemId: string): Fault {
  const text = `${namer(scenario)(itemId)} can be used only once, but is wanted ${listOf(usesOf(scenario, itemId))}`;
  return fault('USED_UP', text, itemId);
}

/** Only what lies at the root is a fault: an item behind a lock that will not open is the lock's. */
function faultsBehind(scenario: Scenario, { fact, attempts }: Obstacle): Fault[] {
  const name = namer(scenario);
  const [predicate, first = '', second = ''] = fact.atom;
  if (!fact.value && predicate === 'taken') return [usedUp(scenario, first)];
  if (!fact.value && (predicate === 'defeated' || predicate === 'gone'))
    return [fault('NPC_DEFEATED', `${name(first)} has been defeated by then, and is still needed`, first)];
  if (attempts.length > 0) return predicate === 'open' ? keyRing(scenario, first) : [];
  switch (predicate) {
    case 'open':
      return [fault('NOTHING_OPENS', `no key or fact opens ${name(first)}`, first)];
    case 'has':
    case 'taken':
      return [fault('ITEM_NOWHERE', `${name(first)} lies nowhere, and nobody carries it`, first)];
    case 'knows':
      return [fault('NOBODY_KNOWS', `nobody knows ${name(first)}`, first)];
    case 'heard':
      return [fault('NOBODY_KNOWS', `${name(second)} does not know ${name(first)}`, first, second)];
    case 'hired':
      return [fault('NOBODY_TO_HIRE', `there is no ${second} to hire`, first)];
    default:
      return [];
  }
}

function cutOff(scenario: Scenario, obstacles: readonly Obstacle[], startId: string | undefined): Fault[] {
  const name = namer(scenario);
  const near = placesNear(scenario, startId ?? '');
  const wanted = obstacles.flatMap(({ fact: { atom }, attempts }) => {
    if (atom[0] === 'reached') return atom.slice(2);
    return atom[0] === 'at' ? [] : attempts.map(({ operator }) => stepOf(operator).locationId);
  });
  return wanted
    .filter((id) => !near.has(id))
    .map((id) => fault('NO_ROAD', `no road leads from ${name(startId)} to ${name(id)}`, id));
}

/** Each part is within reach, so the trouble is something that cannot be undone. */
function clashes(scenario: Scenario, key: string): Fault[] {
  const name = namer(scenario);
  const contested = [...propsUsed(scenario, key)].filter((id) => usesOf(scenario, id).length > 1);
  const oneWay = scenario.locations.flatMap(({ id, connections }) =>
    scenario.locations
      .filter((other) => connections.includes(other.id) && !other.connections.includes(id))
      .map((other) => fault('NO_ROAD', `the road from ${name(id)} to ${name(other.id)} has no way back`, other.id)),
  );
  const found = [...contested.map((id) => usedUp(scenario, id)), ...oneWay];
  const text = `each objective of ${name(key)} can be met, but in no order can all of them`;
  return found.length > 0 ? found : [fault('NO_ORDER_WORKS', text, key)];
}

/** Why a quest that is proved unsolvable from this state is so. */
export function faultsInPlay(scenario: Scenario, key: string, state: State, startId: string | undefined): Fault[] {
  const task = taskOf(scenario);
  const { obstacles } = findObstacles(task, { state, goal: finishing(task, key) });
  const found = [...cutOff(scenario, obstacles, startId), ...obstacles.flatMap((each) => faultsBehind(scenario, each))];
  const distinct = [...new Map(found.map((each) => [each.message, each])).values()];
  return distinct.length > 0 ? distinct : clashes(scenario, key);
}
