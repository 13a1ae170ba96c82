import * as z from 'zod';
import { defineKind } from './definition/kind.ts';
import { field, prose, reference } from './definition/traits.ts';
import { id } from './shared-fields.ts';

export const FACT = defineKind({
  type: 'fact',
  fields: {
    id,
    text: field(prose, { shipped: true, editable: true, about: 'What is learnt.' }),
    knownBy: field(z.array(reference('npc')), { shipped: true, editable: true, about: 'Who can tell it.' }),
  },
  upgrades: [],
});
