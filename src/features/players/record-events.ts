import type { Package, Transaction } from '../../platform/database/database.ts';
import { sharedLookup } from '../../platform/database/shared-lookup.ts';
import type { Platform } from '../../platform/platform.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { type BatchState, beginBatch } from './begin-batch.ts';
import { countEvents } from './count-events.ts';
import { erasedAmong } from './erase.ts';
import { byTime, type StoredEvent } from './event.ts';
import { idTaken, type Match, type Mismatch, matchEvents } from './match-events.ts';
import type { PlayerRecord } from './player-records.ts';
import { checkBatch, type PlayerEventInput, readNote } from './read-batch.ts';
import { newRegister, type Register } from './register.ts';
import { loadShipped, NOTHING_SHIPPED } from './shipped.ts';
import { storing } from './store-events.ts';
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

interface Sorted extends Recorded {
  /** Its new events, in the order sent. */
  readonly fresh: readonly StoredEvent[];
}

/** Tells a batch's new events from the rest, and marks their ids as taken. */
function sortOut(
  { events, receivedAt }: Batch,
  matches: readonly Match[],
  erased: ReadonlySet<PlayerEventInput>,
  { period, records, owners }: BatchState,
): Sorted {
  const fresh: StoredEvent[] = [];
  const unmatched: Unmatched[] = [];
  events.forEach((event, index) => {
    if (erased.has(event)) return;
    const { id, playerId, note, occurredAt } = event;
    const { deed, mismatch } = matches[index] as Match;
    const { number } = records.get(playerId) as PlayerRecord;
    const owner = deed && owners.get(id);
    const fault = owner === undefined || owner === number ? mismatch : idTaken(event);
    if (fault) unmatched.push({ index, eventId: id, ...fault });
    if (!deed || owner !== undefined) return;
    owners.set(id, number);
    fresh.push({ id, playerId, deed, note: readNote(note), occurredAt: occurredAt ?? receivedAt, period });
  });
  const duplicates = events.length - fresh.length - unmatched.filter(({ kept }) => !kept).length;
  return { fresh, recorded: fresh.length, duplicates, unmatched };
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
  const named = {
    playerIds: [...new Set(sent.map(({ playerId }) => playerId))],
    eventIds: sent.map(({ id }) => id),
    deeds: [...new Set(matches)].flatMap(({ deed }) => deed ?? []),
  };

  return db.$transaction(async (tx) => {
    const state = await beginBatch(tx, register, named);
    if (state.version !== (newest?.version ?? null) || state.snapshotId !== (newest?.snapshotId ?? null)) return null;
    const erased = await erasedAmong(tx, state.erasedIds, sent);
    const sorted = batches.map((batch) => sortOut(batch, matches.splice(0, batch.events.length), erased, state));

    // Only a new event counts, so a batch that is sent again cannot undo a later choice.
    const events = joined(sorted.map(({ fresh }) => fresh.toSorted(byTime)));
    const counting = { events, store: storing(events, state), seasonOf: () => shipped, liveSeasonId: shipped.seasonId };
    await countEvents(tx, register, state.records, counting);
    await castVotes(platform, tx, joined(sorted.map(({ fresh }) => fresh)));
    await noteUnmatched(tx, batches, sorted, { seasonId: newest?.seasonId, week: newest?.week });
    return sorted.map(({ fresh: _, ...answer }) => answer);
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
