import { follow, seeAll } from '../view.ts';
import { Entity, Location, Npc, Vassal } from './entity.ts';

Location.implement({
  description: 'Somewhere that a player can be.',
  interfaces: [Entity],
  fields: (t) => ({
    connections: t.field({
      type: [Location],
      description: 'Where its roads lead.',
      resolve: ({ view, connections }) => connections.map((id) => follow(view, 'location', id)),
    }),
    npcs: t.field({
      type: [Npc],
      description: 'Who is there.',
      resolve: ({ view, id }) => seeAll(view, view.world.npcs, ({ locationId }) => locationId === id),
    }),
    vassals: t.field({
      type: [Vassal],
      description: 'Who can be hired there.',
      resolve: ({ view, id }) => seeAll(view, view.world.vassals, ({ locationId }) => locationId === id),
    }),
  }),
});
