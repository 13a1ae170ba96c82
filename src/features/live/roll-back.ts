import { rolledBack } from '../../domain/story/rollback.ts';
import { diffWorlds, merge } from '../../domain/world/diff.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import type { Package, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { retractFactsAfter } from '../gate/timeline.ts';
import { loadLatestPackage } from '../publishing/version.ts';
import { commitEdit, releasedBy } from '../review/commit-edit.ts';
import { loadFieldLocks, refuseNewFieldLocks } from '../snapshots/field-locks.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { discardHeldWeek, findHeldWeek } from '../snapshots/held-week.ts';
import { type LiveSeason, loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

/** The package's world with what people have corrected since, wherever it still had what they corrected. */
async function withEditsSince(db: Transaction, season: LiveSeason, from: Package): Promise<World> {
  const snapshots = await db.snapshot.findMany({
    where: { seasonId: season.id, week: { gte: from.week } },
    select: { id: true, parentId: true, kind: true, week: true },
  });
  const byId = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  const edits = [];
  for (let at = byId.get(season.headId); at && at.id !== from.snapshotId; at = byId.get(at.parentId ?? '')) {
    if (at.kind === 'EDIT' && at.parentId) edits.unshift([at.parentId, at.id] as const);
  }
  let world = await loadWorld(db, from.snapshotId);
  for (const [before, after] of edits) {
    world = merge(world, diffWorlds(await loadWorld(db, before), await loadWorld(db, after))).world;
  }
  return world;
}

/** What the gate now refuses of the earlier week stays as players have it. */
async function withoutRefused(platform: Platform, season: LiveSeason, now: World, world: World): Promise<World> {
  const { gate } = await openEditGate(platform, season, now);
  const refused = (await gate.audit(world)).flatMap(({ identity }) => identity ?? []);
  const remove = refused.filter((identity) => !findEntity(now, identity));
  return apply(world, { remove, put: refused.flatMap((identity) => findEntity(now, identity) ?? []) });
}

/** Undoes what the weeks after `toWeek` did, as a new package. A held week was built on those, and is discarded. */
export function rollBack(platform: Platform, toWeek: number, by: string): Promise<Package> {
  const { db } = platform;
  return retryingConflicts(async () => {
    const season = await loadLiveSeason(db);
    const after = await loadLatestPackage(db);
    const target = await db.package.findFirst({
      where: { seasonId: season.id, week: toWeek },
      orderBy: { version: 'desc' },
    });
    if (!target || toWeek >= after.week) {
      const fix = after.week > 0 ? `name a week from 0 to ${after.week - 1}` : 'there is no earlier one';
      throw new Failure('BAD_INPUT', `The live season is at week ${after.week}: ${fix}.`);
    }
    if (target.withdrawnAt) throw new Failure('WITHDRAWN', `${target.name} was withdrawn: roll back to another week.`);

    const now = await loadWorld(db, season.headId);
    const fieldLocks = await loadFieldLocks(db, season.id);
    const head = await withoutRefused(
      platform,
      season,
      now,
      rolledBack(now, await withEditsSince(db, season, target), fieldLocks),
    );
    const week = await findHeldWeek(db, season.id);
    const also = async (tx: Transaction): Promise<void> => {
      await refuseNewFieldLocks(tx, season.id, fieldLocks);
      await retractFactsAfter(tx, season.id, toWeek);
      if (week) await discardHeldWeek(tx, week);
    };
    const release = { world: head, after, onlyIfNew: true };
    return releasedBy(await commitEdit(platform, { season, head, kind: 'ROLLBACK', week, release, also }, by));
  });
}
