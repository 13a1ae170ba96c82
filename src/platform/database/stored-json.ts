import { z } from 'zod';
import { Failure } from '../failure.ts';

type Fields = Record<string, unknown>;

/** Reads a JSON column. A shape whose fields only ever gain defaults needs no more than this. */
export function readStored<Value>(schema: z.ZodType<Value>, json: unknown, name: string): Value {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  throw new Failure(
    'DATA_FROM_OTHER_VERSION',
    `A stored ${name} cannot be read (${z.core.toDotPath([name, ...(issue?.path ?? [])])}: ${issue?.message}). A newer World Forge wrote it, or it is damaged: run that version, or restore a backup.`,
  );
}

/** An object that is stored as JSON, and whose shape changes from release to release. */
export interface Versioned<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
  readonly version: number;
  /** Brings the fields of an earlier version to this one, unchecked. A later version is refused. */
  upgrade(fields: Fields, from: number): Fields;
  read(json: unknown): Value;
  /** What to store. */
  write(value: Value): object;
}

/** Version 1 has no stamp. */
const stamped = z.looseObject({ schemaVersion: z.int().positive().default(1) });

/** `upgrades` has one function for each version after the first, oldest first. */
export function versioned<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
  upgrades: readonly ((fields: Fields) => Fields)[],
): Versioned<Value> {
  const version = upgrades.length + 1;
  function upgrade(fields: Fields, from: number): Fields {
    if (from <= version) return upgrades.slice(from - 1).reduce((now, next) => next(now), fields);
    throw new Failure(
      'DATA_FROM_OTHER_VERSION',
      `A newer World Forge wrote this ${name} (version ${from}, and this one reads up to ${version}): upgrade World Forge.`,
    );
  }
  return {
    name,
    schema,
    version,
    upgrade,
    read(json) {
      const { schemaVersion, ...fields } = readStored(stamped, json, name);
      return readStored(schema, upgrade(fields, schemaVersion), name);
    },
    write: (value) => (version === 1 ? value : { ...value, schemaVersion: version }),
  };
}

/** As JSON that PostgreSQL takes. A refused answer can hold a NUL or half a surrogate pair, which it does not. */
export function storable(value: object): object {
  return JSON.parse(
    JSON.stringify(value, (_key, field) =>
      typeof field === 'string' ? field.replace(/[\0\p{Cs}]/gu, '\uFFFD') : field,
    ),
  );
}
