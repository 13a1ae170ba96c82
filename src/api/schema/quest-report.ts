import {
  type QuestFunnel as Funnel,
  questReport,
  questsCsv,
  type FunnelStep as Step,
} from '../../features/analytics/quest-report.ts';
import { builder } from '../builder.ts';
import { lookUp, type View, viewIn } from '../view.ts';
import { Quest } from './entity.ts';
import { weekRangeArgs } from './history.ts';

const FunnelStep = builder.objectRef<Step>('FunnelStep').implement({
  description: "One of a quest's objectives or, last of all, turning it in.",
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'Its place in the quest, from 1.' }),
    text: t.exposeString('text', { description: 'What it asks.' }),
    passed: t.exposeInt('passed', {
      description: 'Players who have met it, in whatever order, or finished the quest.',
    }),
    abandoned: t.exposeInt('abandoned', { description: 'Players who gave the quest up with this to do next.' }),
    underWay: t.exposeInt('underWay', { description: 'Players who still have the quest, with this to do next.' }),
  }),
});

const QuestFunnel = builder.objectRef<Funnel & { view: View }>('QuestFunnel').implement({
  description: 'What has become of the players who took one quest. Each is finished, abandoned or under way.',
  fields: (t) => ({
    questKey: t.exposeID('key', { description: 'What events call the quest.' }),
    title: t.exposeString('title', { description: 'Its title, as players last had it.' }),
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest, if the season still has it.',
      resolve: ({ view, key }) => lookUp(view, 'quest', key),
    }),
    firstWeek: t.exposeInt('firstWeek', { description: 'The first week in which it could be played.' }),
    lastWeek: t.exposeInt('lastWeek', { description: 'The last so far.' }),
    taken: t.exposeInt('taken', { description: 'Players who took it. One who only reported ending it took it too.' }),
    finished: t.exposeInt('finished', { description: 'Those who have turned it in.' }),
    abandoned: t.exposeInt('abandoned', { description: 'Those who gave it up, and have not taken it again.' }),
    underWay: t.exposeInt('underWay', { description: 'The rest: they are on it, or left it without a word.' }),
    steps: t.field({ type: [FunnelStep], description: 'Where they have got to.', resolve: ({ steps }) => steps }),
  }),
});

const QuestReport = builder.objectRef<{ quests: (Funnel & { view: View })[] }>('QuestReport').implement({
  description: 'How players fare with quests.',
  fields: (t) => ({
    quests: t.expose('quests', {
      type: [QuestFunnel],
      description: 'The most taken first, down to those that nobody took.',
    }),
    csv: t.string({
      description: 'The same, as a table with a row for each step.',
      resolve: ({ quests }) => questsCsv(quests),
    }),
  }),
});

builder.prismaObjectField('Season', 'questReport', (t) =>
  t.field({
    type: QuestReport,
    description:
      'Which quests players take, finish and abandon, and where they stop. The weeks choose players by when they took a quest.',
    args: weekRangeArgs,
    async resolve(season, range, context) {
      const view = await viewIn(context, season);
      return { quests: (await questReport(context.app.db, season.id, range)).map((funnel) => ({ ...funnel, view })) };
    },
  }),
);
