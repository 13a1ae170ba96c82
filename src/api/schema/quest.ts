import type { Objective as ObjectiveShape } from '../../domain/entities/vocabulary.ts';
import { linesOfQuest } from '../../domain/world/residents.ts';
import { builder } from '../builder.ts';
import { follow, lookUp, seeAll, type View } from '../view.ts';
import { Chapter, Entity, Fact, Item, Line, Location, Lock, Npc, Quest, Subplot } from './entity.ts';
import { VassalClass } from './entity-enums.ts';

const ObjectiveVerb = builder.enumType('ObjectiveVerb', {
  description: 'What a player must do.',
  values: {
    REACH: { value: 'reach', description: 'Go to a location.' },
    LEARN: { value: 'learn', description: 'Learn a fact from an NPC.' },
    OBTAIN: { value: 'obtain', description: 'Get an item.' },
    DELIVER: { value: 'deliver', description: 'Bring an item to an NPC.' },
    UNLOCK: { value: 'unlock', description: 'Open a quest lock.' },
    DEFEAT: { value: 'defeat', description: 'Beat an NPC.' },
    HIRE: { value: 'hire', description: 'Hire any vassal of a class.' },
  },
});

const Objective = builder.objectRef<ObjectiveShape & { view: View }>('Objective').implement({
  description: 'One thing that a quest asks. What its verb does not use is null.',
  fields: (t) => ({
    verb: t.expose('verb', { type: ObjectiveVerb, description: 'What to do.' }),
    location: t.field({
      type: Location,
      nullable: true,
      description: 'The location to reach.',
      resolve: ({ view, locationId }) => lookUp(view, 'location', locationId),
    }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'Whom to learn from, deliver to or defeat.',
      resolve: ({ view, npcId }) => lookUp(view, 'npc', npcId),
    }),
    item: t.field({
      type: Item,
      nullable: true,
      description: 'What to obtain or deliver.',
      resolve: ({ view, itemId }) => lookUp(view, 'item', itemId),
    }),
    lock: t.field({
      type: Lock,
      nullable: true,
      description: 'What to unlock.',
      resolve: ({ view, lockId }) => lookUp(view, 'lock', lockId),
    }),
    fact: t.field({
      type: Fact,
      nullable: true,
      description: 'What to learn.',
      resolve: ({ view, factId }) => lookUp(view, 'fact', factId),
    }),
    vassalClass: t.expose('vassalClass', { type: VassalClass, nullable: true, description: 'Whom to hire.' }),
  }),
});

Quest.implement({
  description: 'The playable part of a chapter or subplot.',
  interfaces: [Entity],
  fields: (t) => ({
    giver: t.field({
      type: Npc,
      nullable: true,
      description: 'Who offers it. Null once it is retired.',
      resolve: ({ view, giverId }) => lookUp(view, 'npc', giverId),
    }),
    chapter: t.field({
      type: Chapter,
      nullable: true,
      description: 'Its chapter, if it has one.',
      resolve: ({ view, chapterId }) => lookUp(view, 'chapter', chapterId),
    }),
    subplot: t.field({
      type: Subplot,
      nullable: true,
      description: 'Its subplot, if it has one.',
      resolve: ({ view, subplotId }) => lookUp(view, 'subplot', subplotId),
    }),
    prerequisites: t.field({
      type: [Quest],
      description: 'The quests to finish first.',
      resolve: ({ view, prerequisites }) => prerequisites.map((key) => follow(view, 'quest', key)),
    }),
    objectives: t.field({
      type: [Objective],
      description: 'What it asks, in order. A journey or a delivery waits for the objectives before it.',
      resolve: ({ view, objectives }) => objectives.map((objective) => ({ ...objective, view })),
    }),
    lines: t.field({
      type: [Line],
      description: 'Its offer, reminder and thanks.',
      resolve: ({ view, key }) => seeAll(view, linesOfQuest(view.world, key)),
    }),
  }),
});
