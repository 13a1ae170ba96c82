import type { World } from '../../domain/world/world.ts';
import type { Approval, ApprovalStatus, Prisma, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { advanceHead, conflict } from './head.ts';
import type { Season } from './season.ts';

/** The topic on which an approval's id is published when it is made or decided. */
export const APPROVAL_CHANGED = 'approval';

/** The job that makes an approved season live at the time that its approval names. */
export const GO_LIVE = 'go-live';

/** An approval that waits for its time. */
export const SCHEDULED = { status: 'APPROVED', season: { status: 'DRAFT' } } satisfies Prisma.ApprovalWhereInput;

export interface Decision {
  readonly by: string;
  readonly notes: string | null;
}

const BECAUSE: Record<Exclude<ApprovalStatus, 'PENDING'>, string> = {
  APPROVED: 'is already approved',
  REJECTED: 'was rejected; generate a new season',
  REVISION_REQUESTED: 'was sent back; review the revision that followed it',
  VOID: 'has been changed since; review the revision that followed it',
};

export async function loadPendingApproval(db: Transaction, id: string): Promise<Approval> {
  const approval = await db.approval.findUnique({ where: { id } });
  if (!approval)
    throw new Failure(
      'APPROVAL_NOT_FOUND',
      `No approval has the id ${id}: list the seasons or their approvals to find the draft.`,
    );
  if (approval.status === 'PENDING') return approval;
  if (await db.approval.count({ where: { id, ...SCHEDULED } })) {
    throw new Failure(
      'ALREADY_DECIDED',
      `${approval.decidedBy} has approved revision ${approval.revision} to go live at a set time: cancel that first.`,
      { remedy: { action: 'CANCEL_APPROVAL', subjectId: id } },
    );
  }
  throw new Failure('ALREADY_DECIDED', `Revision ${approval.revision} ${BECAUSE[approval.status]}.`);
}

/** Of two people who decide at once, one wins and the other is told what happened. */
export async function decide(
  { events, now }: Platform,
  tx: Transaction,
  id: string,
  status: Exclude<ApprovalStatus, 'PENDING'>,
  { by, notes }: Decision,
): Promise<void> {
  const data = { status, notes, decidedBy: by, decidedAt: now() };
  const { count } = await tx.approval.updateMany({ where: { id, status: 'PENDING' }, data });
  if (count === 0) await loadPendingApproval(tx, id);
  await events.publish(APPROVAL_CHANGED, id, tx);
}

/** Takes back the question about the draft's head, and gives its id. */
export async function voidApproval(
  { events, now }: Platform,
  tx: Transaction,
  season: Season,
  by: string,
): Promise<string> {
  const [approval] = await tx.approval.updateManyAndReturn({
    where: { snapshotId: season.headId ?? '', status: 'PENDING', season: { status: 'DRAFT' } },
    data: { status: 'VOID', decidedBy: by, decidedAt: now() },
  });
  if (!approval) throw conflict('The draft changed');
  await events.publish(APPROVAL_CHANGED, approval.id, tx);
  return approval.id;
}

export type WritingRecord = Pick<Prisma.ApprovalUncheckedCreateInput, 'answers' | 'accepted' | 'refusals' | 'jobId'>;

/** Makes a world the draft's next revision and asks for its approval. The one before must have been decided. */
export async function submitRevision(
  { events }: Platform,
  tx: Transaction,
  season: Season,
  world: World,
  record: WritingRecord = {},
): Promise<Approval> {
  const snapshotId = await advanceHead(tx, season, { kind: 'REVISION', world });
  await tx.season.update({ where: { id: season.id }, data: { status: 'DRAFT' } });
  const revision = (await tx.approval.count({ where: { seasonId: season.id } })) + 1;
  const approval = await tx.approval.create({ data: { seasonId: season.id, snapshotId, revision, ...record } });
  await events.publish(APPROVAL_CHANGED, approval.id, tx);
  return approval;
}
