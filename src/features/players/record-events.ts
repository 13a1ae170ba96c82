import type { Package, Transaction } from '../../platform/database/database.ts';
import { sharedLookup } from '../../platform/database/shared-lookup.ts';
import type { Platform } from '../../platform/platform.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { beginBatch } from './begin-batch.ts';
import { countEvents } from './count-events.ts';
import { erasedAmong } from './erase.ts';
import { byTime, type StoredEvent } from './event.ts';
import { idTaken, type Match, type Mismatch, matchEvents } from './match-events.ts';
import { checkBatch, type PlayerEventInput, readNote } from './read-batch.ts';
import { newRegister, type Register } from './register.ts';
import { loadShipped, NOTHING_SHIPPED } from './shipped.ts';
import { storeEvents } from './store-events.ts';
import { castVotes } from './votes.ts';

export interface Recorded {
  readonly recorded: number;
  readonly duplicates: number;
  readonly unmatched: readonly Unmatched[];
}

export interface Unmatched extends Mismatch {
  readonly index: number;
  readonly eventId: string;
}

interface Batch {
  readonly events: readonly PlayerEventInput[];
  readonly receivedAt: Date;
}

/** What is made of one event. One that an erasure covers has neither. */
interface Reading {
  readonly row?: StoredEvent;
  readonly mismatch?: Mismatch;
}

function read(event: PlayerEventInput, { deed, mismatch }: Match, receivedAt: Date, period: number): Reading {
  const { id, playerId, note, occurredAt } = event;
  const row = deed && { id, playerId, deed, note: readNote(note), occurredAt: occurredAt ?? receivedAt, period };
  return { row, mismatch };
}

async function noteUnmatched(
  tx: Transaction,
  batches: readonly Batch[],
  answers: readonly Recorded[],
  live: { seasonId?: string; week?: number },
): Promise<void> {
  const data = batches.flatMap(({ events, receivedAt }, at) =>
    (answers[at] as Recorded).unmatched.map(({ index, eventId: id, ...mismatch }) => {
      const { playerId } = events[index] as PlayerEventInput;
      return { id, playerId, ...mismatch, ...live, receivedAt };
    }),
  );
  if (data.length > 0) await tx.unmatchedEvent.createMany({ data, skipDuplicates: true });
}

/** Several times as fast as `flat`, which copies an item at a time. */
const joined = <Item>(lists: readonly (readonly Item[])[]): Item[] => ([] as Item[]).concat(...lists);

/** Records batches in one transaction, as if one after another. If `newest` no longer is, it records nothing and gives null. */
async function recordBatches(
  platform: Platform,
  register: Register,
  newest: Package | null,
  batches: readonly Batch[],
): Promise<Recorded[] | null> {
  const { db } = platform;
  const shipped = newest ? await loadShipped(db, newest) : NOTHING_SHIPPED;
  const sent = joined(batches.map(({ events }) => events));
  const matches = await matchEvents(db, shipped, sent);
  const playerIds = [...new Set(sent.map(({ playerId }) => playerId))];
  const deeds = [...new Set(matches)].flatMap(({ deed }) => deed ?? []);

  return db.$transaction(async (tx) => {
    const state = await beginBatch(tx, register, playerIds, deeds);
    const { period, records, version, snapshotId } = state;
    if (version !== (newest?.version ?? null) || snapshotId !== (newest?.snapshotId ?? null)) return null;
    const erased = await erasedAmong(tx, state.erasedIds, sent);
    let next = 0;
    const readings = batches.map(({ events, receivedAt }) =>
      events.map((event): Reading => {
        const match = matches[next++] as Match;
        return erased.has(event) ? {} : read(event, match, receivedAt, period);
      }),
    );
    const rows = readings.map((batch) => batch.map(({ row }) => row).filter((row) => row !== undefined));

    const { seen, clashing } = await storeEvents(tx, joined(rows), state);
    // Only a new event counts, so a batch that is sent again cannot undo a later choice.
    const fresh = rows.map((batch) => batch.filter((row) => !seen.has(row)));
    const inOrder = joined(fresh.map((batch) => batch.toSorted(byTime)));
    await countEvents(tx, register, records, inOrder, () => shipped, shipped.seasonId);
    await castVotes(platform, tx, joined(fresh));

    const answers = batches.map(({ events }, at): Recorded => {
      const unmatched: Unmatched[] = [];
      readings[at]?.forEach(({ row, mismatch }, index) => {
        const event = events[index] as PlayerEventInput;
        const fault = row && clashing.has(row) ? idTaken(event) : mismatch;
        if (fault) unmatched.push({ index, eventId: event.id, ...fault });
      });
      const recorded = fresh[at]?.length ?? 0;
      return {
        recorded,
        duplicates: events.length - recorded - unmatched.filter(({ kept }) => !kept).length,
        unmatched,
      };
    });
    await noteUnmatched(tx, batches, answers, { seasonId: newest?.seasonId, week: newest?.week });
    return answers;
  });
}

function openRecorder(platform: Platform): (batch: Batch) => Promise<Recorded> {
  const register = newRegister();
  let newest: Package | null = null;
  return sharedLookup(async (batches) => {
    for (;;) {
      const answers = await recordBatches(platform, register, newest, batches);
      if (answers) return answers;
      newest = await findLatestPackage(platform.db);
    }
  });
}

/** By a platform's `events`, which every copy of it shares. */
const recorders = new WeakMap<Platform['events'], ReturnType<typeof openRecorder>>();

/**
 * Stores the events that name what a package has had, and notes the others. An event that has been seen or erased is
 * skipped, so a batch can be sent again. Batches that come while one is being stored share the next commit, so a
 * process holds one connection for them, however many there are.
 */
export async function recordPlayerEvents(platform: Platform, events: readonly PlayerEventInput[]): Promise<Recorded> {
  const receivedAt = platform.now();
  checkBatch(events, receivedAt);
  const record = recorders.get(platform.events) ?? openRecorder(platform);
  recorders.set(platform.events, record);
  return record({ events, receivedAt });
}
