import type { Deed } from '../../domain/quests/steps.ts';

export const PLAYER_EVENT_TYPES = [
  'TALK',
  'ACCEPT_QUEST',
  'COMPLETE_QUEST',
  'ABANDON_QUEST',
  'REACH',
  'LEARN',
  'OBTAIN',
  'DELIVER',
  'UNLOCK',
  'DEFEAT',
  'HIRE',
  'CHOOSE',
] as const;

export type PlayerEventType = (typeof PLAYER_EVENT_TYPES)[number];

/** What a TALK that names an option is stored as. It goes on with a talk, and is not another one. */
export const REPLY = 'REPLY';

export interface StoredEvent {
  readonly id: string;
  readonly playerId: string;
  /** Events that say the same share one object, so what follows from it can be worked out once. */
  readonly deed: Deed;
  readonly note?: string | null;
  readonly occurredAt: Date;
  readonly period: number;
}

export const byTime = (a: { occurredAt: Date }, b: { occurredAt: Date }): number =>
  a.occurredAt.getTime() - b.occurredAt.getTime();
