import SchemaBuilder from '@pothos/core';
import ErrorsPlugin from '@pothos/plugin-errors';
import PrismaPlugin from '@pothos/plugin-prisma';
import RelayPlugin from '@pothos/plugin-relay';
import { GraphQLError } from 'graphql';
import { z } from 'zod';
import type PrismaTypes from '../platform/database/generated/pothos.ts';
import { getDatamodel } from '../platform/database/generated/pothos.ts';
import { Failure } from '../platform/failure.ts';
import { AccessPlugin } from './access.ts';
import type { Context } from './context.ts';
import { ConventionsPlugin } from './conventions.ts';
import { LIMITS } from './limits.ts';

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/**
 * Every query, mutation and subscription needs `authScopes: { can: PERMISSION }`. An object needs `read` unless its
 * type says otherwise. A mutation just returns its object or throws a `Failure`: see conventions.ts.
 */
export const builder = new SchemaBuilder<{
  Context: Context;
  PrismaTypes: PrismaTypes;
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: Date; Output: Date };
    JSON: { Input: unknown; Output: unknown };
  };
}>({
  // The last plugin is the first to see a field's options.
  plugins: [AccessPlugin, ErrorsPlugin, RelayPlugin, PrismaPlugin, ConventionsPlugin],
  defaultFieldNullability: false,
  errors: {
    defaultTypes: [Failure],
    defaultUnionOptions: {
      name: ({ fieldName }) => `${capitalised(fieldName)}Result`,
      description: 'What was asked for, or why it was not done.',
    },
    defaultResultOptions: {
      name: ({ fieldName }) => `${capitalised(fieldName)}Success`,
      description: 'The GraphQL mutation succeeded.',
      authScopes: { can: 'public' },
    },
  },
  prisma: {
    client: ({ app }) => app.db,
    dmmf: getDatamodel(),
    maxConnectionSize: LIMITS.pageSize,
    defaultConnectionSize: LIMITS.defaultPageSize,
  },
  relay: {
    nodeQueryOptions: false,
    nodesQueryOptions: false,
    nodesOnConnection: { description: 'The items.' },
    defaultConnectionTypeOptions: { description: 'One page of a list.' },
    defaultEdgeTypeOptions: { description: 'An item and its place in the list.' },
    edgesFieldOptions: { nullable: false, description: 'The items, each with its cursor.' },
    nodeFieldOptions: { nullable: false, description: 'The item.' },
    cursorFieldOptions: { description: 'Send this as `after` or `before` to go on from here.' },
    pageInfoFieldOptions: { description: 'Where this page lies in the list.' },
    pageInfoTypeOptions: { description: 'Where a page lies in its list.', authScopes: { can: 'public' } },
    hasNextPageFieldOptions: { description: 'Whether items follow this page.' },
    hasPreviousPageFieldOptions: { description: 'Whether items come before this page.' },
    startCursorFieldOptions: { description: 'The cursor of the first item.' },
    endCursorFieldOptions: { description: 'The cursor of the last item.' },
    firstArgOptions: { description: `How many items to take from the start, at most ${LIMITS.pageSize}.` },
    lastArgOptions: { description: `How many items to take from the end, at most ${LIMITS.pageSize}.` },
    afterArgOptions: { description: 'Only items after this cursor.' },
    beforeArgOptions: { description: 'Only items before this cursor.' },
  },
});

builder.queryType({ description: 'Reads the world.' });
builder.mutationType({ description: 'Changes the world. An expected failure is a `Failure` in the result.' });
builder.subscriptionType({ description: 'Follows changes, over graphql-ws.' });

const INSTANT = z.regexes.datetime({ offset: true });

builder.scalarType('DateTime', {
  description: 'An instant in ISO 8601 with its offset, such as `2027-01-04T06:00:00Z`.',
  serialize: (date) => date.toISOString(),
  parseValue(value) {
    if (typeof value !== 'string' || !INSTANT.test(value))
      throw new GraphQLError('Write a date and time with its offset, such as 2027-01-04T06:00:00Z.');
    return new Date(value);
  },
});

builder.scalarType('JSON', { description: 'Any JSON value.', serialize: (value) => value });
