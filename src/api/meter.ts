import { isThenable } from '@pothos/core';
import { GraphQLError, type GraphQLFieldResolver, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { LIMITS } from './limits.ts';

/** What an operation has cost so far. Only the server meters: a command in process has no limit. */
export interface Meter {
  values: number;
  refusal?: GraphQLError;
  /** For an executor that carries on past errors. It is called at the limit, and fields are then left unanswered. */
  abandon?(): void;
}

type Resolver = GraphQLFieldResolver<unknown, { meter?: Meter }, object>;

// biome-ignore lint/suspicious/noThenProperty: unlike a promise, it does not keep those who wait for it.
const UNANSWERED = { then() {} };

export function tooCostly(path?: (string | number)[]): GraphQLError {
  const message = `An answer holds at most ${LIMITS.cost} values: ask for fewer fields, or split the operation.`;
  return new GraphQLError(message, { path, extensions: { code: 'TOO_COSTLY' } });
}

function refuse(meter: Meter, { path }: GraphQLResolveInfo): unknown {
  // One error that has its path already serves every branch: graphql-js would otherwise make a new one for each.
  meter.refusal ??= tooCostly(responsePathAsArray(path));
  if (!meter.abandon) throw meter.refusal;
  meter.abandon();
  return UNANSWERED;
}

/** Counts each value. A world's lists have no pages and link in circles, so no estimate could stand in for this. */
export const metered =
  (resolve: Resolver): Resolver =>
  (parent, args, context, info) => {
    const { meter } = context;
    if (!meter) return resolve(parent, args, context, info);
    if (++meter.values > LIMITS.cost) return refuse(meter, info);
    const value = resolve(parent, args, context, info);
    if (!meter.abandon || typeof value !== 'object' || !isThenable(value)) return value;
    // A list that comes after the limit would still be walked.
    return value.then((late) => (meter.refusal ? UNANSWERED : late));
  };

/** A subscription's context lives on, and each of its events is an answer of its own. */
export const meteredAfresh =
  (resolve: Resolver): Resolver =>
  (parent, args, context, info) => {
    if (context.meter) context.meter.values = 0;
    return metered(resolve)(parent, args, context, info);
  };
