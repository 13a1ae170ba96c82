import {
  type ExecutionArgs,
  type FieldNode,
  type GraphQLObjectType,
  getNamedType,
  isAbstractType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS } from '../limits.ts';
import { fragmentsOf } from './parse-document.ts';

/** About as much code as one field makes. */
const CHARACTERS_A_FIELD = 500;

const sizeOfText = ({ loc }: { loc?: { start: number; end: number } }): number =>
  loc ? (loc.end - loc.start) / CHARACTERS_A_FIELD : 0;

/**
 * The fields that compiling a valid query writes code for. A fragment is written out wherever it is spread, and a field
 * for each type that may have it, so a short query can be huge. Infinite for a query that is not to be compiled.
 */
export function compiledSize({ schema, document }: ExecutionArgs, operation: OperationDefinitionNode): number {
  const fragments = fragmentsOf(document);
  let size = sizeOfText(document);

  function objectTypesOf(name: string | undefined): readonly GraphQLObjectType[] {
    const type = name && schema.getType(name);
    return isAbstractType(type) ? schema.getPossibleTypes(type) : [type].filter(isObjectType);
  }

  function addField({ alias, name, arguments: args = [], selectionSet }: FieldNode, parent: GraphQLObjectType): void {
    // Introspection passes no meter, and `__proto__` is no key in compiled code.
    if ([alias, name].some((called) => /^__(?!typename$)/.test(called?.value ?? ''))) size = Infinity;
    for (const argument of args) size += sizeOfText(argument);
    if (!selectionSet) return;
    for (const type of objectTypesOf(getNamedType(parent.getFields()[name.value]?.type)?.name)) add(selectionSet, type);
  }

  function add({ selections }: SelectionSetNode, parent: GraphQLObjectType): void {
    for (const node of selections) {
      if (++size > LIMITS.compiledFieldsEach) return;
      const part = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
      if (part?.kind === Kind.FIELD) addField(part, parent);
      else if (part && objectTypesOf(part.typeCondition?.name.value ?? parent.name).includes(parent))
        add(part.selectionSet, parent);
    }
  }

  for (const root of objectTypesOf(schema.getQueryType()?.name)) add(operation.selectionSet, root);
  return size > LIMITS.compiledFieldsEach ? Infinity : Math.ceil(size);
}
