import type { Deed } from '../../domain/quests/steps.ts';
import { REPLY } from './event.ts';
import type { Shipped } from './shipped.ts';

/** What a running sum counts the players of. Its `subject` is an NPC, a quest, a conversation, an option, a deed or nothing. */
export type Measure =
  /** They sent any event in the `week`, or with no week, in the season. */
  | 'played'
  /** They sent one that names the NPC, likewise. */
  | 'met'
  /** They started the conversation or picked the option, in the season. */
  | 'reached'
  /** They took the quest in the `week`, and now have this `state` and have `met` these objectives. */
  | 'quest'
  /** They did the deed in the season, and it is one that counts for a quest which they take later. */
  | 'did'
  /** The deed was their last journey. */
  | 'at'
  /** Their newest event came in the `period`. This one and the next two are what a week is made from. */
  | 'active'
  /** Their newest event that names the NPC did. */
  | 'dealt'
  /** Their last ending of the quest did, and left it in this `state`. */
  | 'ended';

export type QuestState = 'underWay' | 'finished' | 'abandoned';

export interface Counter {
  readonly measure: Measure;
  readonly subject: string;
  readonly seasonId?: string | null;
  readonly week?: number | null;
  readonly period?: number | null;
  readonly state?: QuestState | null;
  /** A digit for each objective up to the last that is met: 1 if it is, or else 0. */
  readonly met?: string | null;
}

/** Once true, these stay true, and once their season is over nobody joins them. */
export const isOfOneSeason = ({ measure }: Counter): boolean =>
  measure === 'played' || measure === 'met' || measure === 'reached' || measure === 'did';

/** A player is in at most one counter of each slot, and moves from one to another. */
export function slotOf(counter: Counter): string {
  const { measure, subject, week, seasonId } = counter;
  if (measure === 'at') return measure;
  return isOfOneSeason(counter) ? `${measure} ${subject} ${week ?? ''} ${seasonId}` : `${measure} ${subject}`;
}

/** The counters that one player is in. */
export interface Standing {
  at(slot: string): Counter | undefined;
  join(counter: Counter): void;
}

/** When an event happened: in the season that `shipped` describes and in its `week`. It arrived in the `period`. */
export interface Moment {
  readonly shipped: Shipped;
  readonly week: number;
  readonly period: number;
}

/** The counters that a deed puts its player in, whatever they have done before. */
export function countersOf(
  { type, npcId, targetId }: Deed,
  { shipped: { seasonId }, week, period }: Moment,
): Counter[] {
  const counters: Counter[] = [
    { measure: 'active', subject: '', period },
    { measure: 'played', subject: '', seasonId },
    { measure: 'played', subject: '', seasonId, week },
  ];
  if (npcId) {
    counters.push(
      { measure: 'dealt', subject: npcId, period },
      { measure: 'met', subject: npcId, seasonId },
      { measure: 'met', subject: npcId, seasonId, week },
    );
  }
  if (targetId && (type === 'TALK' || type === REPLY))
    counters.push({ measure: 'reached', subject: targetId, seasonId });
  return counters;
}
