import { z } from 'zod';
import { gapsIn } from '../../domain/story/gaps.ts';
import { handOver } from '../../domain/story/handover.ts';
import { findEntity, type World } from '../../domain/world/world.ts';
import { nextAfter } from '../../platform/cron.ts';
import type { Approval, Package, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { refuseUnproved } from '../gate/proof/proof.ts';
import { refusal } from '../gate/refusal.ts';
import { refuseWhileRedrafting } from '../generation/redraft.ts';
import { type Build, rebuildPackage } from '../publishing/build.ts';
import { publishing } from '../publishing/release.ts';
import { stage, unstage } from '../publishing/staging.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { type Decision, decide, loadPendingApproval } from '../snapshots/approvals.ts';
import { advanceHead, conflict, retryingConflicts } from '../snapshots/head.ts';
import { WEEK_CHANGED } from '../snapshots/held-week.ts';
import { describeSchedule, scheduleOf } from '../snapshots/schedule.ts';
import { loadSeason, nextSeasonNumber, type Season, seasonOf } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

export const goLiveSchema = z.object({ approvalId: z.string() });

function refuseGaps(draft: World): void {
  const [gap, ...more] = gapsIn(draft);
  if (!gap) return;
  const others = more.length > 0 ? ` (${more.length} more things are missing.)` : '';
  throw new Failure('DRAFT_INCOMPLETE', `${gap.message}${others} Complete the draft, which writes what is missing.`, {
    remedy: { action: 'COMPLETE_DRAFT' },
  });
}

/** What comes along from the last season must pass this one's gate, and no edit of the draft can mend it. */
async function blameLeftovers(platform: Platform, season: Season, draft: World, world: World): Promise<void> {
  const { gate } = await openEditGate(platform, season, world);
  const refused = await gate.audit(world);
  if (refused.length === 0 || refused.some(({ identity }) => findEntity(draft, identity ?? ''))) return;
  throw refusal(
    refused,
    'That is in the live season, whose quests close in this one: edit it there and publish, or import a truth that forbids the words, which has them written again.',
    world,
  );
}

interface Opening {
  readonly approval: Approval;
  readonly season: Season;
  /** Week 0, with the last season's quests closing. */
  readonly build: Build;
  readonly follows: Package | null;
}

async function buildOpening(platform: Platform, approval: Approval): Promise<Opening> {
  const { db } = platform;
  const season = await loadSeason(db, approval.seasonId);
  const draft = await loadWorld(db, approval.snapshotId);
  refuseGaps(draft);
  await refuseUnproved(platform, draft);
  const follows = await findLatestPackage(db);
  const world = follows ? handOver(await loadWorld(db, follows.snapshotId), draft) : draft;
  const build = await rebuildPackage(platform, season, world).catch(async (error: unknown) => {
    if (follows && error instanceof Failure && error.code === 'REFUSED')
      await blameLeftovers(platform, season, draft, world);
    throw error;
  });
  return { approval, season, follows, build };
}

/** What the draft has not set for itself, it takes over from the live season, a pause aside. */
async function takeOver(platform: Platform, tx: Transaction, seasonId: string): Promise<number> {
  const number = await nextSeasonNumber(tx);
  const [last] = await tx.season.updateManyAndReturn({
    where: { status: 'LIVE' },
    data: { status: 'ARCHIVED', nextWeekAt: null },
  });
  const [held] = await tx.week.updateManyAndReturn({ where: { status: 'HELD' }, data: { status: 'DISCARDED' } });
  if (held) await platform.events.publish(WEEK_CHANGED, held.id, tx);
  const own = await tx.season.findUniqueOrThrow({ where: { id: seasonId } });
  const settings = Object.assign({}, last?.settings, { paused: false }, own.settings);
  const { paused, ...chosen } = seasonOf({ ...own, settings }).settings;
  const schedule = scheduleOf(platform.settings, chosen);
  const nextWeekAt = paused ? null : nextAfter(schedule, platform.now());
  await tx.season.update({
    where: { id: seasonId },
    data: { status: 'LIVE', number, settings, schedule: describeSchedule(schedule), nextWeekAt },
  });
  return number;
}

/** Archives the live season and publishes week 0, in one commit with whatever `first` does. */
function goLive(platform: Platform, opening: Opening, first?: (tx: Transaction) => Promise<void>): Promise<void> {
  const {
    approval: { seasonId, snapshotId: baseId },
    season,
    build,
    follows,
  } = opening;
  return publishing(platform, async (tx, release) => {
    await first?.(tx);
    if ((await findLatestPackage(tx))?.version !== follows?.version) throw conflict('Another package was published');
    const snapshotId = await advanceHead(tx, { ...season, headId: baseId }, { kind: 'WEEK', world: build.world });
    const number = await takeOver(platform, tx, seasonId);
    await release({ ...season, number }, snapshotId, build);
    if (follows) await unstage(tx, { seasonId: follows.seasonId });
    await tx.week.create({
      data: { seasonId, number: 0, status: 'PUBLISHED', baseId, snapshotId, publishedAt: platform.now() },
    });
  });
}

/** Approves one exact revision. It is checked in full now, also when it is to go live later. */
export function approve(
  platform: Platform,
  approvalId: string,
  decision: Decision,
  goLiveAt?: Date | null,
): Promise<void> {
  const { db, now } = platform;
  const record = async (tx: Transaction): Promise<void> => {
    await refuseWhileRedrafting(tx, approvalId);
    await decide(platform, tx, approvalId, 'APPROVED', decision);
    await tx.approval.update({ where: { id: approvalId }, data: { goLiveAt } });
  };
  return retryingConflicts(async () => {
    if (goLiveAt && goLiveAt <= now()) {
      throw new Failure('BAD_INPUT', 'That go-live time has passed: name a later one, or none to go live now.');
    }
    const opening = await buildOpening(platform, await loadPendingApproval(db, approvalId));
    return goLiveAt ? db.$transaction(record) : goLive(platform, opening, record);
  });
}

/** Does nothing if the approval has been voided or carried out since. */
export function goLiveAsApproved(platform: Platform, id: string): Promise<void> {
  return retryingConflicts(async () => {
    const approval = await platform.db.approval.findFirst({
      where: { id, status: 'APPROVED', season: { status: 'DRAFT' } },
    });
    if (approval) await goLive(platform, await buildOpening(platform, approval));
  });
}

/** Puts on the staging channel what approving this revision now would publish. */
export async function stageDraft(platform: Platform, id: string): Promise<Approval> {
  const { db } = platform;
  const scheduled = await db.approval.findFirst({ where: { id, status: 'APPROVED', season: { status: 'DRAFT' } } });
  const { approval, season, build } = await buildOpening(platform, scheduled ?? (await loadPendingApproval(db, id)));
  await publishing(platform, (tx) => stage(tx, season, approval.snapshotId, build));
  return approval;
}
