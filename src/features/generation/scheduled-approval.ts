import type { Approval, CancellationCause, Prisma, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { notify } from '../publishing/webhooks.ts';
import { APPROVAL_CHANGED, loadPendingApproval, SCHEDULED } from '../snapshots/approvals.ts';
import { obstacleTo } from './opening.ts';

export interface Cancellation {
  readonly cause: CancellationCause;
  readonly by: string;
  readonly reason?: string | null;
  /** For one that failed. Its message may quote a secret, so only this goes to webhooks. */
  readonly code?: string;
}

const HOW: Record<CancellationCause, (by: string) => string> = {
  CANCELLED: (by) => `${by} cancelled that`,
  EDITED: (by) => `${by} has edited the draft, which cancels that`,
  REVISED: (by) => `${by} has sent the draft back to the writer`,
  REJECTED: (by) => `${by} has rejected the draft`,
  REAPPROVED: (by) => `${by} has approved it for another time`,
  FAILED: () => 'It could not go live, and waits for review again',
};

/** What webhooks are told of an approval that waits for its time. */
export function newsOf({ id: approvalId, seasonId, revision, decidedBy: approvedBy, goLiveAt }: Approval) {
  const text = `${approvedBy} approved revision ${revision} of a draft to go live at ${goLiveAt?.toISOString()}.`;
  return { text, data: { seasonId, approvalId, revision, approvedBy, goLiveAt } };
}

/** Makes an approval that waits for its time pending again, keeps its trace, and tells the team. False if there is none. */
export async function unschedule(
  platform: Platform,
  tx: Transaction,
  which: Prisma.ApprovalWhereInput,
  { cause, by, reason, code }: Cancellation,
): Promise<boolean> {
  // Waits for any publisher, who may be making this very revision live.
  await tx.$executeRaw`SELECT FROM "World" FOR UPDATE`;
  const approval = await tx.approval.findFirst({ where: { ...which, ...SCHEDULED } });
  if (!approval?.goLiveAt || !approval.decidedBy || !approval.decidedAt) return false;
  const { id, goLiveAt, notes, decidedBy: approvedBy, decidedAt: approvedAt } = approval;
  const trace = await tx.cancelledApproval.create({
    data: {
      approvalId: id,
      approvedBy,
      approvedAt,
      goLiveAt,
      notes,
      cause,
      reason,
      cancelledBy: by,
      cancelledAt: platform.now(),
    },
  });
  await tx.approval.update({
    where: { id },
    data: { status: 'PENDING', decidedBy: null, decidedAt: null, goLiveAt: null, notes: null, warned: false },
  });
  await platform.events.publish(APPROVAL_CHANGED, id, tx);
  const { text, data } = newsOf(approval);
  await notify(platform, tx, {
    id: `cancelled-${trace.id}`,
    type: cause === 'FAILED' ? 'approval.failed' : 'approval.cancelled',
    text: `${text} ${HOW[cause](by)}.`,
    data: cause === 'FAILED' ? { ...data, code } : { ...data, cause, cancelledBy: by },
  });
  return true;
}

export async function cancelApproval(platform: Platform, id: string, reason: string | null, by: string): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    if (await unschedule(platform, tx, { id }, { cause: 'CANCELLED', by, reason })) return;
    const { revision } = await loadPendingApproval(tx, id);
    throw new Failure('NOT_SCHEDULED', `Revision ${revision} is not approved, so there is nothing to cancel.`);
  });
}

/** A revision that is pending, or approved for later. */
export async function loadWaitingApproval(db: Transaction, id: string): Promise<Approval> {
  return (await db.approval.findFirst({ where: { id, ...SCHEDULED } })) ?? loadPendingApproval(db, id);
}

/**
 * A revision that can be decided on: it is pending, or approved for later and bound to fail. An approval that will work
 * must be cancelled first, so that nobody undoes a colleague's decision unawares.
 */
export async function loadOpenApproval(platform: Platform, id: string): Promise<Approval> {
  const approval = await loadWaitingApproval(platform.db, id);
  const open = approval.status === 'PENDING' || (await obstacleTo(platform, approval));
  return open ? approval : loadPendingApproval(platform.db, id);
}

/** Takes back the approval for later that the caller saw, if they saw one. */
export async function reopen(platform: Platform, tx: Transaction, seen: Approval, how: Cancellation): Promise<void> {
  if (seen.status === 'APPROVED') await unschedule(platform, tx, { id: seen.id, decidedAt: seen.decidedAt }, how);
}
