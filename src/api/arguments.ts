import { isThenable } from '@pothos/core';
import type { GraphQLFieldResolver } from 'graphql';
import { Failure } from '../platform/failure.ts';

type Resolver<Context> = GraphQLFieldResolver<unknown, Context, object>;

/** These names mean the same on every field that has them. */
interface Shared {
  fromWeek?: number | null;
  toWeek?: number | null;
}

function refuseOutOfRange({ fromWeek, toWeek }: Shared): void {
  if (typeof fromWeek === 'number' && typeof toWeek === 'number' && fromWeek > toWeek) {
    throw new Failure(
      'BAD_INPUT',
      `The weeks run backwards, from ${fromWeek} to ${toWeek}: give the earlier one first.`,
    );
  }
}

function holdsNul(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0');
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsNul);
}

/** PostgreSQL takes no NUL. Many fields clean or refuse one in their own words, so it is blamed only if none did. */
export function withArgumentsChecked<Context>(resolve: Resolver<Context>): Resolver<Context> {
  return (parent, args, context, info) => {
    refuseOutOfRange(args);
    const result = resolve(parent, args, context, info);
    if (!isThenable(result)) return result;
    return Promise.resolve(result).catch((cause: unknown) => {
      const [suspect] = Object.entries(args).find(([, value]) => holdsNul(value)) ?? [];
      if (!suspect || cause instanceof Failure) throw cause;
      throw new Failure('BAD_INPUT', `${suspect} holds a NUL character (U+0000): take it out.`, { cause });
    });
  };
}
