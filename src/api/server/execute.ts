import {
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context.ts';
import { LIMITS } from '../limits.ts';
import type { Meter } from '../meter.ts';
import { withVariablesCoerced } from './coerce-variables.ts';
import { compiledSize } from './compiled-size.ts';
import type { Metrics } from './metrics.ts';

export type Metered = ExecutionArgs & { contextValue: Context & { meter: Meter } };

/** Null unless it went without an error. */
async function runCompiled({ query }: CompiledQuery, args: Metered): Promise<ExecutionResult | null> {
  const { contextValue: context, rootValue, variableValues } = args;
  const meter = { ...context.meter };
  const result = await new Promise<ExecutionResult | null>((resolve, reject) => {
    meter.abandon = () => resolve(null);
    Promise.resolve(query(rootValue, { ...context, meter }, variableValues)).then(resolve, reject);
  });
  if (!result || result.errors) return null;
  context.meter.values = meter.values;
  return result;
}

/**
 * Executes with graphql-js, and compiles the queries that are sent often with graphql-jit. A query is compiled once
 * interpreting it has cost more than compiling it will, so no mix of queries can make compiling most of the work.
 */
export function openExecutor(metrics: Metrics): (args: Metered) => Promise<ExecutionResult> {
  // Yoga gives the same document for the same text, for as long as its own cache has it.
  const interpreted = new WeakMap<OperationDefinitionNode, { size: number; values: number }>();
  const compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({ maxSize: LIMITS.compiledFields });

  async function compileIfDue(args: Metered, operation: OperationDefinitionNode): Promise<void> {
    const use = interpreted.get(operation) ?? { size: compiledSize(args, operation), values: 0 };
    interpreted.set(operation, use);
    use.values += args.contextValue.meter.values;
    if (use.values / use.size <= LIMITS.valuesToCompileAField) return;
    use.values = 0;
    const { compileQuery, isCompiledQuery } = await import('graphql-jit');
    const query = compileQuery(args.schema, args.document, args.operationName ?? undefined);
    if (isCompiledQuery(query)) compiled.set(operation, query, { size: use.size });
  }

  return async (args) => {
    const operation = getOperationAST(args.document, args.operationName);
    if (operation?.operation === 'mutation') return execute(await withVariablesCoerced(args, operation));
    if (operation?.operation !== 'query') return execute(args);
    const query = compiled.get(operation);
    const answer = query && (await runCompiled(query, args));
    if (answer) {
      metrics.compiledAnswers.inc();
      return answer;
    }
    // graphql-jit words errors in its own way, and some quote what must be masked. So graphql-js gives every one.
    if (query) compiled.delete(operation);
    const result = await execute(args);
    if (!result.errors && !compiled.has(operation)) await compileIfDue(args, operation);
    return result;
  };
}
