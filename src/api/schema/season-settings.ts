import type { Rate as RateShape, SeasonSettings as SettingsShape } from '../../domain/world/season-settings.ts';
import { changeSettings } from '../../features/live/season-settings.ts';
import { scheduleOf } from '../../features/snapshots/schedule.ts';
import { seasonOf } from '../../features/snapshots/season.ts';
import { cronProblem, type Schedule, standardCron } from '../../platform/cron.ts';
import { builder } from '../builder.ts';
import { ListedLocale, ListedLocaleInput } from './locale.ts';
import { Season } from './season.ts';

const MEANINGS = {
  npcRate: 'The percentage of NPCs that a week changes. Default 10 to 15.',
  subplotRate: 'The percentage of minor subplots that a week moves. Default 20 to 40.',
  lineRate: 'The least percentage of everyday lines that a week replaces. Default 50.',
  requiredClientVersion: 'The oldest client version that loads its packages. Default 1.0.0.',
  cron: "When weeks are released, as a cron expression. Default: the server's.",
  timezone: "The zone of that time. Default: the server's.",
  paused: 'Whether the schedule is stopped. Weeks can still be run by hand.',
  holdWeeks: 'Whether each week waits for a person to release it.',
  buildDaysAhead: 'How many days before its release a week is built and staged. Default 0.',
  locales: 'The locales that a model keeps translated. Default: none.',
};

const Rate = builder.objectRef<RateShape>('Rate').implement({
  description: 'A band of percentages.',
  fields: (t) => ({
    least: t.exposeInt('least', { description: 'The lower bound, which is rounded up.' }),
    most: t.exposeInt('most', { description: 'The upper bound.' }),
  }),
});

const SeasonSettings = builder.objectRef<SettingsShape & Schedule>('SeasonSettings').implement({
  description: 'How a season runs. When a draft goes live, it takes from the last season what it has not set itself.',
  fields: (t) => ({
    npcRate: t.expose('npcRate', { type: Rate, description: MEANINGS.npcRate }),
    subplotRate: t.expose('subplotRate', { type: Rate, description: MEANINGS.subplotRate }),
    lineRate: t.exposeInt('lineRate', { description: MEANINGS.lineRate }),
    requiredClientVersion: t.exposeString('requiredClientVersion', { description: MEANINGS.requiredClientVersion }),
    cron: t.exposeString('cron', { description: MEANINGS.cron }),
    timezone: t.exposeString('timezone', { description: MEANINGS.timezone }),
    paused: t.exposeBoolean('paused', { description: MEANINGS.paused }),
    holdWeeks: t.exposeBoolean('holdWeeks', { description: MEANINGS.holdWeeks }),
    buildDaysAhead: t.exposeInt('buildDaysAhead', { description: MEANINGS.buildDaysAhead }),
    locales: t.expose('locales', { type: [ListedLocale], description: MEANINGS.locales }),
  }),
});

const CronReading = builder.objectRef<{ expression?: string; problem?: string }>('CronReading').implement({
  description: 'What the server makes of a cron expression.',
  fields: (t) => ({
    expression: t.exposeString('expression', {
      nullable: true,
      description: 'The same schedule in the spelling that cron libraries share. Null if it is refused.',
    }),
    problem: t.exposeString('problem', { nullable: true, description: 'Why it is refused, if it is.' }),
  }),
});

builder.queryField('readCron', (t) =>
  t.field({
    type: CronReading,
    description: 'Checks a cron expression as the settings do, and changes nothing.',
    authScopes: { can: 'read' },
    args: { cron: t.arg.string({ required: true, description: 'The expression.' }) },
    resolve(_root, { cron }) {
      const problem = cronProblem(cron);
      return problem ? { problem: `It ${problem}.` } : { expression: standardCron(cron) };
    },
  }),
);

const RateInput = builder.inputType('RateInput', {
  description: 'A band of percentages.',
  fields: (t) => ({
    least: t.int({ required: true, description: 'The lower bound.' }),
    most: t.int({ required: true, description: 'The upper bound.' }),
  }),
});

const SeasonSettingsInput = builder.inputType('SeasonSettingsInput', {
  description: 'What is left out stays as it is, and null puts back the default.',
  fields: (t) => ({
    npcRate: t.field({ type: RateInput, description: MEANINGS.npcRate }),
    subplotRate: t.field({ type: RateInput, description: MEANINGS.subplotRate }),
    lineRate: t.int({ description: MEANINGS.lineRate }),
    requiredClientVersion: t.string({ description: MEANINGS.requiredClientVersion }),
    cron: t.string({ description: MEANINGS.cron }),
    timezone: t.string({ description: MEANINGS.timezone }),
    paused: t.boolean({ description: MEANINGS.paused }),
    holdWeeks: t.boolean({ description: MEANINGS.holdWeeks }),
    buildDaysAhead: t.int({ description: MEANINGS.buildDaysAhead }),
    locales: t.field({ type: [ListedLocaleInput], description: MEANINGS.locales }),
  }),
});

builder.prismaObjectFields('Season', (t) => ({
  settings: t.field({
    type: SeasonSettings,
    description: 'How it runs.',
    resolve(row, _args, { app }) {
      const { settings } = seasonOf(row);
      return { ...settings, ...scheduleOf(app.settings, settings) };
    },
  }),
}));

builder.mutationFields((t) => ({
  changeSeasonSettings: t.prismaField({
    type: Season,
    description: 'Sets how a season runs.',
    authScopes: { can: 'operate' },
    args: {
      seasonId: t.arg.id({ required: true, description: 'The season.' }),
      changes: t.arg({ type: SeasonSettingsInput, required: true, description: 'The settings to change.' }),
    },
    async resolve(query, _root, { seasonId, changes }, { app, by }) {
      await changeSettings(app, seasonId, changes, by);
      return app.db.season.findUniqueOrThrow({ ...query, where: { id: seasonId } });
    },
  }),
}));
