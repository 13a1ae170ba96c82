import type { Platform } from '../../platform/platform.ts';
import { refuseWhileRedrafting } from '../generation/redraft.ts';
import { type Decision, decide, loadPendingApproval } from '../snapshots/approvals.ts';

/** The season stays readable, and can never go live. */
export async function reject(platform: Platform, approvalId: string, decision: Decision): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const { seasonId } = await loadPendingApproval(tx, approvalId);
    await refuseWhileRedrafting(tx, approvalId);
    await decide(platform, tx, approvalId, 'REJECTED', decision);
    await tx.season.update({ where: { id: seasonId }, data: { status: 'REJECTED' } });
  });
}
