import type { Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { refuseSoftLocks } from '../gate/proof/soft-locks.ts';
import { recordFacts } from '../gate/timeline.ts';
import { rebuildPackage, softLocksOf } from '../publishing/build.ts';
import { type PackageEffect, packageEffectOf } from '../publishing/effect.ts';
import { publishing } from '../publishing/release.ts';
import { asStaged, unstage } from '../publishing/staging.ts';
import { basisOf, onBasis, refuseMoved } from '../snapshots/basis.ts';
import { moveHead } from '../snapshots/head.ts';
import { changeHeldWeek, discardHeldWeek, loadHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import { forRelease, refuseInherited } from '../snapshots/proposals.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { factsOf } from './publish-week.ts';
import { settleDue } from './scheduler.ts';
import { turnsOf } from './stored-week.ts';

export const DROP_MUTATION = 'drop-mutation';

async function refuseWhileDropping({ db }: Platform, week: Week): Promise<void> {
  const where = { kind: DROP_MUTATION, uniqueKey: { startsWith: week.id }, finishedAt: null };
  const job = await db.job.findFirst({ where });
  if (!job) return;
  throw new Failure('BEING_REVISED', `A change is being taken out of week ${week.number}: wait for that, or stop it.`, {
    remedy: { action: 'CANCEL_JOB', subjectId: job.id },
  });
}

async function planRelease(platform: Platform, week: Week) {
  const { db } = platform;
  const { snapshotId } = week;
  await refuseWhileDropping(platform, week);
  const season = await loadLiveSeason(db);
  const build = await asStaged(db, snapshotId, await rebuildPackage(platform, season, await loadWorld(db, snapshotId)));
  return { season, build };
}

export async function releaseEffect(platform: Platform, weekId?: string | null): Promise<PackageEffect> {
  const { db } = platform;
  const basis = await basisOf(db, 'release');
  const { season, build } = await planRelease(platform, await loadHeldWeek(db, weekId));
  return packageEffectOf(db, basis, season, build);
}

/** Publishes a held week exactly as the caller saw it, and as testers had it. */
export async function releaseWeek(platform: Platform, week: Week, by: string, basis?: string | null): Promise<void> {
  const { db, now } = platform;
  const { snapshotId } = week;
  const { season, build } = await onBasis(db, 'release', basis, () => planRelease(platform, week));
  await publishing(platform, async (tx, release) => {
    await changeHeldWeek(tx, week, { status: 'PUBLISHED', publishedAt: now(), clearedBy: week.clearedBy ?? by });
    await moveHead(tx, { ...season, headId: week.baseId }, snapshotId);
    if (season.nextWeekAt && season.nextWeekAt <= now()) await settleDue(platform, tx, season, season.nextWeekAt);
    await release(season, snapshotId, build);
    await recordFacts(tx, { seasonId: season.id, week: week.number, facts: factsOf(turnsOf(week)) });
    await platform.events.publish(WEEK_CHANGED, week.id, tx);
  });
}

/** Lets the schedule release a week that is held for review. Any change to the week takes this back. */
export async function clearWeek(platform: Platform, week: Week, by: string, basis?: string | null): Promise<void> {
  await refuseMoved(platform.db, 'release', basis);
  await refuseInherited(platform.db, forRelease(week.seasonId, true));
  await refuseWhileDropping(platform, week);
  refuseSoftLocks(await softLocksOf(platform, await loadWorld(platform.db, week.snapshotId)));
  await changeHeldWeek(platform.db, week, { clearedBy: by });
  await platform.events.publish(WEEK_CHANGED, week.id);
}

/** The week stays on record, and the next run writes it afresh. */
export function discardWeek(platform: Platform, week: Week): Promise<void> {
  return publishing(platform, async (tx) => {
    await discardHeldWeek(tx, week);
    await unstage(tx, { seasonId: week.seasonId });
    await platform.events.publish(WEEK_CHANGED, week.id, tx);
  });
}
