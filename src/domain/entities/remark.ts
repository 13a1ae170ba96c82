import * as z from 'zod';
import { conversationRequirements } from './conversation.ts';
import { defineKind } from './definition/kind.ts';
import { field, label, prose, reference, symbol } from './definition/traits.ts';
import { provenance } from './provenance.ts';
import { dependsOn, GROUNDED, IDENTIFIER } from './shared-fields.ts';

/** The cue of a plain conversation's remarks. */
export const QUOTE = 'quote';

/** The words of one node or option of a conversation. */
export const REMARK = defineKind({
  type: 'remark',
  fields: {
    key: field(symbol, { ...IDENTIFIER, about: 'The id of its node or option. It lasts through edits.' }),
    conversationKey: reference('conversation'),
    speakerId: field(reference('npc').nullable(), { shipped: true, about: 'Who says it. Null for the player.' }),
    text: field(prose, { shipped: true, editable: true, about: 'The words.' }),
    direction: field(label.nullable(), {
      editable: true,
      about: 'The voice direction: a note for its actor, such as "under her breath".',
    }),
    /** What it does in the scene, which is what a writer is asked for. Null in an author's own. */
    cue: symbol.nullable(),
    /** The option of a decision that it speaks for or of. */
    optionId: symbol.nullable(),
    /** The beats that it speaks of. */
    beatIds: z.array(symbol).default([]),
    /** What its words take for granted of the player, which must hold however it is reached. */
    assumes: conversationRequirements,
    dependsOn,
    ...GROUNDED,
    provenance,
  },
  upgrades: [],
});
