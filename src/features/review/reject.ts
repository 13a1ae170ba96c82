import type { Platform } from '../../platform/platform.ts';
import { refuseWhileRedrafting } from '../generation/redraft.ts';
import { loadOpenApproval, reopen } from '../generation/scheduled-approval.ts';
import { type Decision, decide } from '../snapshots/approvals.ts';

/** The season stays readable, and can never go live. */
export async function reject(platform: Platform, approvalId: string, decision: Decision): Promise<void> {
  const approval = await loadOpenApproval(platform, approvalId);
  await platform.db.$transaction(async (tx) => {
    await reopen(platform, tx, approval, { cause: 'REJECTED', by: decision.by });
    await refuseWhileRedrafting(tx, approvalId);
    await decide(platform, tx, approvalId, 'REJECTED', decision);
    await tx.season.update({ where: { id: approval.seasonId }, data: { status: 'REJECTED' } });
  });
}
