import type { Story as StoryShape } from '../../domain/entities/entity.ts';
import { builder } from '../builder.ts';
import { follow, seeAll } from '../view.ts';
import { Chapter, Entity, Location, Npc, Quest, Story, Subplot } from './entity.ts';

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
    revelations: t.expose('revelations', { type: [Revelation], description: 'The secrets told so far.' }),
  }),
});

Chapter.implement({
  description: "A step of the season's main story.",
  interfaces: [Entity],
  fields: (t) => ({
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

Subplot.implement({
  description: 'A quarrel with a quest. The weeks move it along until it ends.',
  interfaces: [Entity],
  fields: (t) => ({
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
