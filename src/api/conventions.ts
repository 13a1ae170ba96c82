import SchemaBuilder, {
  BasePlugin,
  type PothosOutputFieldConfig,
  type PothosTypeConfig,
  type SchemaTypes,
} from '@pothos/core';
import type { GraphQLFieldResolver } from 'graphql';
import { withArgumentsChecked } from './arguments.ts';
import { audited } from './audit.ts';
import type { Context } from './context.ts';
import { spend } from './meter.ts';

declare global {
  export namespace PothosSchemaTypes {
    export interface Plugins<Types extends SchemaTypes> {
      conventions: Conventions<Types>;
    }
  }
}

type Resolver<Types extends SchemaTypes> = GraphQLFieldResolver<unknown, Types['Context'], object>;

const ROOTS = ['Query', 'Mutation', 'Subscription'];

/** What holds for the whole schema without each field having to say so. */
class Conventions<Types extends SchemaTypes> extends BasePlugin<Types> {
  /** An object is for staff unless it says otherwise, so a link from a public type opens nothing by accident. */
  override onTypeConfig(type: PothosTypeConfig): PothosTypeConfig {
    if (type.kind !== 'Object') return type;
    const declared: object = type.pothosOptions;
    const pothosOptions: object = { authScopes: { can: 'read' }, ...declared };
    return Object.assign({}, type, { pothosOptions });
  }

  /** A root field must name its permission, and a mutation answers with its result or a Failure. */
  override onOutputFieldConfig(field: PothosOutputFieldConfig<Types>): PothosOutputFieldConfig<Types> {
    if (ROOTS.includes(field.parentType) && !field.pothosOptions.authScopes) {
      throw new Error(`${field.parentType}.${field.name} must say who may use it: add authScopes: { can: ... }`);
    }
    if (field.parentType !== 'Mutation') return field;
    const errors = { directResult: field.type.kind === 'Object', dataField: { description: 'The result.' } };
    return { ...field, pothosOptions: { errors, ...field.pothosOptions } } as PothosOutputFieldConfig<Types>;
  }

  /** Every argument is checked, every mutation is logged, and every value is counted. */
  override wrapResolve(resolve: Resolver<Types>, field: PothosOutputFieldConfig<Types>): Resolver<Types> {
    const checked = Object.keys(field.args).length > 0 ? withArgumentsChecked(resolve) : resolve;
    const guarded: Resolver<Types> =
      field.parentType === 'Mutation'
        ? (parent, args, context, info) =>
            audited(context as Context, field.name, args, () => checked(parent, args, context, info))
        : checked;
    // A subscription's context lives on, and each of its events is an answer of its own.
    const startsAnswer = field.parentType === 'Subscription';
    return (parent, args, context, info) => {
      const { meter } = context as Context;
      if (meter && startsAnswer) meter.values = 0;
      if (meter) spend(meter, info);
      return guarded(parent, args, context, info);
    };
  }
}

export const ConventionsPlugin = 'conventions';

SchemaBuilder.registerPlugin(ConventionsPlugin, Conventions);
