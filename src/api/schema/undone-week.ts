import { undoneWeeks } from '../../features/live/undone-weeks.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { Package } from './package.ts';
import { Week } from './week.ts';

const undoneIn = batched(async ({ app }, seasonIds: readonly string[]) => {
  const all = await app.db.package.findMany({
    where: { seasonId: { in: [...new Set(seasonIds)] } },
    orderBy: { version: 'asc' },
  });
  return seasonIds.map((id) => undoneWeeks(all.filter(({ seasonId }) => seasonId === id)));
});

builder.prismaObjectField('Week', 'undoneBy', (t) =>
  t.field({
    type: Package,
    nullable: true,
    description: 'The rollback that undid it. Null while it stands, or if a later rollback went back to it.',
    resolve: async ({ seasonId, number, status }, _args, context) =>
      status === 'PUBLISHED' ? (await undoneIn(context, seasonId)).get(number) : null,
  }),
);

builder.prismaObjectField('Season', 'undoneWeeks', (t) =>
  t.prismaField({
    type: [Week],
    description: 'The published weeks that a rollback has undone, oldest first.',
    async resolve(query, { id }, _args, context) {
      const number = { in: [...(await undoneIn(context, id)).keys()] };
      const where = { seasonId: id, status: 'PUBLISHED', number } as const;
      return context.app.db.week.findMany({ ...query, where, orderBy: { number: 'asc' } });
    },
  }),
);
