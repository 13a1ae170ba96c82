import type { Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { beginBatch } from './begin-batch.ts';
import { countEvents } from './count-events.ts';
import type { PlayerEventType, StoredEvent } from './event.ts';
import { matchEach } from './match-events.ts';
import { lockEvents } from './periods.ts';
import { newRegister, type Register } from './register.ts';
import { loadAllShipped, NOTHING_SHIPPED, type Shipped } from './shipped.ts';

const PLAYERS_A_PAGE = 200;

/** Gives whether there were any left. */
async function countSome(tx: Transaction, register: Register, seasons: readonly Shipped[]): Promise<boolean> {
  await lockEvents(tx);
  const players = await tx.uncountedPlayer.findMany({ orderBy: { id: 'asc' }, take: PLAYERS_A_PAGE });
  const ids = players.map(({ id }) => id);
  const stored = await tx.$queryRaw<(Omit<StoredEvent, 'deed'> & { type: PlayerEventType })[]>`
    SELECT unpacked_id(e.id) AS id, r.id AS "playerId", type, "npcId", "questKey", "targetId", "occurredAt", e.period
    FROM "PlayerRecord" r JOIN "PlayerEvent" e ON e.player = r.number JOIN "Deed" d ON d.id = e."deedId"
    WHERE r.id = ANY(${ids}) ORDER BY e.period, "occurredAt", e.id`;
  const events = matchEach(stored, seasons).flatMap(({ deed }, at) => {
    const event = stored[at];
    return deed && event ? { ...event, deed } : [];
  });
  const seasonOf = (occurredAt: Date): Shipped =>
    seasons.findLast(({ releases: [first] }) => first && first.releasedAt <= occurredAt) ??
    seasons[0] ??
    NOTHING_SHIPPED;
  const { records } = await beginBatch(tx, register, { playerIds: ids, eventIds: [], deeds: [] });
  await countEvents(tx, register, records, { events, seasonOf, liveSeasonId: seasons.at(-1)?.seasonId ?? '' });
  await tx.uncountedPlayer.deleteMany({ where: { id: { in: ids } } });
  return ids.length > 0;
}

/** Counts the events that an earlier release stored. It can be stopped at any point, and goes on at the next start. */
export async function countEarlierEvents({ db, log }: Platform): Promise<void> {
  const players = await db.uncountedPlayer.count();
  if (players === 0) return;
  log.info({ players }, 'Counting the player events that were stored before this release');
  const seasons = await loadAllShipped(db);
  const register = newRegister();
  while (await db.$transaction((tx) => countSome(tx, register, seasons)));
}
