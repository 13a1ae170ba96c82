import { Failure } from '../../platform/failure.ts';
import type { PlayerEventType } from './event.ts';

export const LARGEST_BATCH = 1000;

const LONGEST_NOTE = 500;
/** A device's clock may be wrong by a time zone. */
const MOST_AHEAD_MS = 24 * 3600_000;
const EARLIEST_MS = Date.parse('0001-01-01T00:00:00Z');
const NAME = /^(?![\s\p{Default_Ignorable_Code_Point}]*$)[^\p{Cc}\p{Cs}]{1,128}$/u;
const NO_NAME = 'must have 1 to 128 characters, not all blank, and no control characters';

export interface PlayerEventInput {
  readonly id: string;
  readonly playerId: string;
  readonly type: PlayerEventType;
  readonly npcId?: string | null;
  readonly questKey?: string | null;
  readonly targetId?: string | null;
  readonly note?: string | null;
  readonly occurredAt?: Date | null;
}

function faultIn({ id, playerId, note, occurredAt }: PlayerEventInput, now: number): string | undefined {
  const time = occurredAt?.getTime() ?? now;
  if (!NAME.test(id)) return `id ${NO_NAME}`;
  if (!NAME.test(playerId)) return `playerId ${NO_NAME}`;
  if (note && note.length > LONGEST_NOTE) return `note must have at most ${LONGEST_NOTE} characters`;
  if (!(time >= EARLIEST_MS)) return 'occurredAt is before the year 1';
  if (time > now + MOST_AHEAD_MS)
    return 'occurredAt is more than a day in the future: correct the clock, or send the present time';
  return undefined;
}

/** Refuses a batch that cannot be stored as it is. It uses no schema, which would copy every event. */
export function checkBatch(events: readonly PlayerEventInput[], now: Date): void {
  if (events.length > LARGEST_BATCH) {
    throw new Failure(
      'BATCH_TOO_LARGE',
      `The batch has ${events.length} events: send at most ${LARGEST_BATCH} at a time.`,
    );
  }
  events.forEach((event, index) => {
    const fault = faultIn(event, now.getTime());
    if (fault) throw new Failure('BAD_INPUT', `events[${index}].${fault}. Nothing was recorded.`);
  });
}

/** Game engines write "" for a string that is not set. What can be no id is made fit to store, and then matches nothing. */
export const readReference = (id?: string | null): string | null =>
  id?.slice(0, 128).replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD') || null;

export const readNote = (note?: string | null): string | null => note?.replace(/[\p{Cc}\p{Cs}]+/gu, ' ').trim() || null;
