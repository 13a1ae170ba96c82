import type { Recount } from '../../domain/plot/recount.ts';
import { replaceableIn } from '../../domain/story/stale-texts.ts';
import type { Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { refuseSoftLocks } from '../gate/proof/soft-locks.ts';
import { refuseStaleText } from '../gate/refuse-stale.ts';
import { recordFacts } from '../gate/timeline.ts';
import { finalCount, tallied } from '../players/final-count.ts';
import { rebuildPackage, softLocksOf } from '../publishing/build.ts';
import { type PackageEffect, packageEffectOf } from '../publishing/effect.ts';
import { publishing } from '../publishing/release.ts';
import { asStaged, stage, unstage } from '../publishing/staging.ts';
import { recountHeld } from '../snapshots/ballots.ts';
import { basisOf, onBasis, refuseMoved } from '../snapshots/basis.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { moveHead } from '../snapshots/head.ts';
import { changeHeldWeek, discardHeldWeek, loadHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import { forRelease, refuseInherited } from '../snapshots/proposals.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld, saveSnapshot } from '../snapshots/snapshots.ts';
import { overturnWeek, startRebuild } from './overturn-week.ts';
import { factsOf } from './publish-week.ts';
import { settleDue } from './scheduler.ts';
import { turnsOf } from './stored-week.ts';

export const DROP_MUTATION = 'drop-mutation';
export const REFRESH_WEEK = 'refresh-week';

async function refuseWhileRevising({ db }: Platform, week: Week): Promise<void> {
  const where = { kind: { in: [DROP_MUTATION, REFRESH_WEEK] }, uniqueKey: { startsWith: week.id }, finishedAt: null };
  const job = await db.job.findFirst({ where });
  if (!job) return;
  const work = job.kind === DROP_MUTATION ? 'A change is being taken out of' : 'Stale text is being written again in';
  throw new Failure('BEING_REVISED', `${work} week ${week.number}: wait for that, or stop it.`, {
    remedy: { action: 'CANCEL_JOB', subjectId: job.id },
  });
}

/** For a person's release. The schedule has such text written again instead. A week that the votes have overturned never ships. */
async function refuseStaleWeek({ db }: Platform, week: Week): Promise<void> {
  const world = await loadWorld(db, week.snapshotId);
  const stale = replaceableIn(world, await loadFieldLocks(db, week.seasonId));
  if (stale.length === 0 || (await recountHeld(db, week)).overturned.length > 0) return;
  const fix = `Have week ${week.number} refreshed, or confirm that its stale text still holds.`;
  refuseStaleText(world, stale, fix, { action: 'REFRESH_HELD_WEEK' });
}

async function planRelease(platform: Platform, week: Week) {
  const { db } = platform;
  const { snapshotId } = week;
  await refuseWhileRevising(platform, week);
  const season = await loadLiveSeason(db);
  const build = await asStaged(db, snapshotId, await rebuildPackage(platform, season, await loadWorld(db, snapshotId)));
  return { season, build };
}

export interface ReleaseEffect extends PackageEffect {
  /** With any, the week would be written again, and not published as it is. */
  readonly overturned: Recount['overturned'];
}

export async function releaseEffect(platform: Platform, weekId?: string | null): Promise<ReleaseEffect> {
  const { db } = platform;
  const basis = await basisOf(db, 'release');
  const week = await loadHeldWeek(db, weekId);
  const { season, build } = await planRelease(platform, week);
  await refuseStaleWeek(platform, week);
  const count = await recountHeld(db, week);
  const { overturned } = count;
  return {
    ...(await packageEffectOf(db, basis, season, overturned.length > 0 ? build : tallied(build, count))),
    overturned,
  };
}

/**
 * Publishes a held week as the caller saw it, and as testers had it, but for the final count of any votes. If that count
 * has another winner, it discards the week and gives false.
 */
export async function publishHeldWeek(
  platform: Platform,
  week: Week,
  by: string,
  basis?: string | null,
): Promise<boolean> {
  const { db, now } = platform;
  const { season, build: held } = await onBasis(db, 'release', basis, () => planRelease(platform, week));
  return publishing(platform, async (tx, release) => {
    const count = await finalCount(platform, tx, held);
    await platform.events.publish(WEEK_CHANGED, week.id, tx);
    // Whoever previewed the release chose it for that winner.
    if (count.decisions.length > 0) await refuseMoved(tx, 'release', basis);
    if (count.overturned.length > 0) {
      await overturnWeek(tx, week);
      return false;
    }
    const build = tallied(held, count);
    let { snapshotId } = week;
    if (build !== held) {
      snapshotId = await saveSnapshot(tx, {
        seasonId: season.id,
        parentId: snapshotId,
        kind: 'EDIT',
        world: build.world,
      });
      await stage(tx, season, snapshotId, build);
    }
    await changeHeldWeek(tx, week, {
      snapshotId,
      status: 'PUBLISHED',
      publishedAt: now(),
      clearedBy: week.clearedBy ?? by,
    });
    await moveHead(tx, { ...season, headId: week.baseId }, snapshotId);
    if (season.nextWeekAt && season.nextWeekAt <= now()) await settleDue(platform, tx, season, season.nextWeekAt);
    await release(season, snapshotId, build);
    await recordFacts(tx, { seasonId: season.id, week: week.number, facts: factsOf(turnsOf(week)) });
    return true;
  });
}

/** A person's release. A week that the votes have overturned is written again by a job. */
export async function releaseWeek(platform: Platform, week: Week, by: string, basis?: string | null): Promise<void> {
  await refuseMoved(platform.db, 'release', basis);
  await refuseWhileRevising(platform, week);
  await refuseStaleWeek(platform, week);
  if (!(await publishHeldWeek(platform, week, by, basis))) await startRebuild(platform, week, by);
}

/** Lets the schedule release a week that is held for review. Any change to the week takes this back. */
export async function clearWeek(platform: Platform, week: Week, by: string, basis?: string | null): Promise<void> {
  await refuseMoved(platform.db, 'release', basis);
  await refuseInherited(platform.db, forRelease(week.seasonId, true));
  await refuseWhileRevising(platform, week);
  refuseSoftLocks(await softLocksOf(platform, await loadWorld(platform.db, week.snapshotId)));
  await refuseStaleWeek(platform, week);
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
