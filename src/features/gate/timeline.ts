import { deriveId } from '../../algorithms/random/digest.ts';
import type { PastFact } from '../../domain/canon/statements.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Moment } from './canon-store.ts';

/** Adds what a week established, for later weeks to be judged against. Recording a fact twice keeps one. */
export async function recordFacts(
  tx: Transaction,
  { seasonId, week, facts }: Moment & { readonly facts: readonly string[] },
): Promise<void> {
  if (facts.length === 0) return;
  const data = facts.map((text, position) => ({
    id: deriveId('fact', seasonId, week, text),
    seasonId,
    week,
    position,
    text,
  }));
  const { count } = await tx.timelineFact.createMany({ data, skipDuplicates: true });
  if (count === data.length) return;
  await tx.timelineFact.updateMany({ where: { id: { in: data.map(({ id }) => id) } }, data: { retractedAt: null } });
}

/** After a rollback to `week`. The facts stay on record, and nothing is judged against them any more. */
export async function retractFactsAfter(tx: Transaction, seasonId: string, week: number): Promise<void> {
  await tx.timelineFact.updateMany({
    where: { seasonId, week: { gt: week }, retractedAt: null },
    data: { retractedAt: new Date() },
  });
}

/** The facts that stand, oldest first. */
export function loadFacts(db: Transaction, { seasonId, week }: Moment): Promise<PastFact[]> {
  return db.timelineFact.findMany({
    where: { seasonId, week: { lte: week }, retractedAt: null },
    select: { week: true, text: true },
    orderBy: [{ week: 'asc' }, { position: 'asc' }, { id: 'asc' }],
  });
}
