import * as z from 'zod';
import { defaultsOf, elementOf, fieldsOf, unwrap } from '../entities/definition/reshape.ts';

/** Fills in, in place, the fields that an older package lacks. There is nothing to do for most parts of a schema. */
function fillerOf(schema: z.ZodType): ((value: unknown) => void) | undefined {
  const { core } = unwrap(schema);
  if (core instanceof z.ZodArray) {
    const fill = fillerOf(elementOf(core));
    return fill && ((list) => Array.isArray(list) && list.forEach(fill));
  }
  if (!(core instanceof z.ZodObject)) return undefined;
  const added = Object.entries(defaultsOf(core));
  const inner = fieldsOf(core).flatMap(([name, part]) => {
    const fill = fillerOf(part);
    return fill ? [[name, fill] as const] : [];
  });
  if (added.length + inner.length === 0) return undefined;
  return (record) => {
    if (typeof record !== 'object' || record === null) return;
    for (const [name, value] of added) if (!(name in record)) Reflect.set(record, name, value);
    for (const [name, fill] of inner) fill(Reflect.get(record, name));
  };
}

/**
 * The fields of a package's files, side by side, whichever release wrote it. Hashes prove that these are the bytes which
 * the server checked in full, so only the outline is checked again: a trigger or verb added later does not make an
 * installed game refuse a package. `jsonOf` gives nothing for a file that the package lacks.
 */
export function readContent(
  schemas: Readonly<Record<string, z.ZodObject>>,
  jsonOf: (name: string) => unknown,
): Record<string, unknown> {
  const fields = Object.entries(schemas).flatMap(([name, schema]) => {
    const json = jsonOf(name);
    const file: object = Object(json);
    fillerOf(schema)?.(file);
    return fieldsOf(schema).map(([field, part]) => {
      const value: unknown = Reflect.get(file, field);
      if (value !== undefined && Array.isArray(value) === unwrap(part).core instanceof z.ZodArray)
        return [field, value];
      throw new Error(json === undefined ? `it has no ${name}.` : `${name} has no valid ${field}.`);
    });
  });
  return Object.fromEntries(fields);
}
