import type { Week } from '../platform/database/database.ts';
import { batched } from './batch.ts';

/** A week's row is large, so its hundreds of selections and mutations share one copy. Prisma's `include` makes one for each. */
export const weekOf = batched(async ({ app }, rows: readonly { weekId: string }[]) => {
  const weeks = await app.db.week.findMany({ where: { id: { in: [...new Set(rows.map(({ weekId }) => weekId))] } } });
  const byId = new Map(weeks.map((week) => [week.id, week]));
  return rows.map(({ weekId }) => byId.get(weekId) as Week);
});
