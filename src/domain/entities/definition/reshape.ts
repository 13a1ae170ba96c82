import * as z from 'zod';
import { field, type Traits, traitsOf } from './traits.ts';

type Wrapper = z.ZodNullable<z.ZodType> | z.ZodOptional<z.ZodType> | z.ZodDefault<z.ZodType>;

export const isWrapper = (schema: z.ZodType): schema is Wrapper =>
  schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;

export interface Unwrapped {
  /** What is inside `nullable`, `optional` and `default`. */
  readonly core: z.ZodType;
  readonly traits: Traits;
  readonly nullable: boolean;
}

export function unwrap(schema: z.ZodType): Unwrapped {
  if (!isWrapper(schema)) return { core: schema, traits: traitsOf(schema), nullable: false };
  const { core, traits, nullable } = unwrap(schema.unwrap());
  const absent = !(schema instanceof z.ZodDefault);
  return { core, traits: { ...traits, ...traitsOf(schema) }, nullable: nullable || absent };
}

export const elementOf = (list: z.ZodArray): z.ZodType => list.element as z.ZodType;

export const fieldsOf = (object: z.ZodObject): [name: string, schema: z.ZodType][] => Object.entries(object.shape);

/** What the fields that have a default are, in something written before they were added. */
export const defaultsOf = (object: z.ZodObject): Record<string, unknown> =>
  Object.fromEntries(
    fieldsOf(object).flatMap(([name, schema]) =>
      schema instanceof z.ZodDefault ? [[name, schema.def.defaultValue]] : [],
    ),
  );

function rebuilt(schema: z.ZodType, change: (part: z.ZodType) => z.ZodType): z.ZodType {
  if (schema instanceof z.ZodObject)
    return z.object(Object.fromEntries(fieldsOf(schema).map(([name, part]) => [name, change(part)])));
  if (schema instanceof z.ZodArray) return z.array(change(elementOf(schema)));
  if (schema instanceof z.ZodRecord) return z.record(z.string(), change(schema.valueType as z.ZodType));
  if (!isWrapper(schema)) return schema;
  const inner = change(schema.unwrap());
  if (schema instanceof z.ZodDefault) return inner.default(schema.def.defaultValue);
  return schema instanceof z.ZodNullable ? inner.nullable() : inner.optional();
}

/** The schema with `change` made to every part of it, innermost first. Traits stay, and the limits of lists do not. */
export function reshape(schema: z.ZodType, change: (part: z.ZodType) => z.ZodType): z.ZodType {
  return field(change(rebuilt(schema, (part) => reshape(part, change))), traitsOf(schema));
}

/** Checks types and not limits, which are for the validator: a draft may be stored with a text still empty. */
export function withoutLimits<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return reshape(schema, (part) => {
    if (part instanceof z.ZodString) return z.string();
    return part instanceof z.ZodNumber ? z.number() : part;
  }) as z.ZodType<Value>;
}

type ShippedFields<Shape> = {
  -readonly [Name in keyof Shape as Shape[Name] extends { traits: { shipped: true } } ? Name : never]: z.ZodType<
    Shipped<Shape[Name]>
  >;
};

type Shipped<Schema> =
  Schema extends z.ZodObject<infer Shape>
    ? z.output<z.ZodObject<ShippedFields<Shape>>>
    : Schema extends z.ZodArray<infer Element>
      ? Shipped<Element>[]
      : Schema extends z.ZodNullable<infer Inner>
        ? Shipped<Inner> | null
        : Schema extends z.ZodDefault<infer Inner>
          ? Shipped<Inner>
          : z.output<Schema>;

/** Only the fields that go into packages, at every depth. Parsing drops the rest, so this is the export's allowlist. */
export function shippedPartOf<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>) {
  return reshape(schema, (part) => {
    if (!(part instanceof z.ZodObject)) return part instanceof z.ZodString ? z.string() : part;
    return z.object(Object.fromEntries(fieldsOf(part).filter(([, inner]) => unwrap(inner).traits.shipped)));
  }) as z.ZodObject<ShippedFields<Shape>>;
}
