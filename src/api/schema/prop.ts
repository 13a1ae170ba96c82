import { follow, lookUp } from '../view.ts';
import { Entity, Fact, Item, Location, Lock, Npc } from './entity.ts';

Item.implement({
  description:
    'A thing that a quest uses. It lies at a location, in the open or behind a quest lock, or someone carries it.',
  interfaces: [Entity],
  fields: (t) => ({
    location: t.field({
      type: Location,
      nullable: true,
      description: 'Where it lies.',
      resolve: ({ view, locationId }) => lookUp(view, 'location', locationId),
    }),
    lock: t.field({
      type: Lock,
      nullable: true,
      description: 'What it lies behind.',
      resolve: ({ view, lockId }) => lookUp(view, 'lock', lockId),
    }),
    holder: t.field({
      type: Npc,
      nullable: true,
      description: 'Who carries it.',
      resolve: ({ view, holderId }) => lookUp(view, 'npc', holderId),
    }),
  }),
});

Lock.implement({
  description: 'A quest lock: a door, chest or gate within a location.',
  interfaces: [Entity],
  fields: (t) => ({
    location: t.field({
      type: Location,
      description: 'Where it is.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
    keyItem: t.field({
      type: Item,
      nullable: true,
      description: 'The item that opens it.',
      resolve: ({ view, keyItemId }) => lookUp(view, 'item', keyItemId),
    }),
    fact: t.field({
      type: Fact,
      nullable: true,
      description: 'The fact that opens it.',
      resolve: ({ view, factId }) => lookUp(view, 'fact', factId),
    }),
  }),
});

Fact.implement({
  description: 'Something that a player can learn.',
  interfaces: [Entity],
  fields: (t) => ({
    knownBy: t.field({
      type: [Npc],
      description: 'Who can tell it.',
      resolve: ({ view, knownBy }) => knownBy.map((id) => follow(view, 'npc', id)),
    }),
  }),
});
