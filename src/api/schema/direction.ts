import { findLiveSeason } from '../../features/snapshots/season.ts';
import { directNpc, prospectsOf } from '../../features/weekly/direct.ts';
import type { Direction as DirectionRow } from '../../platform/database/database.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { lookUp } from '../view.ts';
import { visibleHeldWeek } from '../visible-weeks.ts';
import { Npc } from './entity.ts';
import { Season } from './season.ts';
import { viewIn } from './world.ts';

const DirectionStatus = builder.enumType('DirectionStatus', {
  description: 'What comes of an NPC direction.',
  values: {
    WAITING: { value: 'waiting', description: 'Its week will follow it.' },
    LOCKED: { value: 'locked', description: 'It cannot change them, since their goal is locked.' },
    EDITED: {
      value: 'edited',
      description: "It cannot change them, since that week brings a person's edit of their goal.",
    },
    FOLLOWED: { value: 'followed', description: 'The held week does as it says.' },
    UNMET: { value: 'unmet', description: 'The held week does not: the change was refused, dropped or edited.' },
  },
});

const statusOf = batched(async (context, directions: readonly DirectionRow[]) => {
  const { db } = context.app;
  const live = await findLiveSeason(db);
  const prospectOf = live && (await prospectsOf(db, live, await visibleHeldWeek(context, live.id)));
  return directions.map((direction) => (direction.seasonId === live?.id ? prospectOf?.(direction) : null));
});

const Direction = builder.prismaObject('Direction', {
  description: "An NPC direction: a person's order to change or spare one NPC in one week.",
  include: { season: true },
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week that it is for.' }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'Who.',
      resolve: async ({ season, npcId }, _args, context) => lookUp(await viewIn(context, season), 'npc', npcId),
    }),
    force: t.exposeBoolean('force', { description: 'True if they are to change, and false if they are spared.' }),
    note: t.exposeString('note', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'For the writer. Null for an access role that sees no secrets.',
    }),
    status: t.field({
      type: DirectionStatus,
      nullable: true,
      description: 'What comes of it. Null once its season is over.',
      resolve: (direction, _args, context) => statusOf(context, direction),
    }),
    createdBy: t.exposeString('createdBy', { description: 'Who said so.' }),
  }),
});

builder.prismaObjectFields('Season', (t) => ({
  directions: t.prismaField({
    type: [Direction],
    description: 'NPC directions for weeks that have yet to be published.',
    async resolve(query, season, _args, context) {
      const week = { gt: (await viewIn(context, season)).world.story.week };
      return context.app.db.direction.findMany({
        ...query,
        where: { seasonId: season.id, week },
        orderBy: [{ week: 'asc' }, { npcId: 'asc' }],
      });
    },
  }),
}));

const DirectionKind = builder.enumType('DirectionKind', {
  description: 'What a week is to do with an NPC.',
  values: {
    FORCE: { value: 'force', description: 'Change them, whatever their score.' },
    SPARE: { value: 'spare', description: 'Leave them as they are.' },
    CLEAR: { value: 'clear', description: 'Go by their score after all.' },
  },
});

builder.mutationFields((t) => ({
  directNpc: t.prismaField({
    type: Season,
    description:
      'Forces or spares an NPC in the next week that has yet to be built. If a held week is then discarded, that is the one written in its place.',
    authScopes: { can: 'advise' },
    args: {
      npcId: t.arg.id({ required: true, description: 'One of the live cast.' }),
      to: t.arg({ type: DirectionKind, required: true, description: 'What to do with them.' }),
      note: t.arg.string({ description: 'For the writer of their change. At most 1,000 characters.' }),
      week: t.arg.int({
        description:
          'The week that you mean. If another is the next to be built, you get STALE_VERSION. CLEAR takes any unpublished week, and by default all of them.',
      }),
    },
    resolve: async (query, _root, request, { app, by }) =>
      app.db.season.findUniqueOrThrow({ ...query, where: { id: await directNpc(app, request, by) } }),
  }),
}));
