import {
  type ExecutionArgs,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  getNamedType,
  getOperationAST,
  isInterfaceType,
  isObjectType,
  Kind,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { LIMITS } from '../limits.ts';
import { fragmentsOf } from './parse-document.ts';

/** About the values in a full introspection. Its resolvers are graphql-js's own, and pass no meter. */
const INTROSPECTION_COST: Record<string, number> = { __schema: 100_000, __type: 5000 };

/** What can be known of an operation before it runs. */
export interface Estimate {
  pagedItems: number;
  introspectionCost: number;
}

interface Sums extends Estimate {
  aliases: number;
}

/** The operation must be valid. Each selection is visited once, however often its fragment is spread. */
export function estimate({ schema, document, operationName, variableValues }: ExecutionArgs): Estimate {
  const operation = getOperationAST(document, operationName);
  const fragments = fragmentsOf(document);
  const defaults = operation?.variableDefinitions?.map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const variables = { ...Object.fromEntries(defaults ?? []), ...variableValues };
  const known = new Map<SelectionSetNode | undefined, Sums>();

  function pageSize(node: FieldNode, field?: GraphQLField<unknown, unknown>): number {
    if (!field?.args.some(({ name }) => name === 'first')) return 0;
    const sizes = (node.arguments ?? [])
      .filter(({ name }) => name.value === 'first' || name.value === 'last')
      .map(({ value }) => valueFromASTUntyped(value, variables))
      .filter((size) => typeof size === 'number');
    // A size out of range is refused by its field, in plainer words.
    return sizes.length ? Math.min(LIMITS.pageSize, Math.max(1, ...sizes)) : LIMITS.defaultPageSize;
  }

  function ofField(node: FieldNode, parent?: GraphQLNamedType | null): Sums {
    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[node.name.value] : undefined;
    const below = ofSelections(node.selectionSet, getNamedType(field?.type));
    const size = pageSize(node, field);
    return {
      pagedItems: size ? size * (1 + below.pagedItems) : below.pagedItems,
      introspectionCost: below.introspectionCost + (INTROSPECTION_COST[node.name.value] ?? 0) * (1 + below.aliases),
      aliases: below.aliases + (node.alias ? 1 : 0),
    };
  }

  function ofSelections(set: SelectionSetNode | undefined, parent?: GraphQLNamedType | null): Sums {
    const found = known.get(set);
    if (found) return found;
    const sums = { pagedItems: 0, introspectionCost: 0, aliases: 0 };
    for (const node of set?.selections ?? []) {
      const part = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
      if (!part) continue;
      const more =
        part.kind === Kind.FIELD
          ? ofField(part, parent)
          : ofSelections(
              part.selectionSet,
              part.typeCondition ? schema.getType(part.typeCondition.name.value) : parent,
            );
      sums.pagedItems += more.pagedItems;
      sums.introspectionCost += more.introspectionCost;
      sums.aliases += more.aliases;
    }
    known.set(set, sums);
    return sums;
  }

  return ofSelections(operation?.selectionSet, operation && schema.getRootType(operation.operation));
}
