import type { Deed } from '../../domain/quests/steps.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import type { World } from '../../domain/world/world.ts';
import { type Database, Prisma, type Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { StoredEvent } from './event.ts';
import type { PlayerRecord } from './player-records.ts';

/** A player's newest events, which is many seasons' worth. */
const MOST_EVENTS = 5000;

/** What the newest package holds. */
export async function loadPlayedWorld(db: Database): Promise<World> {
  const published = await findLatestPackage(db);
  if (!published) throw new Failure('NO_LIVE_SEASON', 'Nothing is published yet: approve a season first.');
  return visibleIn(await loadWorld(db, published.snapshotId));
}

/**
 * A player's events, by their id or their record: oldest first, and none of the types `without`. Of events with one time,
 * taking a quest comes first and ending it last.
 */
export function latestEvents(
  db: Transaction,
  player: string | Pick<PlayerRecord, 'number'>,
  without: readonly string[],
  take = MOST_EVENTS,
): Promise<(Deed & Pick<StoredEvent, 'occurredAt' | 'period'>)[]> {
  const number =
    typeof player === 'string' ? Prisma.sql`(SELECT number FROM "PlayerRecord" WHERE id = ${player})` : player.number;
  // By period first, so that the index finds them without reading the player's whole past.
  return db.$queryRaw`
    SELECT "occurredAt", period, type, "npcId", "questKey", "targetId" FROM (
      SELECT e.id, "occurredAt", period, type, "npcId", "questKey", "targetId"
      FROM "PlayerEvent" e JOIN "Deed" d ON d.id = e."deedId" WHERE player = ${number} AND type <> ALL(${without})
      ORDER BY period DESC, "occurredAt" DESC, e.id DESC LIMIT ${take}
    ) AS newest ORDER BY "occurredAt", type <> 'ACCEPT_QUEST', type LIKE '%_QUEST', id`;
}
