import {
  type Preview as PreviewShape,
  previewOf,
  startPreview,
  type PreviewWeek as WeekShape,
} from '../../features/analytics/preview.ts';
import { builder } from '../builder.ts';
import { TensionPoint } from './history.ts';
import { Job } from './job.ts';

const PreviewGoal = builder.objectRef<WeekShape['changed'][number]>('PreviewGoal').implement({
  description: 'An NPC whom a previewed week changed.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Who.' }),
    goal: t.exposeString('goal', { description: 'Their new goal.' }),
  }),
});

type Settled = WeekShape['decisions'][number];

const PreviewOption = builder.objectRef<Settled['options'][number]>('PreviewOption').implement({
  description: 'How an option did in a preview.',
  fields: (t) => ({
    optionId: t.exposeID('id', { description: 'The option.' }),
    text: t.exposeString('text', { description: 'What the player chooses.' }),
    players: t.exposeInt('players', { nullable: true, description: 'Real and simulated votes. Null if overruled.' }),
    won: t.exposeBoolean('won', { description: 'Whether it won.' }),
  }),
});

const PreviewDecision = builder.objectRef<Settled>('PreviewDecision').implement({
  description: 'A decision that a previewed week settled.',
  fields: (t) => ({
    question: t.exposeString('question', { description: 'What players were asked.' }),
    options: t.expose('options', { type: [PreviewOption], description: 'Those that were on offer.' }),
  }),
});

const PreviewWeek = builder.objectRef<WeekShape>('PreviewWeek').implement({
  description: 'One week of a preview.',
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'Its number.' }),
    npcRate: t.exposeFloat('npcRate', { description: 'The share of NPCs that it changed, from 0 to 1.' }),
    subplotRate: t.exposeFloat('subplotRate', { description: 'The share of minor subplots that it moved.' }),
    lineRate: t.exposeFloat('lineRate', { description: 'The share of everyday lines that it replaced.' }),
    tension: t.expose('tension', { type: TensionPoint, nullable: true, description: 'All relationships together.' }),
    changed: t.expose('changed', { type: [PreviewGoal], description: 'Whom it changed.' }),
    refused: t.exposeInt('refused', { description: 'Tries at changes that the gate never accepted.' }),
    transitionNarrative: t.exposeString('transitionNarrative', { description: 'Its news, which may tell a secret.' }),
    beats: t.exposeStringList('beats', { description: 'What happens in it, in order.' }),
    decisions: t.expose('decisions', { type: [PreviewDecision], description: 'Those that it settles.' }),
  }),
});

const Wait = builder.objectRef<PreviewShape['longestWaits'][number]>('Wait').implement({
  description: 'The longest that an NPC went unchanged.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Who.' }),
    weeks: t.exposeInt('weeks', { description: 'For how long.' }),
  }),
});

export const Preview = builder.objectRef<PreviewShape>('Preview').implement({
  description:
    "Weeks run on a copy. The procedural writer wrote them, so the words and their repeats are not a model's.",
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    weeks: t.expose('weeks', { type: [PreviewWeek], description: 'Each week, in order.' }),
    longestWaits: t.expose('longestWaits', { type: [Wait], description: 'The ten who waited longest.' }),
    newLines: t.exposeInt('newLines', { description: 'Lines written in all the weeks.' }),
    linesWithOldSentence: t.exposeInt('linesWithOldSentence', {
      description: 'Of those, the ones with a sentence that had been said before.',
    }),
    refusedRepeats: t.exposeInt('refusedRepeats', { description: 'Tries that the gate sent back as repeats.' }),
  }),
});

builder.prismaObjectField('Job', 'preview', (t) =>
  t.field({
    type: Preview,
    nullable: true,
    description: 'For a preview that has finished, its report.',
    resolve: previewOf,
  }),
);

builder.mutationField('previewWeeks', (t) =>
  t.field({
    type: Job,
    description:
      "Runs the coming weeks on a copy, with simulated players. It publishes and spends nothing. Read the job's `preview`.",
    authScopes: { can: 'advise' },
    args: {
      weeks: t.arg.int({ required: true, defaultValue: 4, description: 'At most 520.' }),
      players: t.arg.int({ required: true, defaultValue: 200, description: 'At most 10,000.' }),
      crowd: t.arg.int({
        required: true,
        defaultValue: 0,
        description: 'A seed. Each number gives simulated players who vote and play differently.',
      }),
      seasonId: t.arg.id({ description: 'A draft. Default: the live season.' }),
    },
    resolve: (_root, request, { app, by }) => startPreview(app, request, by),
  }),
);
