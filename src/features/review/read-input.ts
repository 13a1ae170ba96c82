import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';

/** GraphQL's nulls mean "left out" in these inputs, so that defaults apply. */
function withoutNulls(input: object): object {
  return JSON.parse(JSON.stringify(input, (_key, value) => value ?? undefined));
}

export function readInput<T>(schema: z.ZodType<T>, input: object, what: string): T {
  const { data, error } = schema.safeParse(withoutNulls(input));
  if (!error) return data;
  const [issue] = error.issues;
  throw new Failure('BAD_INPUT', `Correct ${z.core.toDotPath([what, ...(issue?.path ?? [])])}: ${issue?.message}.`);
}
