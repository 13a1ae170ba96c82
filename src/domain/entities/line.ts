import * as z from 'zod';
import { defineKind } from './definition/kind.ts';
import { field, label, prose, reference, symbol } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { GROUNDED, IDENTIFIER } from './shared-fields.ts';
import { LINE_KINDS, requirementSchema, TRIGGERS } from './vocabulary.ts';

export const LINE = defineKind({
  type: 'line',
  fields: {
    id: field(symbol, { ...IDENTIFIER, about: 'Means this exact text.' }),
    key: field(symbol, {
      ...IDENTIFIER,
      about: 'Lasts through edits. Text locks, comments and translations are attached to it.',
    }),
    npcId: field(reference('npc'), { shipped: true, editable: true, about: 'Who says it.' }),
    kind: field(z.enum(LINE_KINDS), {
      typeName: 'LineKind',
      shipped: true,
      editable: true,
      about: 'Whether it is their own words, as a new line is by default, or a rumour.',
    }),
    text: field(prose, {
      shipped: true,
      editable: true,
      about: 'The words. When they change, so does the id.',
    }),
    direction: field(label.nullable().default(null), {
      editable: true,
      about: 'The voice direction: a note for its actor, such as "under her breath".',
    }),
    trigger: field(z.enum(TRIGGERS), {
      typeName: 'Trigger',
      shipped: true,
      editable: true,
      about: 'When it is said. For a new line, the default is in passing.',
    }),
    requires: field(z.array(requirementSchema), { shipped: true, about: 'All that must hold of the player.' }),
    questKey: field(reference('quest').nullable(), { shipped: true }),
    /** The NPC, relationship, subplot or beat that it speaks of, which may have gone. */
    aboutId: symbol.nullable(),
    beatIds: field(z.array(symbol).default([]), { shipped: true, about: 'The beats that it speaks of.' }),
    untrue: field(z.boolean(), { editable: true, about: 'Whether it is a rumour that is false on purpose.' }),
    ...GROUNDED,
    provenance,
  },
  upgrades: [(line) => line, (line) => line],
});
