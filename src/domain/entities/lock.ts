import { defineKind } from './definition/kind.ts';
import { field, label, reference } from './definition/traits.ts';
import { id, NAME } from './shared-fields.ts';

/** A door, chest or gate within a location. */
export const LOCK = defineKind({
  type: 'lock',
  fields: {
    id,
    name: field(label, {
      ...NAME,
      about: 'What players see it called. If you change it, all text that uses it is changed too.',
    }),
    locationId: field(reference('location'), { shipped: true }),
    keyItemId: field(reference('item').nullable(), { shipped: true, editable: true, about: 'The item that opens it.' }),
    factId: field(reference('fact').nullable(), {
      shipped: true,
      editable: true,
      about: 'The fact that opens it.',
    }),
  },
  upgrades: [],
});
