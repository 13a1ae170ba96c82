import { builder } from '../builder.ts';

const TimelineFact = builder.prismaObject('TimelineFact', {
  description: 'Something that a published week established, which later weeks may not contradict.',
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week that established it.' }),
    text: t.exposeString('text', { description: 'What happened.' }),
    retractedAt: t.expose('retractedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When a rollback undid it.',
    }),
  }),
});

builder.queryField('timeline', (t) =>
  t.prismaConnection(
    {
      type: TimelineFact,
      cursor: 'id',
      description: 'What a season has established, oldest first.',
      authScopes: { can: 'read' },
      args: {
        seasonId: t.arg.id({ description: 'Default: the live season.' }),
        includeRetracted: t.arg.boolean({ defaultValue: false, description: 'Also list what a rollback undid.' }),
      },
      async resolve(query, _root, { seasonId, includeRetracted }, { app: { db } }) {
        const id = seasonId ?? (await db.season.findFirst({ where: { status: 'LIVE' }, select: { id: true } }))?.id;
        if (!id) return [];
        return db.timelineFact.findMany({
          ...query,
          where: { seasonId: id, ...(includeRetracted ? {} : { retractedAt: null }) },
          orderBy: [{ week: 'asc' }, { position: 'asc' }, { id: 'asc' }],
        });
      },
    },
    { name: 'TimelineFactConnection' },
    { name: 'TimelineFactEdge' },
  ),
);
