import { z } from 'zod';
import type { Grounded } from '../../domain/plot/grounds.ts';
import { NO_FIELD_LOCKS } from '../../domain/story/field-locks.ts';
import { isWriters, staleSince, wasStaleIn } from '../../domain/story/stale-texts.ts';
import type { World } from '../../domain/world/world.ts';
import type { Package } from '../../platform/database/database.ts';
import { Failure, say } from '../../platform/failure.ts';
import { failureOf } from '../../platform/jobs/job.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { canonFor, openEditGate } from '../gate/edit-gate.ts';
import { blocks } from '../gate/proof/soft-locks.ts';
import { softLocksOf } from '../publishing/build.ts';
import { type PackageEffect, packageEffectOf } from '../publishing/effect.ts';
import { hasRefusedTranslation } from '../publishing/strings.ts';
import { loadLatestPackage } from '../publishing/version.ts';
import { buildCorrection, commitEdit, releasedBy } from '../review/commit-edit.ts';
import { toldAsCanon } from '../review/told-canon.ts';
import { basisOf, onBasis } from '../snapshots/basis.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import { findLiveSeason, type LiveSeason, loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { mend } from '../writing/rewriting.ts';
import { startWriting, type WritingServices } from '../writing/writing-run.ts';
import { setAsideInherited } from './take-out-edit.ts';

export const OBEY_CANON = 'obey-canon';
export const obeyCanonSchema = z.object({});

async function heldWorld({ db }: Platform, { id }: LiveSeason) {
  const week = await findHeldWeek(db, id);
  return { week, held: week ? await loadWorld(db, week.snapshotId) : undefined };
}

async function planPublishing(platform: Platform) {
  const season = await loadLiveSeason(platform.db);
  const head = await loadWorld(platform.db, season.headId);
  const after = await loadLatestPackage(platform.db);
  const release = { world: head, after, onlyIfNew: true, kind: 'EDITS' } as const;
  return { season, head, ...(await heldWorld(platform, season)), release };
}

export async function publishEffect(platform: Platform): Promise<PackageEffect> {
  const basis = await basisOf(platform.db, 'publish');
  const { season, release } = await planPublishing(platform);
  return packageEffectOf(platform.db, basis, season, await buildCorrection(platform, season, release));
}

/** Publishes what has been passed, and the client version, under the current week's number. */
export function publishEdits(platform: Platform, by: string, basis?: string | null): Promise<Package> {
  return retryingConflicts(async () => {
    const editing = await onBasis(platform.db, 'publish', basis, () => planPublishing(platform));
    return releasedBy(await commitEdit(platform, editing, by));
  });
}

/** Builds the held week again, so that staging has the newest assets and settings. Without a season, the change is to all. */
export function restage(platform: Platform, seasonId: string | null | undefined, by: string): Promise<void> {
  return retryingConflicts(async () => {
    const season = await findLiveSeason(platform.db);
    if (!season || season.id !== (seasonId ?? season.id)) return;
    const waiting = await heldWorld(platform, season);
    if (waiting.week)
      await commitEdit(platform, { season, head: await loadWorld(platform.db, season.headId), ...waiting }, by);
  });
}

async function isRefused(platform: Platform, season: LiveSeason, { snapshotId }: Package): Promise<boolean> {
  const world = await loadWorld(platform.db, snapshotId);
  const { gate } = await openEditGate(platform, season, world);
  return (await gate.audit(world)).length > 0;
}

/** After new canon: rewords told truths and has what it refuses written again, in the held week too, and publishes that. */
export function obeyCanon(services: WritingServices, job: JobContext): Promise<void> {
  const { db } = services;
  return retryingConflicts(async () => {
    await setAsideInherited(services, job.by);
    const season = await findLiveSeason(db);
    if (!season) return;
    const mended = async (stored: World): Promise<World> => {
      const { canon } = await canonFor(db, stored);
      const world = toldAsCanon(canon, season, stored);
      const options = { season, job, canon, week: world.story.week, fieldLocks: NO_FIELD_LOCKS };
      const run = await startWriting(services, { ...options, mode: 'forge', occasion: `canon ${canon.version}` });
      const refused = await run.gate.audit(world);
      if (refused.length === 0) return world;
      const fieldLocks = await loadFieldLocks(db, season.id);
      const follows = (entity: Grounded): boolean => isWriters(entity, fieldLocks) && !wasStaleIn(stored, entity);
      return mend(run, world, refused, follows);
    };
    const before = await loadWorld(db, season.headId);
    const head = await mended(before);
    const { week, held } = await heldWorld(services, season);
    const after = await loadLatestPackage(services.db);
    // A waiting edit may have taken out of the head what players still have.
    const offends =
      (await hasRefusedTranslation(services, season, after, job)) ||
      head !== before ||
      (after.snapshotId !== season.headId && (await isRefused(services, season, after)));
    if (!offends && !week) return;
    // A passed edit that leaves stale text or a soft lock must not hold the correction up, so then that goes alone.
    const had = await loadWorld(db, after.snapshotId);
    const alone = offends && (staleSince(had, before).length > 0 || (await softLocksOf(services, head)).some(blocks));
    const world = alone ? await mended(had) : head;
    const release = offends ? { world, after, alone, kind: 'CANON' as const } : undefined;
    await commitEdit(services, { season, head, week, held: held && (await mended(held)), release }, job.by);
  });
}

/** Waits for the correction, so that whoever changed the canon hears if the game still contradicts it. */
export async function afterCanonChange({ db, jobs }: Platform, by: string): Promise<void> {
  if (!(await findLiveSeason(db))) return;
  const failure = failureOf(await jobs.wait((await jobs.enqueue(OBEY_CANON, {}, { by })).id));
  if (!failure) return;
  throw new Failure(
    'NOT_CORRECTED',
    say`The canon is stored, and the next week will obey it, but the live content was not corrected. ${failure.parts}`,
    { remedy: failure.remedy },
  );
}
