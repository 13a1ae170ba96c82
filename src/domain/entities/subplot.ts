import * as z from 'zod';
import { defineKind } from './definition/kind.ts';
import { field, label, prose, reference } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { changedInWeek, id, mutationLevel } from './shared-fields.ts';
import { SUBPLOT_SCALES } from './vocabulary.ts';

/** At `end` the one who wants something comes out well, and at `fail` badly. */
export const turnSchema = z.enum(['worsen', 'improve', 'end', 'fail']);
export type Turn = z.infer<typeof turnSchema>;

/** Open for as long as it is in the world. Its ending is told in the week that removes it. */
export const SUBPLOT = defineKind({
  type: 'subplot',
  fields: {
    id,
    scale: field(z.enum(SUBPLOT_SCALES), {
      typeName: 'SubplotScale',
      shipped: true,
      about: 'How much of the story it carries.',
    }),
    title: field(label, { shipped: true, editable: true, about: 'What players see it called.' }),
    summary: field(prose, { shipped: true, editable: true, about: 'Where it stands.' }),
    npcIds: field(z.array(reference('npc')).min(1), {
      shipped: true,
      about: 'The one who wants something, then the one in the way.',
    }),
    locationId: reference('location'),
    stage: field(z.int().nonnegative(), { about: 'The turns that it has taken.' }),
    length: field(z.int().positive(), { about: 'It ends within one turn of this many.' }),
    /** How it has gone so far, oldest first. */
    turns: field(z.array(turnSchema).optional(), { bookkeeping: 'unfiled' }),
    mutationLevel: field(mutationLevel, { about: 'Deeper ones are moved first.' }),
    changedInWeek,
    provenance,
  },
  upgrades: [],
});
