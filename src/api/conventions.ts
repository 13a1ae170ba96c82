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
import { asErrorBoundary } from './error-boundaries.ts';
import { metered, meteredAfresh } from './meter.ts';
import { PARTS, RECORDS } from './nodes.ts';
import { refuseBadPage, withCursorsFound } from './pages.ts';
import { plainArguments } from './plain-arguments.ts';
import { scopedId } from './scopes.ts';

declare global {
  export namespace PothosSchemaTypes {
    export interface Plugins<Types extends SchemaTypes> {
      conventions: Conventions<Types>;
    }
  }
}

type Resolver<Types extends SchemaTypes> = GraphQLFieldResolver<unknown, Types['Context'], object>;

const ROOTS = ['Query', 'Mutation', 'Subscription'];

function withScope<Types extends SchemaTypes>(resolve: Resolver<Types>): Resolver<Types> {
  return (parent, args, context, info) => {
    const id = resolve(parent, args, context, info);
    return typeof id === 'string' ? scopedId(parent, id) : id;
  };
}

/** What holds for the whole schema without each field having to say so. */
class Conventions<Types extends SchemaTypes> extends BasePlugin<Types> {
  /**
   * An object is for staff unless it says otherwise, so a link from a public type opens nothing by accident. Whatever
   * `node` can find is a Node.
   */
  override onTypeConfig(type: PothosTypeConfig): PothosTypeConfig {
    if (type.kind !== 'Object') return type;
    const declared: object = type.pothosOptions;
    const pothosOptions: object = { authScopes: { can: 'read' }, ...declared };
    const isEntity = type.interfaces.some((ref) => this.buildCache.getTypeConfig(ref).name === 'Entity');
    const isNode = isEntity || RECORDS.has(type.name) || PARTS.has(type.name);
    // First, so that the `id` of a later interface stands.
    return Object.assign({}, type, { pothosOptions }, isNode && { interfaces: ['Node', ...type.interfaces] });
  }

  /** A root field must name its permission, arguments take any world's ids, and a failure takes only its own field. */
  override onOutputFieldConfig(declared: PothosOutputFieldConfig<Types>): PothosOutputFieldConfig<Types> {
    const takesIds = Object.keys(declared.args).length > 0 && !declared.extensions?.keepsScopes;
    const paging = { paged: 'after' in declared.args, numbered: Boolean(declared.extensions?.numberedCursors) };
    const mapper = (args: Record<string, unknown>, context: object) => {
      if ('first' in declared.args) refuseBadPage(declared.name, args, paging);
      return plainArguments(args, context as Context);
    };
    const field = takesIds ? { ...declared, argMappers: [...declared.argMappers, mapper] } : declared;
    if (ROOTS.includes(field.parentType) && !field.pothosOptions.authScopes) {
      throw new Error(`${field.parentType}.${field.name} must say who may use it: add authScopes: { can: ... }`);
    }
    if (field.parentType === 'Subscription') return field;
    if (field.name === 'totalCount') return { ...field, description: 'How many items there are on all its pages.' };
    if (field.parentType !== 'Mutation') return asErrorBoundary(field, this.buildCache.getTypeConfig(field.parentType));
    const errors = { directResult: field.type.kind === 'Object', dataField: { description: 'The result.' } };
    return { ...field, pothosOptions: { errors, ...field.pothosOptions } } as PothosOutputFieldConfig<Types>;
  }

  /** Every argument is checked, every mutation is logged, and every `id` names its world. */
  override wrapResolve(given: Resolver<Types>, field: PothosOutputFieldConfig<Types>): Resolver<Types> {
    const found = 'after' in field.args ? (withCursorsFound(given as never) as Resolver<Types>) : given;
    const resolve = field.name === 'id' ? withScope<Types>(found) : found;
    const checked = Object.keys(field.args).length > 0 ? withArgumentsChecked(resolve) : resolve;
    if (field.parentType !== 'Mutation') return checked;
    return (parent, args, context, info) =>
      audited(context as Context, field.name, args, () => checked(parent, args, context, info));
  }

  /** Every value is counted. This wraps all else, so nothing of a field runs once the limit is passed. */
  override wrapArgMappers(resolve: Resolver<Types> | undefined, field: PothosOutputFieldConfig<Types>) {
    return resolve && (field.parentType === 'Subscription' ? meteredAfresh : metered)(resolve);
  }
}

export const ConventionsPlugin = 'conventions';

SchemaBuilder.registerPlugin(ConventionsPlugin, Conventions);
