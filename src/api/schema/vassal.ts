import { builder } from '../builder.ts';
import { follow } from '../view.ts';
import { Entity, Location, Vassal } from './entity.ts';

export const VassalClass = builder.enumType('VassalClass', {
  description: 'What a vassal is hired for.',
  values: {
    SAGE: { value: 'sage', description: 'Learning.' },
    SCOUT: { value: 'scout', description: 'Finding the way.' },
    CRAFTSMAN: { value: 'craftsman', description: 'Making and mending.' },
    DEFENDER: { value: 'defender', description: 'Fighting.' },
    TRADER: { value: 'trader', description: 'Buying and selling.' },
  },
});

Vassal.implement({
  description: 'Someone whom a player can hire.',
  interfaces: [Entity],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same in every week.' }),
    name: t.exposeString('name', { description: 'No other character has it.' }),
    class: t.expose('class', { type: VassalClass, description: 'What they are hired for.' }),
    description: t.exposeString('description', { description: 'What a player reads before hiring them.' }),
    gameKey: t.exposeString('gameKey', { nullable: true, description: "The game's own name for them." }),
    location: t.field({
      type: Location,
      description: 'Where they can be hired.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
  }),
});
