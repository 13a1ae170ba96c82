import type { Prisma, Proposal, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { conflict } from './head.ts';

/** The topic on which a proposal's id is published when it is made or decided. */
export const PROPOSAL_CHANGED = 'proposal';

/** Whoever makes a change. */
export interface Editor {
  readonly by: string;
  /** What they save is passed, and not only proposed. */
  readonly mayApprove: boolean;
}

/** Those whose season or week can still reach players. */
export const IN_REACH = {
  AND: [
    { OR: [{ seasonId: null }, { season: { status: { in: ['DRAFT', 'LIVE'] } } }] },
    { OR: [{ weekId: null }, { week: { status: { not: 'DISCARDED' } } }] },
  ],
} satisfies Prisma.ProposalWhereInput;

/** Those that are in the head, the held week or an asset's table, and in no package. */
export const IN_PLACE = { OR: [{ status: 'PASSED' }, { inherited: true }] } satisfies Prisma.ProposalWhereInput;

/** Those for a release of this season. With `heldToo`, also those of its held week. */
export const forRelease = (seasonId: string, heldToo = false): Prisma.ProposalWhereInput => ({
  AND: [
    { OR: [{ seasonId: null }, { seasonId }] },
    { OR: [{ weekId: null }, { week: { status: { in: heldToo ? ['PUBLISHED', 'HELD'] : ['PUBLISHED'] } } }] },
  ],
});

/** In the order of their passing, and then of their making. */
export function findProposals(db: Transaction, ...conditions: Prisma.ProposalWhereInput[]): Promise<Proposal[]> {
  return db.proposal.findMany({ where: { AND: conditions }, orderBy: [{ position: 'asc' }, { id: 'asc' }] });
}

/** Names the passed translations, maps and levels that a build would read now. */
export async function passedAssets(db: Transaction): Promise<string> {
  const where = { status: 'PASSED', kind: { not: 'EDIT' } } as const;
  return String(
    (await db.proposal.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })).map(({ id }) => id),
  );
}

/** The columns of one that is passed now. Call it while `publishing`. */
export async function passedBy({ now }: Platform, tx: Transaction, by: string) {
  const { _max } = await tx.proposal.aggregate({ _max: { position: true } });
  return { status: 'PASSED', position: (_max.position ?? 0) + 1, decidedBy: by, decidedAt: now() } as const;
}

export async function createProposal(
  { events, now }: Platform,
  tx: Transaction,
  data: Prisma.ProposalUncheckedCreateInput,
): Promise<Proposal> {
  const proposal = await tx.proposal.create({ data: { ...data, createdAt: now() } });
  await events.publish(PROPOSAL_CHANGED, proposal.id, tx);
  return proposal;
}

/** Compare and swap: changes the proposal only if it still stands as the caller saw it. */
export async function changeProposal(
  { events }: Platform,
  tx: Transaction,
  { id, status, inherited }: Proposal,
  data: Prisma.ProposalUncheckedUpdateManyInput,
): Promise<void> {
  const { count } = await tx.proposal.updateMany({ where: { id, status, inherited }, data });
  if (count === 0) throw conflict('Someone decided on that edit');
  await events.publish(PROPOSAL_CHANGED, id, tx);
}

/** The first release kept unreviewed edits in the head, where any release but a hotfix would take them along. */
export async function refuseInherited(db: Transaction, carried: Prisma.ProposalWhereInput): Promise<void> {
  const inherited = await db.proposal.findFirst({ where: { AND: [carried, { inherited: true }] } });
  if (!inherited) return;
  throw new Failure(
    'UNPASSED_EDITS',
    'Edits from before the upgrade are waiting, and nobody has passed them: pass or withdraw them first.',
    { remedy: { action: 'DECIDE_PROPOSALS', subjectId: inherited.seasonId } },
  );
}
