import type { z } from 'zod';
import { checkInput } from '../../platform/invalid-input.ts';

/** GraphQL's nulls mean "left out" in these inputs, so that defaults apply. */
function withoutNulls(input: object): object {
  return JSON.parse(JSON.stringify(input, (_key, value) => value ?? undefined));
}

export function readInput<T>(schema: z.ZodType<T>, input: object, what: string): T {
  return checkInput(schema, withoutNulls(input), what);
}
