import { optionsOnOffer } from '../../domain/plot/decisions.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { StoredEvent } from './event.ts';

/** Batches share it, and the commit that settles a decision holds it alone. So a vote is in that count, or comes too late. */
const POLL_LOCK = 0xba11;

/** The topic that says a tally may have moved, or a decision opened or closed. */
export const TALLY_CHANGED = 'tally';

/** Makes votes wait until the transaction ends. */
export async function closePolls(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${POLL_LOCK})`;
}

/** Makes each choice among the events its player's vote, if the newest package offers that option. A later one replaces an earlier. */
export async function castVotes(
  { events }: Platform,
  tx: Transaction,
  recorded: readonly StoredEvent[],
): Promise<void> {
  const choices = recorded.filter(({ deed }) => deed.type === 'CHOOSE');
  if (choices.length === 0) return;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(${POLL_LOCK})`;
  const published = await findLatestPackage(tx);
  if (!published) return;
  const offered = optionsOnOffer(await loadWorld(tx, published.snapshotId));
  const votes = new Map<string, object>();
  for (const {
    id: eventId,
    playerId,
    deed: { targetId: optionId },
  } of choices) {
    const decisionId = offered.get(optionId ?? '')?.id;
    if (!decisionId) continue;
    votes.set(`${decisionId} ${playerId}`, { seasonId: published.seasonId, decisionId, playerId, optionId, eventId });
  }
  if (votes.size === 0) return;
  await events.publish(TALLY_CHANGED, '', tx);
  // In one order, so that two batches with the same players cannot deadlock.
  await tx.$executeRaw`
    INSERT INTO "Vote" SELECT * FROM json_populate_recordset(NULL::"Vote", ${JSON.stringify([...votes.values()])}::text::json)
    ORDER BY "decisionId", "playerId"
    ON CONFLICT ("seasonId", "decisionId", "playerId")
    DO UPDATE SET "optionId" = excluded."optionId", "eventId" = excluded."eventId"`;
}
