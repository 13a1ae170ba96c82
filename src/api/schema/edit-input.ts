import type { InputObjectRef } from '@pothos/core';
import { z } from 'zod';
import { elementOf, fieldsOf, unwrap } from '../../domain/entities/definition/reshape.ts';
import { traitsOf } from '../../domain/entities/definition/traits.ts';
import type { EntityType } from '../../domain/entities/entity.ts';
import { ENTITY_TYPES, KINDS, typeNameOf } from '../../domain/entities/entity.ts';
import { builder } from '../builder.ts';
import { leafTypeOf } from './entity-fields.ts';

type Types = typeof builder.$inferSchemaTypes;
type Input = InputObjectRef<Types, object>;

/** What the input of an addable kind must have. */
const NEEDS: Partial<Record<EntityType, string>> = {
  npc: 'A new NPC needs a name, role, personality, voice, goal and location.',
  vassal: 'A new vassal needs a name, class, description and location.',
  location: 'A new location needs a name, kind, description and a connection.',
  chapter: 'A new chapter needs all of these. `completeDraft`, or the next week, writes its quest.',
  beat: "A new beat needs a chapter and a text. Only a chapter's own beat has a week, chapter, branch or privacy to set.",
  relationship: 'A new relationship needs `sourceId`, `targetId` and `reason`.',
  line: 'A new line needs a speaker and a text.',
};

const nested = new Map<string, Input>();

/** A value inside a field is set whole, so it needs each part that cannot be null or empty. */
function presenceOf(schema: z.ZodType): { required: boolean; defaultValue?: null | never[] } {
  if (unwrap(schema).nullable) return { required: false, defaultValue: null };
  return { required: true, ...(schema.safeParse([]).success && { defaultValue: [] }) };
}

function namedTypeOf(schema: z.ZodType): Input | NonNullable<ReturnType<typeof leafTypeOf>> {
  const { core, traits } = unwrap(schema);
  const leaf = leafTypeOf(schema);
  if (leaf) return leaf;
  const { typeName, about } = traits;
  if (!(core instanceof z.ZodObject) || !typeName) throw new Error(`An editable ${core.type} needs a typeName.`);
  const input = nested.get(typeName) ?? inputOf(typeName, traitsOf(core).about ?? about, fieldsOf(core), presenceOf);
  nested.set(typeName, input);
  return input;
}

function inputOf(
  name: string,
  description: string | undefined,
  fields: readonly (readonly [string, z.ZodType])[],
  presence?: typeof presenceOf,
): Input {
  const options = fields.map(([field, schema]) => {
    const { core, traits } = unwrap(schema);
    const type = core instanceof z.ZodArray ? [namedTypeOf(elementOf(core))] : namedTypeOf(schema);
    return [field, { type, description: traits.about, ...presence?.(schema) }] as const;
  });
  return builder.inputType(`${name}Input`, {
    description,
    fields: (t) => Object.fromEntries(options.map(([field, option]) => [field, t.field(option as never)])),
  });
}

export const termFor = (type: EntityType): string => (type === 'lock' ? 'quest lock' : type);

/** The fields of a kind that a person can set. In an edit, one that is left out stays as it is. */
function inputFor(type: EntityType): Input {
  const editable = fieldsOf(KINDS[type].schema).filter(([, schema]) => unwrap(schema).traits.editable);
  return inputOf(typeNameOf(type), NEEDS[type] ?? `What can be changed of the ${termFor(type)}.`, editable);
}

export const BeatInput = inputFor('beat') as InputObjectRef<Types, Record<string, unknown>>;

/** For each kind whose fields are set just as they are given. plot-edit.ts has the others, and a conversation's words are remarks. */
export const EDIT_INPUTS = ENTITY_TYPES.filter((type) => !['beat', 'decision', 'conversation'].includes(type)).map(
  (type) => ({
    type,
    input: inputFor(type),
  }),
);
