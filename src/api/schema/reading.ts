import type { ReadWeek as WeekShape } from '../../domain/story/reading.ts';
import { readSeason } from '../../features/review/read-season.ts';
import { builder } from '../builder.ts';
import { foreseenView } from '../scopes.ts';
import { seeAll, type View } from '../view.ts';
import { Beat, Chapter, Decision, Quest } from './entity.ts';
import { viewIn, World } from './world.ts';

const ReadWeek = builder.objectRef<WeekShape & { view: View }>('ReadWeek').implement({
  description:
    'One week as a player would meet it. Its links lead into a snapshot of that week, worked out from the outline alone.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    number: t.int({ description: 'The week.', resolve: ({ world }) => world.story.week }),
    settled: t.field({
      type: [Decision],
      description: 'The decisions that it settles.',
      resolve: ({ view, settled }) => seeAll(view, settled),
    }),
    chapters: t.field({
      type: [Chapter],
      description: 'The chapters that open.',
      resolve: ({ view, chapters }) => seeAll(view, chapters),
    }),
    beats: t.field({
      type: [Beat],
      description: 'Its public beats, in order.',
      resolve: ({ view, beats }) => seeAll(view, beats),
    }),
    quests: t.field({
      type: [Quest],
      description: 'The quests of the main plot that open.',
      resolve: ({ view, quests }) => seeAll(view, quests),
    }),
    asked: t.field({
      type: [Decision],
      description: 'The decisions that players are first asked, with the options that this branch leaves.',
      resolve: ({ view, asked }) => seeAll(view, asked),
    }),
  }),
});

builder.interfaceField(World, 'reading', (t) =>
  t.field({
    type: [ReadWeek],
    description:
      "This snapshot's week, then each later one in which the main plot moves, on one branch. What the weeks will plan for themselves is not known yet.",
    authScopes: { can: 'secrets' },
    args: {
      choose: t.arg.stringList({
        description: 'The options that win, each by its `code` or id. Any other decision goes to its first option.',
      }),
    },
    async resolve(holder, { choose }, context) {
      const view = await viewIn(context, holder);
      const weeks = await readSeason(context.app.db, view, choose ?? []);
      return weeks.map((week) => ({
        ...week,
        view: foreseenView(view, week.world, choose ?? []),
      }));
    },
  }),
);
