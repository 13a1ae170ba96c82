import type { QuestWalk } from '../../domain/maps/quest-walks.ts';
import type { Leg } from '../../domain/maps/walk.ts';
import { describeStep, type Step } from '../../domain/quests/steps.ts';
import { get } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { follow, type View } from '../view.ts';
import { Chapter, Location, Quest } from './entity.ts';
import { Cell, loadedMapsOf } from './map.ts';

interface Walked {
  readonly view: View;
  readonly walks: readonly QuestWalk[];
}

const MapLeg = builder.objectRef<Leg & { view: View; deed: Step }>('MapLeg').implement({
  description: 'The way to one step of a walkthrough.',
  fields: (t) => ({
    text: t.string({
      description: 'What the player goes to do.',
      resolve: ({ view, deed }) => describeStep(view.world, deed),
    }),
    location: t.field({
      type: Location,
      description: 'Whose map it lies on.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
    waypoints: t.expose('waypoints', { type: [Cell], description: 'Cells joined by straight or diagonal lines.' }),
    length: t.exposeFloat('length', { description: 'In cells.' }),
  }),
});

const MapWalk = builder.objectRef<Walked>('MapWalk').implement({
  description: 'A walkthrough as it is walked on the real maps, each leg by a shortest path.',
  fields: (t) => ({
    legs: t.field({
      type: [MapLeg],
      description: 'In order, as far as the walk gets.',
      resolve: ({ view, walks }) =>
        walks.flatMap(({ legs, walkthrough }) =>
          legs.map((leg) => ({ ...leg, view, deed: walkthrough[leg.step] as Step })),
        ),
    }),
    length: t.float({
      description: 'Of all the legs, in cells.',
      resolve: ({ walks }) => walks.flatMap(({ legs }) => legs).reduce((sum, { length }) => sum + length, 0),
    }),
    problem: t.string({
      nullable: true,
      description: 'What stopped the walk, with the missing item. Null if it was walked to its end.',
      resolve: ({ walks }) => walks.find(({ stopped }) => stopped)?.stopped?.message,
    }),
  }),
});

async function walkOf(context: Context, view: View, wanted: (questKey: string) => boolean): Promise<Walked | null> {
  const loaded = await loadedMapsOf(context, view.world);
  const walks = (await loaded.walks()).filter(({ questKey }) => wanted(questKey));
  return walks.length > 0 ? { view, walks } : null;
}

builder.objectField(Chapter, 'walk', (t) =>
  t.field({
    type: MapWalk,
    nullable: true,
    description: 'Its walkthrough on the maps. Null if the planner has none for it.',
    resolve: ({ view, id }, _args, context) =>
      walkOf(context, view, (key) => get(view.world, 'quest', key).chapterId === id),
  }),
);

builder.objectField(Quest, 'walk', (t) =>
  t.field({
    type: MapWalk,
    nullable: true,
    description: 'Its walkthrough on the maps. Null if the planner has none for it.',
    resolve: ({ view, key }, _args, context) => walkOf(context, view, (questKey) => questKey === key),
  }),
);
