import { follow } from '../view.ts';
import { Entity, Location, Vassal } from './entity.ts';

Vassal.implement({
  description: 'Someone whom a player can hire.',
  interfaces: [Entity],
  fields: (t) => ({
    location: t.field({
      type: Location,
      description: 'Where they can be hired.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
  }),
});
