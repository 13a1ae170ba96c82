import type * as shapes from '../../features/analytics/npc-report.ts';
import { meetingsCsv, npcReport } from '../../features/analytics/npc-report.ts';
import { builder } from '../builder.ts';
import { lookUp, type View, viewIn } from '../view.ts';
import { Npc } from './entity.ts';
import { weekRangeArgs } from './history.ts';

const PlayedWeek = builder.objectRef<shapes.PlayedWeek>('PlayedWeek').implement({
  description: 'The players of one published week.',
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week.' }),
    players: t.exposeInt('players', { description: 'Those with any event while it was live.' }),
    undone: t.exposeBoolean('undone', {
      description: 'Whether a rollback in a later week has undone it. Its play still counts.',
    }),
    afterRollback: t.exposeBoolean('afterRollback', { description: 'Whether a rollback was published in it.' }),
  }),
});

const Meetings = builder.objectRef<shapes.Meetings>('Meetings').implement({
  description: 'The players who met one NPC in one week.',
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week.' }),
    players: t.exposeInt('players', { description: 'Those with any event that names the NPC, each counted once.' }),
    share: t.exposeFloat('share', { description: "Of the week's players, from 0 to 1." }),
  }),
});

const NpcMeetings = builder.objectRef<shapes.NpcMeetings & { view: View }>('NpcMeetings').implement({
  description: 'The players who met one NPC.',
  fields: (t) => ({
    npcId: t.exposeID('npcId', { description: 'What events call them.' }),
    name: t.exposeString('name', { description: 'Their name, as players last had it.' }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'The NPC, if the season still has them.',
      resolve: ({ view, npcId }) => lookUp(view, 'npc', npcId),
    }),
    seasonPlayers: t.exposeInt('seasonPlayers', { description: 'Those who met them in any week of the season.' }),
    weeks: t.field({
      type: [Meetings],
      description: 'One for each week of the report.',
      resolve: ({ weeks }) => weeks,
    }),
  }),
});

const NpcReport = builder.objectRef<shapes.NpcReport & { view: View }>('NpcReport').implement({
  description: 'Whom players meet.',
  fields: (t) => ({
    seasonPlayers: t.exposeInt('seasonPlayers', { description: 'Those who played in any week of the season.' }),
    weeks: t.field({
      type: [PlayedWeek],
      description: 'The published weeks, in order.',
      resolve: ({ weeks }) => weeks,
    }),
    npcs: t.field({
      type: [NpcMeetings],
      description: 'The most met in the season first, down to those whom nobody met.',
      resolve: ({ npcs, view }) => npcs.map((npc) => ({ ...npc, view })),
    }),
    csv: t.string({ description: 'The same, as a table with a row for each week and NPC.', resolve: meetingsCsv }),
  }),
});

builder.prismaObjectField('Season', 'npcReport', (t) =>
  t.field({
    type: NpcReport,
    description: 'How many players met each NPC, by week, and how many played.',
    args: weekRangeArgs,
    resolve: async (season, range, context) => ({
      ...(await npcReport(context.app.db, season.id, range)),
      view: await viewIn(context, season),
    }),
  }),
);
