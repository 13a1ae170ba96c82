import { identityOf } from '../../domain/entities/entity.ts';
import { type Earlier, rolledBack, stillCorrected } from '../../domain/story/rollback.ts';
import { shippedStale, staleSince } from '../../domain/story/stale-texts.ts';
import type { Part } from '../../domain/story/transplant.ts';
import { diffWorlds, type EntityDiff, merge } from '../../domain/world/diff.ts';
import type { Package, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { loadFacts, retractFactsAfter } from '../gate/timeline.ts';
import { type PackageEffect, packageEffectOf } from '../publishing/effect.ts';
import { loadLatestPackage } from '../publishing/version.ts';
import { buildCorrection, commitEdit, refuseStaleCorrection, releasedBy } from '../review/commit-edit.ts';
import { basisOf, onBasis } from '../snapshots/basis.ts';
import { loadFieldLocks, refuseNewFieldLocks } from '../snapshots/field-locks.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { discardHeldWeek, findHeldWeek } from '../snapshots/held-week.ts';
import { findProposals } from '../snapshots/proposals.ts';
import { type LiveSeason, loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

/** The package's world with the edits since, wherever it had what they changed, and what people corrected in later weeks. */
async function readSince(db: Transaction, season: LiveSeason, from: Package): Promise<Earlier> {
  const snapshots = await db.snapshot.findMany({
    where: { seasonId: season.id, week: { gte: from.week } },
    select: { id: true, parentId: true, kind: true, week: true },
  });
  const byId = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  const steps = [];
  for (let at = byId.get(season.headId); at && at.id !== from.snapshotId; at = byId.get(at.parentId ?? '')) {
    steps.unshift(at);
  }
  let world = await loadWorld(db, from.snapshotId);
  let corrected: Part[] = [];
  // A week has news of its own, so its history holds no step that takes back an unsent edit to the news before it.
  const unsent = await findProposals(db, {
    seasonId: season.id,
    OR: [{ status: { in: ['WITHDRAWN', 'PROPOSED', 'REPLACED'] } }, { overtaken: { not: null } }],
  });
  for (const { id, parentId, kind, week } of steps) {
    if (!parentId || (kind !== 'EDIT' && corrected.length === 0)) continue;
    const stands = ({ after }: EntityDiff) => after?.type !== 'story' || !unsent.some(({ afterId }) => afterId === id);
    const changes = diffWorlds(await loadWorld(db, parentId), await loadWorld(db, id)).filter(stands);
    if (kind === 'EDIT') world = merge(world, changes).world;
    if (week > from.week) corrected = stillCorrected(corrected, changes, kind === 'EDIT');
  }
  return { world, corrected };
}

async function planRollback(platform: Platform, toWeek: number) {
  const { db } = platform;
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
  const earlier = await readSince(db, season, target);
  const undone = rolledBack(now, earlier, fieldLocks);
  const { gate } = await openEditGate(platform, season, now);
  const refused = (await gate.audit(undone)).flatMap(({ identity }) => identity ?? []);
  const head = refused.length > 0 ? rolledBack(now, { ...earlier, refused }, fieldLocks) : undone;
  const byEdits = new Set(staleSince(await loadWorld(db, after.snapshotId), now).map(identityOf));
  refuseStaleCorrection(
    season,
    head,
    shippedStale(head).filter((entity) => byEdits.has(identityOf(entity))),
  );
  const week = await findHeldWeek(db, season.id);
  const also = async (tx: Transaction): Promise<void> => {
    await refuseNewFieldLocks(tx, season.id, fieldLocks);
    await retractFactsAfter(tx, season.id, toWeek);
    if (week) await discardHeldWeek(tx, week);
  };
  const release = { world: head, after, onlyIfNew: true, kind: 'ROLLBACK', toWeek } as const;
  return { season, head, kind: 'ROLLBACK', week, release, also } as const;
}

export interface RollbackEffect extends PackageEffect {
  readonly discards: Week | null;
  readonly retracts: readonly string[];
}

export async function rollbackEffect(platform: Platform, toWeek: number): Promise<RollbackEffect> {
  const { db } = platform;
  const basis = await basisOf(db, { toWeek });
  const { season, release, week } = await planRollback(platform, toWeek);
  const facts = await loadFacts(db, { seasonId: season.id, week: release.after.week });
  return {
    ...(await packageEffectOf(db, basis, season, await buildCorrection(platform, season, release))),
    discards: week,
    retracts: facts.flatMap((fact) => (fact.week > toWeek ? [fact.text] : [])),
  };
}

/** Undoes what the weeks after `toWeek` did, as a new package. A held week was built on those, and is discarded. */
export function rollBack(platform: Platform, toWeek: number, by: string, basis?: string | null): Promise<Package> {
  return retryingConflicts(async () => {
    const editing = await onBasis(platform.db, { toWeek }, basis, () => planRollback(platform, toWeek));
    return releasedBy(await commitEdit(platform, editing, by));
  });
}
