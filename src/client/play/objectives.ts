import type { Objective } from '../../domain/entities/vocabulary.ts';
import { awaitedObjectives, numberedVerb } from '../../domain/format/objective-order.ts';
import { ENGLISH, type Phrase, type PhraseCode } from '../../domain/format/wording.ts';
import type { ContentPackage, Quest } from '../content-package.ts';
import type { PlayerProgress } from '../progress.ts';
import { including } from './id-lists.ts';
import { placeOfItem } from './whereabouts.ts';

/** One line of the journal. */
export interface ObjectiveStatus {
  readonly objective: Objective;
  readonly met: boolean;
  /** It cannot be met until an earlier objective has been. */
  readonly waiting: boolean;
  readonly phrase: Phrase;
  /** Where it can be met, for a marker on the map. With several places, the first. */
  readonly locationId: string | null;
}

/** What the save notes for a quest when this objective is met. Only for the verbs that count for quests under way. */
export function creditFor({ objectives }: Quest, index: number): string | undefined {
  const { verb, locationId, itemId, npcId, vassalClass } = objectives[index] ?? {};
  if (verb === 'reach') return `${numberedVerb(objectives, index)} ${locationId}`;
  if (verb === 'deliver') return `deliver ${itemId} ${npcId}`;
  if (verb === 'defeat') return `defeat ${npcId}`;
  return verb === 'hire' ? `hire ${vassalClass}` : undefined;
}

export function giveCredit(player: PlayerProgress, questKey: string, credit: string): void {
  player.credits = { ...player.credits, [questKey]: including(player.credits?.[questKey], credit) };
}

function isMet(player: PlayerProgress, quest: Quest, index: number): boolean {
  const { verb, npcId, itemId, lockId, factId } = quest.objectives[index] ?? {};
  const has = (list: readonly string[] | undefined, id: string | null | undefined): boolean =>
    Boolean(id && list?.includes(id));
  if (verb === 'learn') return npcId ? has(player.toldBy?.[factId ?? ''], npcId) : has(player.facts, factId);
  if (verb === 'obtain') return has(player.obtained, itemId);
  if (verb === 'unlock') return has(player.unlocked, lockId);
  return has(player.credits?.[quest.key], creditFor(quest, index));
}

/** Whether the player has met all that an objective waits for. */
export const isDue = (player: PlayerProgress, quest: Quest, index: number): boolean =>
  awaitedObjectives(quest.objectives, index).every((earlier) => isMet(player, quest, earlier));

const personIn = (content: ContentPackage, { npcId, factId }: Objective): string | undefined =>
  npcId ?? content.fact(factId ?? '')?.knownBy[0];

function phraseFor(content: ContentPackage, objective: Objective): Phrase {
  const { verb, locationId, itemId, lockId, factId, vassalClass } = objective;
  const code = verb === 'hire' ? `objective.hire.${vassalClass}` : `objective.${verb}`;
  if (!(code in ENGLISH)) return { code: 'objective.unknown' };
  const named = Object.entries({ npcId: personIn(content, objective), locationId, itemId, lockId, factId });
  return { code: code as PhraseCode, ...Object.fromEntries(named.filter(([, id]) => id)) };
}

function placeFor(content: ContentPackage, objective: Objective): string | null | undefined {
  const { verb, locationId, itemId, lockId, vassalClass } = objective;
  const item = content.item(itemId ?? '');
  if (verb === 'reach') return locationId;
  if (verb === 'obtain') return item && placeOfItem(content, item);
  if (verb === 'unlock') return content.lock(lockId ?? '')?.locationId;
  if (verb === 'hire') return content.vassals.find((vassal) => vassal.class === vassalClass)?.locationId;
  return content.npc(personIn(content, objective) ?? '')?.locationId;
}

/** A quest's objectives, and which this player has met. All are, once the quest is `ready` or `done`. */
export function objectivesOf(content: ContentPackage, player: PlayerProgress, questKey: string): ObjectiveStatus[] {
  const quest = content.quest(questKey);
  if (!quest) return [];
  const over = player.quests[questKey] === 'ready' || player.quests[questKey] === 'done';
  return quest.objectives.map((objective, index) => {
    const met = over || isMet(player, quest, index);
    return {
      objective,
      met,
      waiting: !met && !isDue(player, quest, index),
      phrase: phraseFor(content, objective),
      locationId: placeFor(content, objective) ?? null,
    };
  });
}

/** The quests that the player has taken and can still turn in, in the package's order. */
export function questsUnderWay(content: ContentPackage, player: PlayerProgress): Quest[] {
  return content.quests.filter(({ key, state }) => {
    return state !== 'retired' && (player.quests[key] === 'active' || player.quests[key] === 'ready');
  });
}

/**
 * Counts the journeys to where the player stands that are due. Then moves each active quest whose objectives are all met
 * to `ready`, and gives their keys.
 */
export function advanceQuests(content: ContentPackage, player: PlayerProgress, here: string | undefined): string[] {
  const ready: string[] = [];
  for (const quest of questsUnderWay(content, player).filter(({ key }) => player.quests[key] === 'active')) {
    for (const [index, { verb, locationId }] of quest.objectives.entries()) {
      const credit = verb === 'reach' && locationId === here && isDue(player, quest, index) && creditFor(quest, index);
      if (credit) giveCredit(player, quest.key, credit);
    }
    if (quest.objectives.every((_, index) => isMet(player, quest, index))) ready.push(quest.key);
  }
  for (const key of ready) player.quests[key] = 'ready';
  return ready;
}
