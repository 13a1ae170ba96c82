import type { Outcome } from '../../domain/director/pacing/appraise.ts';
import { distanceBetween, targetAt } from '../../domain/director/pacing/curve.ts';
import { type Candidate, type Choice, type Pacing, predictionOf } from '../../domain/director/pacing/pace.ts';
import type { Emotion as EmotionShape } from '../../domain/world/emotion.ts';
import { seasonOf } from '../../features/snapshots/season.ts';
import { pacingOf } from '../../features/weekly/stored-week.ts';
import { builder } from '../builder.ts';
import { weeksVisibleTo } from '../visible-weeks.ts';

const Emotion = builder.objectRef<EmotionShape>('Emotion').implement({
  description: 'Four feelings, each from 0 to about 1. In a prediction they come to about 1 together.',
  fields: (t) => ({
    hope: t.exposeFloat('hope', { description: 'A wanted outcome is in prospect.' }),
    fear: t.exposeFloat('fear', { description: 'An unwanted outcome is in prospect.' }),
    joy: t.exposeFloat('joy', { description: 'A wanted outcome has come about.' }),
    distress: t.exposeFloat('distress', { description: 'An unwanted outcome has come about.' }),
  }),
});

const SubplotTurn = builder.enumType('SubplotTurn', {
  description: 'What happens to a subplot in a week.',
  values: {
    WORSEN: { value: 'worsen', description: 'Things look worse for the one who wants something.' },
    IMPROVE: { value: 'improve', description: 'Things look better for them.' },
    END: { value: 'end', description: 'It ends well for them.' },
    FAIL: { value: 'fail', description: 'It ends badly for them.' },
  },
});

const TurnOutcome = builder.objectRef<Outcome>('TurnOutcome').implement({
  description: 'One way that a subplot can come out.',
  fields: (t) => ({
    name: t.exposeString('name', {
      description: '`win` or `loss` for its seeker, and `peace` or `feud` between its people.',
    }),
    desirability: t.exposeFloat('desirability', {
      description: "How much the week's players want it. Below 0 if they are against it.",
    }),
    likelihood: t.exposeFloat('likelihood', { description: 'After the turn, from 0 to 1.' }),
  }),
});

const TurnCandidate = builder.objectRef<Candidate>('TurnCandidate').implement({
  description: 'A turn that a subplot could have taken.',
  fields: (t) => ({
    turn: t.expose('turn', { type: SubplotTurn, description: 'The turn.' }),
    predicted: t.expose('predicted', { type: Emotion, description: 'What it is predicted to stir, alone.' }),
    outcomes: t.field({
      type: [TurnOutcome],
      description: 'What that is worked out from.',
      resolve: ({ outcomes }) => outcomes,
    }),
  }),
});

const TurnChoice = builder.objectRef<Choice>('TurnChoice').implement({
  description: 'A subplot that moved, and the turns that were weighed for it.',
  fields: (t) => ({
    subplotId: t.exposeID('subplotId', { description: "The subplot. One that ended is not in the week's snapshot." }),
    title: t.exposeString('title', { description: 'Its title.' }),
    stake: t.exposeFloat('stake', { description: "Its weight in the week's prediction." }),
    headedOff: t.exposeBoolean('headedOff', {
      description: 'Whether it had to end, as its quest endangered a chapter.',
    }),
    taken: t.expose('taken', { type: SubplotTurn, description: 'The turn that it took.' }),
    candidates: t.field({
      type: [TurnCandidate],
      description: 'All that it could have taken.',
      resolve: ({ candidates }) => candidates,
    }),
  }),
});

const WeekPacing = builder.objectRef<Pacing & { week: number }>('WeekPacing').implement({
  description:
    "One week against the author's curve. A prediction is a model's estimate, not a measure of what players feel.",
  fields: (t) => ({
    week: t.exposeInt('week', { description: "The week's number." }),
    target: t.expose('target', { type: Emotion, description: 'The curve at that week.' }),
    predicted: t.field({
      type: Emotion,
      nullable: true,
      description: 'For the turns taken. Null if no subplot moved, or the week is still to come.',
      resolve: ({ choices }) => predictionOf(choices),
    }),
    error: t.float({
      nullable: true,
      description: 'The distance between the two.',
      resolve({ choices, target }) {
        const predicted = predictionOf(choices);
        return predicted && distanceBetween(predicted, target);
      },
    }),
    choices: t.field({
      type: [TurnChoice],
      description: 'The subplots that moved.',
      resolve: ({ choices }) => choices,
    }),
  }),
});

builder.prismaObjectField('Week', 'pacing', (t) =>
  t.field({
    type: WeekPacing,
    nullable: true,
    description: 'Why its subplots took the turns that they did. Null in week 0.',
    resolve(week) {
      const pacing = pacingOf(week);
      return pacing && { ...pacing, week: week.number };
    },
  }),
);

builder.prismaObjectField('Season', 'pacing', (t) =>
  t.field({
    type: [WeekPacing],
    description:
      "Target and prediction from week 1 to the brief's last week, or to the last week built if that is later.",
    async resolve(season, _args, context) {
      const { brief } = seasonOf(season);
      const weeks = await context.app.db.week.findMany({
        where: { seasonId: season.id, ...weeksVisibleTo(context) },
        select: { number: true, pacing: true, turns: true },
      });
      const built = new Map(weeks.map((week) => [week.number, pacingOf(week)]));
      return Array.from({ length: Math.max(brief.weeks, ...built.keys()) }, (_, index) => {
        const week = index + 1;
        return { week, ...(built.get(week) ?? { target: targetAt(brief, week), choices: [] }) };
      });
    },
  }),
);
