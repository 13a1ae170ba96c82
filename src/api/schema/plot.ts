import type { Story as StoryShape } from '../../domain/entities/entity.ts';
import { builder } from '../builder.ts';
import { follow, seeAll } from '../view.ts';
import { Chapter, Entity, Location, MutationLevel, Npc, Quest, Story, Subplot } from './entity.ts';

const Revelation = builder.objectRef<StoryShape['revelations'][number]>('Revelation').implement({
  description: 'A secret that the season has told.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'What was told.' }),
    week: t.exposeInt('week', { description: 'The week that told it.' }),
  }),
});

Story.implement({
  description: 'Where the story stands.',
  interfaces: [Entity],
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week of the season, from 0.' }),
    transitionNarrative: t.exposeString('transitionNarrative', { description: 'What changed this week.' }),
    recap: t.exposeString('recap', { description: 'The story so far, for players who join late.' }),
    revelations: t.expose('revelations', { type: [Revelation], description: 'The secrets told so far.' }),
  }),
});

Chapter.implement({
  description: "A step of the season's main story.",
  interfaces: [Entity],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same in every week.' }),
    title: t.exposeString('title', { description: 'What players see it called.' }),
    summary: t.exposeString('summary', { description: 'What happens.' }),
    truth: t.exposeString('truth', { description: 'What it establishes. That becomes canon when it opens.' }),
    opensInWeek: t.exposeInt('opensInWeek', { description: 'The first week that ships it.' }),
    open: t.boolean({
      description: 'Whether that week has come.',
      resolve: ({ view, opensInWeek }) => opensInWeek <= view.world.story.week,
    }),
    npcs: t.field({
      type: [Npc],
      description: 'The lead, the opponent, then a witness.',
      resolve: ({ view, npcIds }) => npcIds.map((id) => follow(view, 'npc', id)),
    }),
    location: t.field({
      type: Location,
      description: 'Where it is set.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
    quests: t.field({
      type: [Quest],
      description: 'Its playable part.',
      resolve: ({ view, id }) => seeAll(view, view.world.quests, ({ chapterId }) => chapterId === id),
    }),
  }),
});

const SubplotScale = builder.enumType('SubplotScale', {
  description: 'How much of the story a subplot carries.',
  values: {
    MINOR: { value: 'minor', description: 'A quarrel of a few weeks.' },
    MAJOR: { value: 'major', description: 'A long thread among the leads.' },
  },
});

Subplot.implement({
  description: 'A side story that the weeks move along until it ends.',
  interfaces: [Entity],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same in every week.' }),
    scale: t.expose('scale', { type: SubplotScale, description: 'How much of the story it carries.' }),
    title: t.exposeString('title', { description: 'What players see it called.' }),
    summary: t.exposeString('summary', { description: 'Where it stands.' }),
    stage: t.exposeInt('stage', { description: 'The turns that it has taken.' }),
    length: t.exposeInt('length', { description: 'It ends within one turn of this many.' }),
    mutationLevel: t.expose('mutationLevel', { type: MutationLevel, description: 'Deeper ones are moved first.' }),
    changedInWeek: t.exposeInt('changedInWeek', { description: 'The last week that moved it.' }),
    npcs: t.field({
      type: [Npc],
      description: 'The one who wants something, then the one in the way.',
      resolve: ({ view, npcIds }) => npcIds.map((id) => follow(view, 'npc', id)),
    }),
    location: t.field({
      type: Location,
      description: 'Where it is set.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
    quests: t.field({
      type: [Quest],
      description: 'Its playable part.',
      resolve: ({ view, id }) => seeAll(view, view.world.quests, ({ subplotId }) => subplotId === id),
    }),
  }),
});
