import type { NpcScore } from '../../domain/story/selection.ts';
import type { SubplotMove } from '../../domain/story/subplots.ts';
import { batchesOf } from '../../domain/world/groups.ts';
import type { Prisma, Transaction, Week } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/stored-json.ts';
import { outcomesOf } from '../writing/attempts.ts';
import type { Attempt } from '../writing/run-tasks.ts';
import { writeTurns } from './stored-week.ts';

/** Prisma holds the event loop while it builds a statement. */
const MUTATIONS_A_STATEMENT = 100;

/** Stores a week with every score and every try of the writer's. An accepted line, conversation or routine is its own record, and gets no row. */
export async function recordWeek(
  tx: Transaction,
  data: Prisma.WeekUncheckedCreateInput,
  scores: readonly NpcScore[],
  turns: readonly SubplotMove[],
  attempts: readonly Attempt[],
): Promise<Week> {
  const week = await tx.week.create({ data: { ...data, turns: writeTurns(turns) } });
  const selections = JSON.stringify(scores.map((score) => ({ ...score, weekId: week.id })));
  await tx.$executeRaw`
    INSERT INTO "Selection" SELECT * FROM jsonb_populate_recordset(NULL::"Selection", ${selections}::jsonb)`;
  // A feeling that a beat has changed then gets its reason, and the two are one change.
  const changes = new Set<string>();
  const isFirst = (change: string): boolean => changes.size < changes.add(change).size;
  const mutations = outcomesOf(attempts)
    .filter(({ pass, identity, status }) => status !== 'ACCEPTED' || isFirst(`${pass} ${identity}`))
    .filter(({ pass, status }) => !['line', 'conversation', 'conduct'].includes(pass) || status !== 'ACCEPTED')
    .map(({ pass, identity, attempt, status, answer, violations }, position) => ({
      weekId: week.id,
      position,
      pass,
      targetId: identity,
      attempt,
      status,
      proposal: status === 'ACCEPTED' || !answer ? undefined : storable(answer),
      violations: storable(violations),
    }));
  for (const batch of batchesOf(mutations, MUTATIONS_A_STATEMENT)) await tx.mutation.createMany({ data: batch });
  return week;
}
