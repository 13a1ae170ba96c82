import * as z from 'zod';
import { defineKind } from './definition/kind.ts';
import { choice, field, label, prose, reference } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { departing, gameKey, id, NAME } from './shared-fields.ts';

export const LOCATION = defineKind({
  type: 'location',
  fields: {
    id,
    name: field(label, {
      ...NAME,
      properName: true,
      about: 'What players call it. If you change it, all text that uses it is changed too.',
    }),
    kind: field(choice('scenes'), {
      shipped: true,
      editable: true,
      lockable: true,
      about: "One of the game scenes, which are the game profile's `scenes`.",
    }),
    description: field(prose, { shipped: true, editable: true, about: 'What it is like.' }),
    connections: field(z.array(reference('location')), {
      shipped: true,
      editable: true,
      about: 'Where its roads lead. Every road runs both ways.',
    }),
    departing,
    gameKey,
    provenance,
  },
  upgrades: [],
});
