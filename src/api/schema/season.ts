import { briefSchema } from '../../domain/world/brief.ts';
import { generateSeason } from '../../features/generation/generate-season.ts';
import { outlineSeason } from '../../features/generation/outline/outline-season.ts';
import { seasonOf } from '../../features/snapshots/season.ts';
import { builder } from '../builder.ts';
import { findSeason } from '../find-season.ts';
import { Brief, BriefInput, briefFrom, GameProfile, profileFrom } from './brief.ts';
import { Job } from './job.ts';
import { World } from './world.ts';

/** Without the rest of a brief, which may hold a whole outline. */
const themeSchema = briefSchema.pick({ theme: true }).strip();

const SeasonStatus = builder.enumType('SeasonStatus', {
  description: 'Where a season is in its life.',
  values: {
    GENERATING: { description: 'Being written for the first time.' },
    DRAFT: { description: 'Waiting for a person, or for its go-live time.' },
    LIVE: { description: 'In the game. At most one season is.' },
    ARCHIVED: { description: 'Was live, until the next one was approved.' },
    REJECTED: { description: 'Will never go live.' },
  },
});

export const Season = builder.prismaObject('Season', {
  description:
    "A story and its cast. Its snapshot is the draft's last revision, or the last week with any edits since.",
  interfaces: [World],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the season.' }),
    number: t.exposeInt('number', { nullable: true, description: 'From 1, given when it goes live.' }),
    status: t.expose('status', { type: SeasonStatus, description: 'Where it is in its life.' }),
    theme: t.string({ description: 'What it is about.', resolve: (season) => themeSchema.parse(season.brief).theme }),
    brief: t.field({
      type: Brief,
      description: 'What it was asked to be.',
      resolve: (season) => seasonOf(season).brief,
    }),
    profile: t.field({
      type: GameProfile,
      description: 'What the game can show.',
      resolve: (season) => seasonOf(season).profile,
    }),
    seed: t.exposeInt('seed', { description: 'With the same lore, canon, brief and answers, gives the same season.' }),
    model: t.exposeString('model', {
      nullable: true,
      description: 'The model that writes it. Null for the procedural writer.',
    }),
    currentWeek: t.int({
      description: 'The same as `story { week }`, without the cost of reading its world.',
      select: { head: { select: { week: true } } },
      resolve: ({ head }) => head?.week ?? 0,
    }),
    nextWeekAt: t.expose('nextWeekAt', { type: 'DateTime', nullable: true, description: 'When its next week is due.' }),
    createdBy: t.exposeString('createdBy', { description: 'Who asked for it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When they did.' }),
  }),
});

builder.queryFields((t) => ({
  seasons: t.prismaConnection(
    {
      type: Season,
      cursor: 'id',
      description: 'Seasons, newest first.',
      authScopes: { can: 'read' },
      args: { status: t.arg({ type: SeasonStatus, description: 'Only seasons in this state.' }) },
      totalCount: (_root, { status }, { app }) => app.db.season.count({ where: { status: status ?? undefined } }),
      resolve: (query, _root, { status }, { app }) =>
        app.db.season.findMany({
          ...query,
          where: { status: status ?? undefined },
          orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        }),
    },
    { name: 'SeasonConnection' },
    { name: 'SeasonEdge' },
  ),
  season: t.prismaField({
    type: Season,
    nullable: true,
    description: 'One season.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: 'The season.' }) },
    resolve: (query, _root, { id }, { app }) => findSeason(app.db, { ...query, where: { id } }),
  }),
  liveSeason: t.prismaField({
    type: Season,
    nullable: true,
    description: 'The season that is in the game.',
    authScopes: { can: 'read' },
    resolve: (query, _root, _args, { app }) => findSeason(app.db, { ...query, where: { status: 'LIVE' } }),
  }),
}));

builder.mutationFields((t) => {
  const onBrief = (start: typeof generateSeason, description: string) =>
    t.field({
      type: Job,
      description,
      authScopes: { can: 'write' },
      args: {
        brief: t.arg({ type: BriefInput, description: 'What the season is to be.' }),
        briefFile: t.arg.string({ description: 'Or the text of a brief file.' }),
        profileFile: t.arg.string({
          description: "The text of a game profile file. Default: the last season's profile.",
        }),
        seed: t.arg.int({ description: 'Default: derived from the brief.' }),
      },
      resolve: (_root, { brief, briefFile, profileFile, seed }, { app, by }) =>
        start(app, { ...briefFrom(brief, briefFile), profile: profileFrom(profileFile), seed, by }),
    });
  return {
    generateSeason: onBrief(
      generateSeason,
      'Checks a brief, and starts generating a draft. Its outcome is a `DraftMade`.',
    ),
    outlineSeason: onBrief(
      outlineSeason,
      "Checks a brief, and starts planning its plot alone. No season is stored: the job's `outline` is for the brief.",
    ),
  };
});
