import type { Deed } from '../../domain/quests/steps.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import type { World } from '../../domain/world/world.ts';
import type { Database, Prisma } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

/** A player's newest events, which is many seasons' worth. */
const MOST_EVENTS = 5000;

/** What the newest package holds. */
export async function loadPlayedWorld(db: Database): Promise<World> {
  const published = await findLatestPackage(db);
  if (!published) throw new Failure('NO_LIVE_SEASON', 'Nothing is published yet: approve a season first.');
  return visibleIn(await loadWorld(db, published.snapshotId));
}

/** Oldest first. */
export async function latestDeeds(
  db: Database,
  where: Prisma.PlayerEventWhereInput,
  take = MOST_EVENTS,
): Promise<Deed[]> {
  const newest = await db.playerEvent.findMany({
    where,
    select: { type: true, npcId: true, questKey: true, targetId: true },
    orderBy: [{ occurredAt: 'desc' }, { id: 'desc' }],
    take,
  });
  return newest.reverse();
}
