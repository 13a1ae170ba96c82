import * as z from 'zod';
import { elementOf, fieldsOf, unwrap } from './reshape.ts';
import type { Traits } from './traits.ts';

/** A place in a kind where strings are, with its traits. It is `secret` or `verbatim` if what holds it is. */
export interface Slot extends Traits {
  /** The entity's own field, however deep in it the string lies. */
  readonly field: string;
  /** Such as `npc.hidden.goal`. */
  readonly path: string;
  readonly nullable: boolean;
}

/** Gives what is to stand in the string's place, or nothing to leave it. */
export type Visitor = (text: string, slot: Slot) => string | null | undefined;

/** Visits strings in reading order, and gives the value with their replacements. What did not change is the same object. */
export type Walk = <Value>(value: Value, visit: Visitor) => Value;

type Step = (value: unknown, visit: Visitor) => unknown;

const HOLD_NO_PROSE = new Set(['number', 'boolean', 'enum', 'literal']);

/** Tolerates any value, since the validator walks entities that a writer has got wrong. */
function through(stepsFor: (parts: object) => Iterable<readonly [string, Step]>): Step {
  return (value, visit) => {
    if (typeof value !== 'object' || value === null) return value;
    let result = value;
    for (const [key, step] of stepsFor(value)) {
      const part: unknown = Reflect.get(value, key);
      const next = step(part, visit);
      if (!Object.is(next, part)) result = Object.assign(Array.isArray(result) ? [] : {}, result, { [key]: next });
    }
    return result;
  };
}

function stepFor(schema: z.ZodType, outer: Slot, wanted: (slot: Slot) => boolean): Step | undefined {
  const { core, traits, nullable } = unwrap(schema);
  const slot = { ...outer, ...traits, nullable };
  if (slot.secret && slot.shipped) throw new Error(`${slot.path} is secret, so it cannot be shipped.`);
  if (core instanceof z.ZodString) {
    if (!slot.holds) throw new Error(`${slot.path} is a string with no trait: make it prose, a symbol or a reference.`);
    if (!wanted(slot)) return undefined;
    return (value, visit) => {
      const next = typeof value === 'string' ? visit(value, slot) : undefined;
      return next === undefined ? value : next;
    };
  }
  if (core instanceof z.ZodObject) {
    const { secret, verbatim } = slot;
    const steps = fieldsOf(core).flatMap(([name, part]) => {
      const inner = { secret, verbatim, field: slot.field || name, path: `${slot.path}.${name}`, nullable };
      const step = stepFor(part, inner, wanted);
      return step ? [[name, step] as const] : [];
    });
    return steps.length > 0 ? through(() => steps) : undefined;
  }
  if (core instanceof z.ZodArray || core instanceof z.ZodRecord) {
    const step = stepFor(core instanceof z.ZodArray ? elementOf(core) : (core.valueType as z.ZodType), slot, wanted);
    return step && through((parts) => Object.keys(parts).map((key) => [key, step]));
  }
  const parts = core instanceof z.ZodTuple ? core.def.items : [core];
  if (parts.every((part) => HOLD_NO_PROSE.has(part._zod.def.type))) return undefined;
  throw new Error(
    `${slot.path} is of type ${core.type}, in which strings would go unread: use objects, lists and records.`,
  );
}

/** A walk over the `wanted` strings of a schema. Throws if any string of it has no trait. */
export function walkOf(name: string, schema: z.ZodType, wanted: (slot: Slot) => boolean): Walk {
  const step = stepFor(schema, { field: '', path: name, nullable: false }, wanted);
  return (value, visit) => (step ? (step(value, visit) as typeof value) : value);
}
