import { defineKind } from './definition/kind.ts';
import { field, label, prose, reference } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { departing, gameKey, id, NAME } from './shared-fields.ts';
import { vassalClassSchema } from './vocabulary.ts';

export const VASSAL = defineKind({
  type: 'vassal',
  fields: {
    id,
    name: field(label, {
      ...NAME,
      properName: true,
      about: 'No other character has it. If you change it, all text that uses it is changed too.',
    }),
    class: field(vassalClassSchema, {
      shipped: true,
      editable: true,
      mutation: 'never',
      about: 'What they are hired for.',
    }),
    description: field(prose, { shipped: true, editable: true, about: 'What a player reads before hiring them.' }),
    locationId: field(reference('location'), { shipped: true, editable: true, about: 'Where they can be hired.' }),
    departing,
    gameKey,
    provenance,
  },
  upgrades: [],
});
