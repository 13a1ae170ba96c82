import { refuseWhileRedrafting } from '../forge/redraft.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { openGate } from '../gate/gate.ts';
import { refuseUnproved } from '../gate/proof/proof.ts';
import type { Transaction } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import type { Platform } from '../platform/platform.ts';
import { buildPackage } from '../publish/build.ts';
import { publishing } from '../publish/release.ts';
import { findLatestPackage } from '../publish/version.ts';
import { type Decision, decide, loadPendingApproval } from '../seasons/approvals.ts';
import { advanceHead, conflict, retryingConflicts } from '../seasons/head.ts';
import { describeSchedule, nextAfter } from '../seasons/schedule.ts';
import { loadSeason, nextSeasonNumber } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { gapsIn } from '../story/gaps.ts';
import { handOver } from '../story/handover.ts';
import type { World } from '../world/world.ts';

function refuseGaps(draft: World): void {
  const [gap, ...more] = gapsIn(draft);
  if (!gap) return;
  const others = more.length > 0 ? ` (${more.length} more things are missing.)` : '';
  throw new Failure(
    'DRAFT_INCOMPLETE',
    `${gap.message}${others} Write what is missing with "worldforge season complete".`,
  );
}

async function takeOver({ settings, now }: Platform, tx: Transaction, seasonId: string): Promise<number> {
  const number = await nextSeasonNumber(tx);
  await tx.season.updateMany({ where: { status: 'LIVE' }, data: { status: 'ARCHIVED', nextWeekAt: null } });
  const schedule = { schedule: describeSchedule(settings), nextWeekAt: nextAfter(settings, now()) };
  await tx.season.update({ where: { id: seasonId }, data: { status: 'LIVE', number, ...schedule } });
  return number;
}

/** Approves one exact revision, archives the live season and publishes week 0, all in one commit. */
export function approve(platform: Platform, approvalId: string, decision: Decision): Promise<void> {
  const { db } = platform;
  return retryingConflicts(async () => {
    const { seasonId, snapshotId: baseId } = await loadPendingApproval(db, approvalId);
    const season = await loadSeason(db, seasonId);
    const draft = await loadWorld(db, baseId);
    refuseGaps(draft);
    await refuseUnproved(platform, draft);

    const current = await findLatestPackage(db);
    const world = current ? handOver(await loadWorld(db, current.snapshotId), draft) : draft;
    const { brief, profile } = season;
    const canon = await loadCanon(db);
    const gate = await openGate(platform, { seasonId, brief, profile, week: 0, mode: 'edit', canon });
    const build = await buildPackage(db, gate, season, world, canon.version);

    await publishing(platform, async (tx, release) => {
      await refuseWhileRedrafting(tx, approvalId);
      await decide(platform, tx, approvalId, 'APPROVED', decision);
      if ((await findLatestPackage(tx))?.version !== current?.version) throw conflict('Another package was published');
      const snapshotId = await advanceHead(tx, { ...season, headId: baseId }, { kind: 'WEEK', world: build.world });
      const number = await takeOver(platform, tx, seasonId);
      await release({ ...season, number }, snapshotId, build);
      await tx.week.create({
        data: { seasonId, number: 0, status: 'PUBLISHED', baseId, snapshotId, publishedAt: platform.now() },
      });
    });
  });
}
