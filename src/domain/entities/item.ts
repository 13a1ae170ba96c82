import { defineKind } from './definition/kind.ts';
import { choice, field, label, reference } from './definition/traits.ts';
import { gameKey, id, NAME } from './shared-fields.ts';

/** Lies at a location, in the open or behind a lock, or is carried by someone. */
export const ITEM = defineKind({
  type: 'item',
  fields: {
    id,
    name: field(label, {
      ...NAME,
      about: 'What players see it called. If you change it, all text that uses it is changed too.',
    }),
    kind: field(choice('items'), { shipped: true, editable: true, about: "One of the game profile's items." }),
    locationId: field(reference('location').nullable(), { shipped: true, editable: true, about: 'Where it lies.' }),
    lockId: field(reference('lock').nullable(), { shipped: true, editable: true, about: 'What it lies behind.' }),
    holderId: field(reference('npc').nullable(), { shipped: true, editable: true, about: 'Who carries it.' }),
    gameKey,
  },
  upgrades: [],
});
