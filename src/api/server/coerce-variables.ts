import { type ExecutionArgs, Kind, type OperationDefinitionNode, parseType } from 'graphql';
import type { CoercedVariableValues } from 'graphql-jit/variables';
import { LRUCache } from 'lru-cache';

/** Coercing this many items takes graphql-js about as long as compiling a coercer takes graphql-jit. */
const LONG_LIST = 100;
const ANY_VALUE = parseType('JSON');

const coercers = new LRUCache<OperationDefinitionNode, (variables: object) => CoercedVariableValues>({
  max: 20,
  // A key keeps its document alive.
  maxSize: 2 ** 20,
  sizeCalculation: (_coerce, { loc }) => loc?.source.body.length ?? 1,
});

/**
 * For a mutation with a long list, such as a batch of player events, coerces the variables with compiled code. What is
 * given back declares them as `JSON`, so that graphql-js takes them as they are. It is left to word any fault in them.
 */
export async function withVariablesCoerced(
  args: ExecutionArgs,
  operation: OperationDefinitionNode,
): Promise<ExecutionArgs> {
  const given = args.variableValues ?? {};
  if (!Object.values(given).some((value) => Array.isArray(value) && value.length >= LONG_LIST)) return args;
  const { compileVariableParsing, failToParseVariables } = await import('graphql-jit/variables');
  const declared = operation.variableDefinitions ?? [];
  const coerce = coercers.get(operation) ?? compileVariableParsing(args.schema, declared);
  coercers.set(operation, coerce);
  const variables = coerce(given);
  if (failToParseVariables(variables)) return args;

  const variableDefinitions = declared.map((variable) => ({ ...variable, type: ANY_VALUE }));
  const fragments = args.document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const document = { ...args.document, definitions: [{ ...operation, variableDefinitions }, ...fragments] };
  return { ...args, document, variableValues: variables.coerced };
}
