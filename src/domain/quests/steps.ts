import { z } from 'zod';
import type { Operator, Task } from '../../algorithms/planning/index.ts';
import { OBJECTIVE_VERBS } from '../entities/vocabulary.ts';
import { ACTIONS } from './rules.ts';
import { namer, type Scenario, sentence } from './scenario.ts';

const id = z.string().nullable();

/** One thing that a player does. Fields that its verb has no use for are null. */
export const stepSchema = z.object({
  verb: z.enum(['accept', ...OBJECTIVE_VERBS, 'complete']),
  /** Where it is done. For `reach`, where the road ends. */
  locationId: z.string(),
  /** For `reach`, where the road starts. */
  fromId: id,
  questKey: id,
  npcId: id,
  /** For `unlock`, the key, which is used up. */
  itemId: id,
  /** For `obtain`, the lock that the item is behind. */
  lockId: id,
  /** For `unlock`, the fact that opens it. */
  factId: id,
  vassalId: id,
});
export type Step = z.infer<typeof stepSchema>;
export type StepVerb = Step['verb'];

const PARAMETERS = new Map(ACTIONS.map(({ name, parameters }) => [name, parameters.map((each) => each.name)]));

export function stepOf({ step: [name, ...args] }: Operator): Step {
  const [verb] = name.split('-') as [StepVerb];
  const parameters = PARAMETERS.get(verb === 'complete' ? 'accept' : name) ?? [];
  const arg = (parameter: string): string | null => args[parameters.indexOf(`?${parameter}`)] ?? null;
  return {
    verb,
    locationId: arg('place') ?? '',
    fromId: arg('from'),
    questKey: arg('quest'),
    npcId: arg('npc'),
    itemId: arg('item'),
    lockId: arg('lock'),
    factId: arg('fact'),
    vassalId: arg('vassal'),
  };
}

/** The step as an order, to go inside a sentence: "open the Sea Door with the Tide Key". */
export function phraseOf(scenario: Scenario, step: Step): string {
  const name = namer(scenario);
  const [npc, item, lock, quest] = [step.npcId, step.itemId, step.lockId, step.questKey].map(name);
  switch (step.verb) {
    case 'accept':
      return `take on ${quest} from ${npc}`;
    case 'reach':
      return `go to ${name(step.locationId)}`;
    case 'learn':
      return `learn from ${npc}: ${name(step.factId)}`;
    case 'obtain':
      if (step.npcId) return `get ${item} from ${npc}`;
      return step.lockId ? `take ${item} from behind ${lock}` : `pick up ${item}`;
    case 'deliver':
      return `hand ${item} to ${npc}`;
    case 'unlock':
      return step.itemId ? `open ${lock} with ${item}` : `open ${lock} with what you have learnt`;
    case 'defeat':
      return `defeat ${npc}`;
    case 'hire':
      return `hire ${name(step.vassalId)}`;
    case 'complete':
      return `turn in ${quest} to ${npc}`;
  }
}

export const describeStep = (scenario: Scenario, step: Step): string => sentence(phraseOf(scenario, step));

/** The part of a player event that says what was done. */
export interface Deed {
  readonly type: string;
  readonly npcId?: string | null;
  readonly questKey?: string | null;
  readonly targetId?: string | null;
}

/** For each verb: the event's type, the event's field that names its object, and the step's. */
const REPORTED = {
  accept: ['ACCEPT_QUEST', 'questKey', 'questKey'],
  complete: ['COMPLETE_QUEST', 'questKey', 'questKey'],
  reach: ['REACH', 'targetId', 'locationId'],
  learn: ['LEARN', 'targetId', 'factId'],
  obtain: ['OBTAIN', 'targetId', 'itemId'],
  deliver: ['DELIVER', 'targetId', 'itemId'],
  unlock: ['UNLOCK', 'targetId', 'lockId'],
  defeat: ['DEFEAT', 'npcId', 'npcId'],
  hire: ['HIRE', 'targetId', 'vassalId'],
} as const satisfies Record<StepVerb, readonly [string, keyof Deed, keyof Step]>;

/** The event that a game reports for a step. */
export function deedOf(step: Step): Deed & { readonly type: (typeof REPORTED)[StepVerb][0] } {
  const [type, field, object] = REPORTED[step.verb];
  return { type, npcId: step.npcId, questKey: step.questKey, targetId: field === 'targetId' ? step[object] : null };
}

/** What an event is done to. Null if it does not say, and undefined if it is no step of any quest, such as talk. */
export function objectOf(deed: Deed): string | null | undefined {
  const field = Object.values(REPORTED).find(([type]) => type === deed.type)?.[1];
  return field && (deed[field] ?? deed.targetId ?? null);
}

const indexes = new WeakMap<Task, Map<string, Operator[]>>();

function byObject(task: Task): Map<string, Operator[]> {
  const index = new Map<string, Operator[]>();
  for (const operator of task.operators) {
    const step = stepOf(operator);
    const [type, , object] = REPORTED[step.verb];
    const key = `${type} ${step[object]}`;
    index.set(key, [...(index.get(key) ?? []), operator]);
  }
  indexes.set(task, index);
  return index;
}

/**
 * The actions that a player event can mean. There are several when the event leaves something open, such as the road
 * taken, and none for talk or for what no quest has a use for.
 */
export function actionsFor(task: Task, deed: Deed): readonly Operator[] {
  const candidates = (indexes.get(task) ?? byObject(task)).get(`${deed.type} ${objectOf(deed)}`) ?? [];
  // Who hands an item over changes from week to week, and does not change what was done.
  const personal = deed.type === 'LEARN' || deed.type === 'DELIVER';
  const meant = candidates.filter((operator) => !personal || !deed.npcId || stepOf(operator).npcId === deed.npcId);
  const forQuest = meant.filter((operator) => deed.questKey && stepOf(operator).questKey === deed.questKey);
  return forQuest.length > 0 ? forQuest : meant;
}
