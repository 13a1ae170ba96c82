import {
  type Action,
  type Atom,
  and,
  atom,
  type Effect,
  type Formula,
  not,
  or,
} from '../../algorithms/planning/index.ts';
import type { Objective } from '../entities/vocabulary.ts';
import { numberedVerb } from '../format/objective-order.ts';
import type { ScenarioQuest } from './scenario.ts';

// How a package is played, as planning actions. Where games differ, the rules take the stricter reading, so that a proof
// holds for the kinder games too. An action changes only the player's progress: what the scenario says is constant.

/** The predicates of a player's progress. `gone` is an NPC lost to a fight that no quest asked for. */
export const PROGRESS = [
  ...['at', 'has', 'taken', 'open', 'knows', 'heard', 'defeated', 'gone'],
  ...['active', 'done', 'reached', 'delivered', 'beaten', 'hired'],
];

const TYPE_OF: Record<string, string> = { from: 'place', earlier: 'quest' };
const typed = (names: string) => names.split(' ').map((name) => ({ name: `?${name}`, types: [TYPE_OF[name] ?? name] }));

const terms = (text: string): Atom => text.split(' ') as unknown as Atom;
const holds = (text: string): Formula => (text.startsWith('not ') ? not(holds(text.slice(4))) : atom(...terms(text)));

function action(name: string, parameters: string, needs: (string | Formula)[], ...effects: Effect[]): Action {
  const precondition = and(...needs.map((need) => (typeof need === 'string' ? holds(need) : need)));
  return { name, parameters: typed(parameters), precondition, effects };
}

const makes = (add: string[], remove: string[] = []): Effect => ({ add: add.map(terms), remove: remove.map(terms) });

const MEETS = ['at ?place', 'stands ?npc ?place', 'not gone ?npc'];
const AT_LOCK = ['at ?place', 'built ?lock ?place'];

const obtaining = (name: string, parameters: string, needs: string[]): Action =>
  action(name, parameters, [...needs, 'not taken ?item'], makes(['has ?item', 'taken ?item']));

/** What holds in every scenario. `inQuestOrder` adds what follows from the order of one scenario's objectives. */
export const ACTIONS: readonly Action[] = [
  action('reach', 'from place', ['at ?from', 'road ?from ?place'], makes(['at ?place'], ['at ?from'])),
  action(
    'accept',
    'quest npc place',
    [
      ...MEETS,
      ...['gives ?npc ?quest', 'offered ?quest', 'not active ?quest', 'not done ?quest'],
      {
        kind: 'forall',
        variables: typed('earlier'),
        body: or(holds('not after ?quest ?earlier'), holds('done ?earlier')),
      },
    ],
    makes(['active ?quest']),
  ),
  action(
    'learn',
    'fact npc place',
    [...MEETS, 'tells ?npc ?fact', 'not defeated ?npc'],
    makes(['knows ?fact', 'heard ?fact ?npc']),
  ),
  obtaining('obtain-lying', 'item place', ['at ?place', 'lies ?item ?place']),
  obtaining('obtain-locked', 'item lock place', [...AT_LOCK, 'behind ?item ?lock', 'open ?lock']),
  obtaining('obtain-carried', 'item npc place', ['at ?place', 'stands ?npc ?place', 'carries ?npc ?item']),
  obtaining('obtain-guarded', 'item npc place', [
    'at ?place',
    'stands ?npc ?place',
    'guards ?npc ?item',
    'defeated ?npc',
  ]),
  action(
    'unlock-by-fact',
    'lock fact place',
    [...AT_LOCK, 'opens ?fact ?lock', 'knows ?fact', 'not open ?lock'],
    makes(['open ?lock']),
  ),
  action(
    'unlock-by-key',
    'lock item place',
    [...AT_LOCK, 'fits ?item ?lock', 'has ?item', 'not open ?lock'],
    makes(['open ?lock'], ['has ?item']),
  ),
  action(
    'deliver',
    'quest item npc place',
    [...MEETS, 'asks-deliver ?quest ?item ?npc', 'active ?quest', 'has ?item'],
    makes(['delivered ?quest ?item ?npc'], ['has ?item']),
  ),
  action(
    'defeat',
    'quest npc place',
    [...MEETS, 'asks-defeat ?quest ?npc', 'active ?quest'],
    makes(['beaten ?quest ?npc', 'defeated ?npc']),
  ),
  action('hire', 'vassal class place', ['at ?place', 'waits ?vassal ?class ?place'], {
    forall: typed('quest'),
    when: and(holds('asks-hire ?quest ?class'), holds('active ?quest')),
    ...makes(['hired ?quest ?class']),
  }),
];

/** The progress that meets an objective. Null if the objective lacks something that its verb needs. */
export function metBy({ key, objectives }: ScenarioQuest, index: number): Atom | null {
  const { verb, locationId, npcId, itemId, lockId, factId, vassalClass } = objectives[index] as Objective;
  const met = {
    reach: [numberedVerb(objectives, index).replace('reach', 'reached'), key, locationId],
    learn: npcId ? ['heard', factId, npcId] : ['knows', factId],
    obtain: ['taken', itemId],
    deliver: ['delivered', key, itemId, npcId],
    unlock: ['open', lockId],
    defeat: ['beaten', key, npcId],
    hire: ['hired', key, vassalClass],
  }[verb];
  return met?.every(Boolean) ? (met as unknown as Atom) : null;
}

/** Turning a quest in. Each has an action of its own, since each has its own objectives. */
export function completion(quest: ScenarioQuest): Action {
  const { key, objectives } = quest;
  const met = objectives.map((_, index) => metBy(quest, index)).map((terms) => (terms ? atom(...terms) : or()));
  return action(
    `complete-${key}`,
    'quest npc place',
    [...MEETS, 'gives ?npc ?quest', atom('=', '?quest', key), 'active ?quest', ...met],
    makes(['done ?quest'], ['active ?quest']),
  );
}
