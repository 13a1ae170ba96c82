import { type ExecutionResult, execute, parse, subscribe, validate } from 'graphql';
import type { Caller } from '../platform/tokens/tokens.ts';
import { contextFor, type Services } from './context.ts';
import { maskError, withCode } from './mask-error.ts';
import { unsortedSchema as schema } from './schema/unsorted.ts';

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
}

export interface Executor {
  execute(operation: Operation): Promise<ExecutionResult>;
  subscribe(operation: Operation): AsyncIterable<ExecutionResult>;
}

/** The API without a server: the same schema, permissions and errors. */
export function inProcess(app: Services, caller: Caller | null): Executor {
  function prepare({ query, variables }: Operation) {
    const document = parse(query);
    const [fault] = validate(schema, document);
    if (fault) throw withCode(fault, 'GRAPHQL_VALIDATION_FAILED');
    return { schema, document, variableValues: variables, contextValue: contextFor(app, caller) };
  }
  const masked = ({ errors, ...result }: ExecutionResult): ExecutionResult =>
    errors ? { ...result, errors: errors.map((error) => maskError(error, app.log)) } : result;

  return {
    execute: async (operation) => masked(await execute(prepare(operation))),
    async *subscribe(operation) {
      const results = await subscribe(prepare(operation));
      for await (const result of Symbol.asyncIterator in results ? results : [results]) yield masked(result);
    },
  };
}
