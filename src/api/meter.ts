import { GraphQLError, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { LIMITS } from './limits.ts';

/** What an operation has cost so far. Only the server meters: a command in process has no limit. */
export interface Meter {
  values: number;
  refusal?: GraphQLError;
}

export function tooCostly(path?: (string | number)[]): GraphQLError {
  const message = `An answer holds at most ${LIMITS.cost} values: ask for fewer fields, or split the operation.`;
  return new GraphQLError(message, { path, extensions: { code: 'TOO_COSTLY' } });
}

/** Counts one value. A world's lists have no pages and link in circles, so no estimate could stand in for this. */
export function spend(meter: Meter, { path }: GraphQLResolveInfo): void {
  if (++meter.values <= LIMITS.cost) return;
  // One error that has its path already serves every branch: graphql-js would otherwise make a new one for each.
  meter.refusal ??= tooCostly(responsePathAsArray(path));
  throw meter.refusal;
}
