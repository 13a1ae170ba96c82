import type { Chapter as ChapterShape } from '../../domain/entities/entity.ts';
import { inOrder } from '../../domain/plot/timeline.ts';
import { chaptersOf } from '../../domain/story/chapters.ts';
import { beatsOfChapter } from '../../domain/story/main-plot.ts';
import { type PlotFault as Fault, faultsInPlot } from '../../domain/story/plot-faults.ts';
import { numberOf } from '../../domain/story/reading.ts';
import { isSameSetUp } from '../../domain/world/outline.ts';
import { loadSeason } from '../../features/snapshots/season.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can, nullWithoutSecrets } from '../permissions.ts';
import { lookUp, type Seen, seeAll, type View } from '../view.ts';
import { decisionsIn } from './decision.ts';
import { Beat, Chapter, Decision, Entity, Npc } from './entity.ts';
import { Truth, visibleTruth } from './truth.ts';
import { entityIn, viewIn, World } from './world.ts';

const chaptersWith = (view: View, field: 'plants' | 'paysOff', name: string) =>
  seeAll(view, chaptersOf(view.world), (chapter) => chapter[field].some((one) => isSameSetUp(one, name)));

const SetUp = builder.objectRef<{ view: View; name: string }>('SetUp').implement({
  description: 'Something that one chapter plants, for later ones to pay off.',
  fields: (t) => ({
    name: t.string({
      description: 'What the chapter that plants it calls it, such as "the green wax".',
      resolve: ({ view, name }) =>
        chaptersWith(view, 'plants', name)[0]?.plants.find((one) => isSameSetUp(one, name)) ?? name,
    }),
    plantedIn: t.field({
      type: Chapter,
      nullable: true,
      description: 'The first chapter that plants it.',
      resolve: ({ view, name }) => chaptersWith(view, 'plants', name)[0],
    }),
    paidOffIn: t.field({
      type: [Chapter],
      description: 'The chapters that pay it off. Empty for a loose end.',
      resolve: ({ view, name }) => chaptersWith(view, 'paysOff', name),
    }),
  }),
});

const ChapterReveal = builder.objectRef<{ truthKey: string; week: number }>('ChapterReveal').implement({
  description: 'A secret that a chapter tells.',
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week that tells it.' }),
    truth: t.field({
      type: Truth,
      nullable: true,
      description: 'The secret.',
      resolve: ({ truthKey }, _args, context) => visibleTruth(context, truthKey),
    }),
  }),
});

const revealsOfSeason = batched(async ({ app }, seasonIds: readonly string[]) => {
  const { brief } = await loadSeason(app.db, seasonIds[0] ?? '');
  return seasonIds.map(() => Object.entries(brief.reveals).map(([truthKey, week]) => ({ truthKey, week })));
});

/** A reveal belongs to the last chapter that has opened by its week. */
async function revealsOf(context: Context, { view, id }: Seen<ChapterShape>) {
  const { revelations } = view.world.story;
  const planned = can(context.caller, 'secrets') ? await revealsOfSeason(context, view.seasonId, view.seasonId) : [];
  const coming = planned.filter(({ truthKey }) => !revelations.some((told) => told.truthKey === truthKey));
  return [...revelations, ...coming]
    .filter(({ week }) => chaptersOf(view.world).findLast(({ opensInWeek }) => opensInWeek <= week)?.id === id)
    .sort((a, b) => a.week - b.week);
}

builder.objectFields(Chapter, (t) => {
  const part = (place: number, description: string) =>
    t.field({
      type: Npc,
      nullable: true,
      description,
      resolve: ({ view, npcIds }) => lookUp(view, 'npc', npcIds[place]),
    });
  const setUps = (field: 'plants' | 'paysOff', description: string) =>
    t.field({
      type: [SetUp],
      description,
      resolve: (chapter) => chapter[field].map((name) => ({ view: chapter.view, name })),
    });
  return {
    number: t.int({
      description: 'Its place in the season, from 1.',
      resolve: ({ view, id }) => numberOf(view.world, id),
    }),
    lead: part(0, 'Whose story it is.'),
    opponent: part(1, 'Who is in their way.'),
    witness: part(2, 'Who saw something of it.'),
    beats: t.field({
      type: [Beat],
      description: 'What happens in it, in order, on every branch that is still open.',
      resolve: ({ view, id }) => seeAll(view, inOrder(beatsOfChapter(view.world, id))),
    }),
    decision: t.field({
      type: Decision,
      nullable: true,
      description: 'What it asks players.',
      resolve: ({ view, id }) => seeAll(view, view.world.decisions, ({ chapterId }) => chapterId === id)[0],
    }),
    plants: setUps('plants', 'What it sets up for later chapters.'),
    paysOff: setUps('paysOff', 'The set-ups of earlier chapters that it pays off.'),
    reveals: t.field({
      type: [ChapterReveal],
      description: 'The secrets that are told while it is the newest chapter.',
      resolve: (chapter, _args, context) => revealsOf(context, chapter),
    }),
  };
});

const PlotFault = builder.objectRef<Fault & { view: View }>('PlotFault').implement({
  description: 'Why an outline cannot work. An edit that would bring one about is refused.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    message: t.exposeString('message', { description: 'The cause, and what to do.' }),
    field: t.exposeString('field', { description: 'The field at fault.' }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'The chapter, decision, beat or quest at fault.',
      resolve: ({ view, identity }) => entityIn(view, identity),
    }),
  }),
});

const SeasonOutline = builder.objectRef<View>('SeasonOutline').implement({
  description:
    "The season's main plot. An access role that sees no secrets gets as much of it as players have been told.",
  fields: (t) => ({
    question: t.string({
      description: 'What the season asks. Empty if its outline has no question.',
      resolve: ({ world }) => world.story.question,
    }),
    answer: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'What its last chapters answer. Null for an access role that sees no secrets.',
      resolve: ({ world }) => world.story.answer,
    }),
    chapters: t.field({
      type: [Chapter],
      description: 'The chapters, in order.',
      resolve: (view) => seeAll(view, chaptersOf(view.world)),
    }),
    decisions: t.field({
      type: [Decision],
      description: 'The decisions, in order. The options of the last are the endings.',
      resolve: decisionsIn,
    }),
    setUps: t.field({
      type: [SetUp],
      description: 'All that its chapters plant, in order.',
      resolve: (view) =>
        chaptersOf(view.world)
          .flatMap(({ plants }) => plants)
          .filter((name, at, all) => all.findIndex((other) => isSameSetUp(other, name)) === at)
          .map((name) => ({ view, name })),
    }),
    faults: t.field({
      type: [PlotFault],
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why it cannot work as it stands. Null for an access role that sees no secrets.',
      resolve: (view) => [...faultsInPlot(view.world)].map((fault) => ({ ...fault, view })),
    }),
  }),
});

builder.interfaceField(World, 'outline', (t) =>
  t.field({
    type: SeasonOutline,
    description: 'The main plot.',
    resolve: (holder, _args, context) => viewIn(context, holder),
  }),
);
