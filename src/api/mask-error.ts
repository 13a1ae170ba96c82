import { GraphQLError, type GraphQLErrorOptions } from 'graphql';
import { isOutage } from '../platform/database/outage.ts';
import { diskFull, isDiskFull } from '../platform/disk.ts';
import { Failure } from '../platform/failure.ts';
import type { Log } from '../platform/log.ts';

export const fieldsOfFailure = ({ code, message, parts, remedy }: Failure) => ({ code, message, parts, remedy });

/** Outside a mutation's result, a failure's data are the error's extensions. */
export function asGraphQLError(failure: Failure, place?: Pick<GraphQLErrorOptions, 'nodes' | 'path'>): GraphQLError {
  const { message, ...extensions } = fieldsOfFailure(failure);
  return new GraphQLError(message, { ...place, extensions });
}

/** Lets a Failure and GraphQL's own complaints through. Anything else goes to the log, and not to the caller. */
export function maskError(error: unknown, log: Log): GraphQLError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (cause instanceof GraphQLError && error instanceof GraphQLError) return error;

  const place = error instanceof GraphQLError ? { nodes: error.nodes, path: error.path } : {};
  if (cause instanceof Failure) return asGraphQLError(cause, place);
  log.error({ err: cause }, 'An operation failed');
  if (isDiskFull(cause)) return asGraphQLError(diskFull(), place);
  if (isOutage(cause)) {
    const message = 'The database is out of reach: try again shortly.';
    return new GraphQLError(message, { ...place, extensions: { code: 'DATABASE_UNREACHABLE' } });
  }
  const message = 'Unexpected error: the log has it.';
  return new GraphQLError(message, { ...place, extensions: { code: 'UNEXPECTED' } });
}
