import type { Deed } from '../../domain/quests/steps.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import type { World } from '../../domain/world/world.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { StoredEvent } from './event.ts';

/** A player's newest events, which is many seasons' worth. */
const MOST_EVENTS = 5000;

/** What the newest package holds. */
export async function loadPlayedWorld(db: Database): Promise<World> {
  const published = await findLatestPackage(db);
  if (!published) throw new Failure('NO_LIVE_SEASON', 'Nothing is published yet: approve a season first.');
  return visibleIn(await loadWorld(db, published.snapshotId));
}

type PastEvent = Deed & Pick<StoredEvent, 'occurredAt' | 'period'>;

/**
 * The events of some players, by their records' numbers: oldest first, and none of the types `without`. Of events with
 * one time, taking a quest comes first and ending it last.
 */
export async function latestEventsOf(
  db: Transaction,
  numbers: readonly number[],
  without: readonly string[],
  take = MOST_EVENTS,
): Promise<Map<number, PastEvent[]>> {
  // By period first, so that the index finds them without reading a player's whole past.
  const rows = await db.$queryRaw<(PastEvent & { number: number })[]>`
    SELECT number, "occurredAt", period, type, "npcId", "questKey", "targetId"
    FROM unnest(${numbers}::int[]) AS number, LATERAL (
      SELECT e.id, "occurredAt", period, type, "npcId", "questKey", "targetId"
      FROM "PlayerEvent" e JOIN "Deed" d ON d.id = e."deedId" WHERE player = number AND type <> ALL(${without})
      ORDER BY period DESC, "occurredAt" DESC, e.id DESC LIMIT ${take}
    ) AS newest ORDER BY "occurredAt", type <> 'ACCEPT_QUEST', type LIKE '%_QUEST', id`;
  const events = new Map(numbers.map((number): [number, PastEvent[]] => [number, []]));
  for (const { number, ...event } of rows) events.get(number)?.push(event);
  return events;
}

export async function latestEvents(
  db: Transaction,
  playerId: string,
  without: readonly string[],
  take?: number,
): Promise<PastEvent[]> {
  const record = await db.playerRecord.findUnique({ where: { id: playerId }, select: { number: true } });
  return (record && (await latestEventsOf(db, [record.number], without, take)).get(record.number)) ?? [];
}
