import SchemaBuilder, {
  BasePlugin,
  type FieldNullability,
  type InputFieldMap,
  type InputShapeFromFields,
  type PothosOutputFieldConfig,
  type SchemaTypes,
  type TypeParam,
} from '@pothos/core';
import type { GraphQLError, GraphQLFieldResolver } from 'graphql';
import { Failure, say, subject } from '../platform/failure.ts';
import type { Context } from './context.ts';
import { asGraphQLError } from './mask-error.ts';
import { can, type Permission } from './permissions.ts';

interface Need {
  can: Permission;
  /** Another permission that will do. */
  or?: Permission;
}

/** What a type or field needs. It may depend on the object, or on a field's arguments. */
type Rule<Parent, Args> = Need | ((parent: Parent, args: Args) => Need);

declare global {
  export namespace PothosSchemaTypes {
    export interface Plugins<Types extends SchemaTypes> {
      access: Access<Types>;
    }

    export interface ObjectTypeOptions<Types extends SchemaTypes, Shape> {
      authScopes?: Rule<Shape, unknown>;
    }

    export interface FieldOptions<
      Types extends SchemaTypes,
      ParentShape,
      Type extends TypeParam<Types>,
      Nullable extends FieldNullability<Type>,
      Args extends InputFieldMap,
      ResolveShape,
      ResolveReturnShape,
    > {
      authScopes?: Rule<ParentShape, InputShapeFromFields<Args>>;
      /** What a caller without the permission gets. Default: an error. */
      unauthorizedResolver?: () => true extends Nullable ? null : never;
    }
  }
}

type Resolver<Types extends SchemaTypes> = GraphQLFieldResolver<unknown, Types['Context'], object>;

interface Declared {
  authScopes?: Rule<unknown, unknown>;
  unauthorizedResolver?: () => null;
}

function refusal({ caller }: Context, field: string): GraphQLError {
  const operation = subject('OPERATION', field);
  return asGraphQLError(
    caller
      ? new Failure(
          'FORBIDDEN',
          say`The ${caller.role.toLowerCase()} access role may not use ${operation}: ask an admin for another token.`,
        )
      : new Failure('UNAUTHENTICATED', say`${operation} needs a token: send "Authorization: Bearer TOKEN".`),
  );
}

/**
 * A field is resolved only for a caller who has both its type's permission and its own. This runs for every value of an
 * answer, and Pothos's scope-auth plugin, whose options these are, took as long as all the resolvers together.
 */
class Access<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(resolve: Resolver<Types>, field: PothosOutputFieldConfig<Types>): Resolver<Types> {
    const ofType = this.buildCache.getTypeConfig(field.parentType).pothosOptions as Declared;
    const { authScopes, unauthorizedResolver } = field.pothosOptions as Declared;
    const guarded = (inner: Resolver<Types>, rule: Declared['authScopes']): Resolver<Types> => {
      if (!rule) return inner;
      // A fixed rule always says the same of an access role, and one answer asks it of the same role many times over.
      let allowed: NonNullable<Context['caller']>['role'] | undefined;
      return (parent, args, context, info) => {
        const { caller } = context as Context;
        if (allowed && caller?.role === allowed) return inner(parent, args, context, info);
        const need = typeof rule === 'function' ? rule(parent, args) : rule;
        if (can(caller, need.can) || (need.or && can(caller, need.or))) {
          if (typeof rule !== 'function') allowed = caller?.role;
          return inner(parent, args, context, info);
        }
        if (unauthorizedResolver) return unauthorizedResolver();
        throw refusal(context as Context, `${field.parentType}.${field.name}`);
      };
    };
    return guarded(guarded(resolve, authScopes), ofType.authScopes);
  }

  override wrapSubscribe(subscribe: Resolver<Types> | undefined, field: PothosOutputFieldConfig<Types>) {
    return subscribe && this.wrapResolve(subscribe, field);
  }
}

export const AccessPlugin = 'access';

SchemaBuilder.registerPlugin(AccessPlugin, Access);
