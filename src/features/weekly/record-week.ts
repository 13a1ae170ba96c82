import { type Crowd, NO_CROWD } from '../../domain/director/intent/crowd.ts';
import type { Pacing } from '../../domain/director/pacing/pace.ts';
import type { NpcScore } from '../../domain/story/selection.ts';
import type { SubplotMove } from '../../domain/story/subplots.ts';
import type { Prisma, Transaction, Week } from '../../platform/database/database.ts';
import { outcomesOf, storable } from '../writing/attempts.ts';
import type { Attempt } from '../writing/run-tasks.ts';

export const turnsOf = (week: Pick<Week, 'turns'>): SubplotMove[] => week.turns as unknown as SubplotMove[];

export const crowdOf = (week: Week): Crowd => (week.crowd as unknown as Crowd | null) ?? NO_CROWD;

/** Without the turns that the gate refused or a person dropped. Null in week 0, where nothing takes a turn. */
export function pacingOf(week: Pick<Week, 'pacing' | 'turns'>): Pacing | null {
  const pacing = week.pacing as unknown as Pacing | null;
  const stood = new Set(turnsOf(week).map(({ subplot }) => subplot.id));
  return pacing && { ...pacing, choices: pacing.choices.filter(({ subplotId }) => stood.has(subplotId)) };
}

/** Stores a week with every score and every try of the writer's. An accepted line is its own record, so it gets no row. */
export async function recordWeek(
  tx: Transaction,
  data: Prisma.WeekUncheckedCreateInput,
  scores: readonly NpcScore[],
  turns: readonly SubplotMove[],
  attempts: readonly Attempt[],
): Promise<Week> {
  const week = await tx.week.create({ data: { ...data, turns: storable(turns) } });
  await tx.selection.createMany({ data: scores.map((score) => ({ ...score, weekId: week.id })) });
  await tx.mutation.createMany({
    data: outcomesOf(attempts)
      .filter(({ pass, status }) => pass !== 'line' || status !== 'ACCEPTED')
      .map(({ pass, identity, attempt, status, answer, violations }, position) => ({
        weekId: week.id,
        position,
        pass,
        targetId: identity,
        attempt,
        status,
        proposal: status === 'ACCEPTED' || !answer ? undefined : storable(answer),
        violations: storable(violations),
      })),
  });
  return week;
}
