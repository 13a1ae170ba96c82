import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import { nextAfter } from '../../platform/cron.ts';
import type { Approval, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { buildOpening, loadOpening } from '../generation/opening.ts';
import { refuseWhileRedrafting } from '../generation/redraft.ts';
import { loadOpenApproval, loadWaitingApproval, reopen, unschedule } from '../generation/scheduled-approval.ts';
import { withFinalCount } from '../players/final-count.ts';
import type { Build } from '../publishing/build.ts';
import { publishing } from '../publishing/release.ts';
import { stage, unstage } from '../publishing/staging.ts';
import { translateForRelease, withStringsFiles } from '../publishing/strings.ts';
import { APPROVAL_CHANGED, type Decision, decide, SCHEDULED } from '../snapshots/approvals.ts';
import { advanceHead, conflict, retryingConflicts } from '../snapshots/head.ts';
import { WEEK_CHANGED } from '../snapshots/held-week.ts';
import { describeSchedule, scheduleOf } from '../snapshots/schedule.ts';
import { seasonOf } from '../snapshots/season.ts';
import { type ApprovalEffect, approvalEffect, readGrounds } from './approval-effect.ts';

export const goLiveSchema = z.object({ approvalId: z.string() });

async function refuseMoved(tx: Transaction, { approval, grounds }: ApprovalEffect): Promise<void> {
  if (stringify(await readGrounds(tx, approval)) !== stringify(grounds)) throw conflict('The world changed');
}

async function takeOver(platform: Platform, tx: Transaction, { grounds, opening }: ApprovalEffect): Promise<void> {
  const { number, settings, archives, discards } = grounds;
  if (archives) await tx.season.update({ where: { id: archives.id }, data: { status: 'ARCHIVED', nextWeekAt: null } });
  if (discards) {
    await tx.week.update({ where: { id: discards.id }, data: { status: 'DISCARDED' } });
    await platform.events.publish(WEEK_CHANGED, discards.id, tx);
  }
  const { paused, ...chosen } = seasonOf({ ...opening.season, settings }).settings;
  const schedule = scheduleOf(platform.settings, chosen);
  const nextWeekAt = paused ? null : nextAfter(schedule, platform.now());
  await tx.season.update({
    where: { id: opening.season.id },
    data: { status: 'LIVE', number, settings, schedule: describeSchedule(schedule), nextWeekAt },
  });
}

/** Archives the live season and publishes week 0, in one commit with whatever `first` does. */
async function goLive(
  platform: Platform,
  effect: ApprovalEffect,
  checked: Build,
  first: (tx: Transaction) => Promise<void>,
): Promise<void> {
  const { seasonId, snapshotId: baseId } = effect.approval;
  const { season, follows } = effect.opening;
  // The approval's basis covers the strings that were stored before, so its files were made without the new ones.
  const hasAsked = await translateForRelease(platform, season, checked.world, { occasion: 'approval' });
  const opening = hasAsked ? await withStringsFiles(platform, season, checked) : checked;
  return publishing(platform, async (tx, release) => {
    await refuseMoved(tx, effect);
    const build = await withFinalCount(platform, tx, opening);
    await first(tx);
    const snapshotId = await advanceHead(tx, { ...season, headId: baseId }, { kind: 'WEEK', world: build.world });
    await takeOver(platform, tx, effect);
    await release({ ...season, number: effect.grounds.number }, snapshotId, build);
    if (follows) await unstage(tx, { seasonId: follows.seasonId });
    await tx.week.create({
      data: { seasonId, number: 0, status: 'PUBLISHED', baseId, snapshotId, publishedAt: platform.now() },
    });
  });
}

export interface Approving extends Decision {
  /** Default: now. */
  readonly goLiveAt?: Date | null;
  /** Of the effect that the person saw. */
  readonly basis?: string | null;
}

/** Approves one exact revision. It is checked in full now, also when it is to go live later. */
export function approve(platform: Platform, id: string, { goLiveAt, basis, ...decision }: Approving): Promise<void> {
  return retryingConflicts(async () => {
    if (goLiveAt && goLiveAt <= platform.now()) {
      throw new Failure('BAD_INPUT', 'That go-live time has passed: name a later one, or none to go live now.');
    }
    // Someone who saw the effect saw any approval for later, which theirs replaces.
    const previewed = typeof basis === 'string';
    const approval = await (previewed ? loadWaitingApproval(platform.db, id) : loadOpenApproval(platform, id));
    const effect = await approvalEffect(platform, approval);
    if (previewed && basis !== effect.basis) {
      throw new Failure(
        'STALE_VERSION',
        'Something has changed since you saw what approving would do, so nothing was done: look at it again.',
      );
    }
    const { outcome } = effect;
    if (outcome instanceof Failure) throw outcome;
    const record = async (tx: Transaction): Promise<void> => {
      await refuseWhileRedrafting(tx, id);
      await reopen(platform, tx, approval, { cause: 'REAPPROVED', by: decision.by });
      await decide(platform, tx, id, 'APPROVED', decision);
      await tx.approval.update({ where: { id }, data: { goLiveAt } });
    };
    if (!goLiveAt) return goLive(platform, effect, outcome, record);
    return publishing(platform, (tx) => refuseMoved(tx, effect).then(() => record(tx)));
  });
}

/** Does nothing if the approval has been cancelled, put off or carried out since. One that cannot go live is pending again. */
export function goLiveAsApproved(platform: Platform, id: string): Promise<void> {
  const { db, events, now } = platform;
  return retryingConflicts(async () => {
    const due = { id, ...SCHEDULED, goLiveAt: { lte: now() } };
    const approval = await db.approval.findFirst({ where: due });
    if (!approval) return;
    const effect = await approvalEffect(platform, approval);
    const { outcome } = effect;
    if (outcome instanceof Failure) {
      const failed = { cause: 'FAILED', by: 'schedule', reason: outcome.message, code: outcome.code } as const;
      await db.$transaction((tx) => unschedule(platform, tx, due, failed));
      throw outcome;
    }
    await goLive(platform, effect, outcome, async (tx) => {
      if ((await tx.approval.count({ where: due })) === 0) throw conflict('The approval was cancelled');
      await events.publish(APPROVAL_CHANGED, id, tx);
    });
  });
}

/** Puts on the staging channel what approving this revision now would publish. Testers may try a soft lock. */
export async function stageDraft(platform: Platform, id: string): Promise<Approval> {
  const approval = await loadWaitingApproval(platform.db, id);
  const opening = await loadOpening(platform.db, approval);
  const build = await buildOpening(platform, opening, { occasion: 'approval' });
  await publishing(platform, (tx) => stage(tx, opening.season, approval.snapshotId, build));
  return approval;
}
