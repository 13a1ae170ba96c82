import { follow, seeAll } from '../view.ts';
import { Entity, Location, Npc, Vassal } from './entity.ts';

Location.implement({
  description: 'A place that players can go to.',
  interfaces: [Entity],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same in every week.' }),
    name: t.exposeString('name', { description: 'What players call it.' }),
    kind: t.exposeString('kind', { description: "One of the game profile's scenes." }),
    description: t.exposeString('description', { description: 'What it is like.' }),
    gameKey: t.exposeString('gameKey', { nullable: true, description: "The game's own name for it." }),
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
