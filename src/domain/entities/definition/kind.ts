import * as z from 'zod';
import { fieldsOf, unwrap } from './reshape.ts';
import { type Walk, walkOf } from './strings.ts';
import { field, type Traits } from './traits.ts';

/** Turns an entity of one version into one of the next. Fields that have a default need no mention. */
export type Upgrade = (entity: Record<string, unknown>) => Record<string, unknown>;

interface Definition<Type extends string, Shape extends z.ZodRawShape> {
  readonly type: Type;
  readonly fields: Shape;
  /** One for each change to the fields since version 1, oldest first. */
  readonly upgrades: readonly Upgrade[];
}

export function defineKind<const Type extends string, Shape extends z.ZodRawShape>({
  type,
  fields,
  upgrades,
}: Definition<Type, Shape>) {
  const schema = z.object({ type: field(z.literal(type), { bookkeeping: 'unfiled', mutation: 'never' }), ...fields });
  const traits: ReadonlyMap<string, Traits> = new Map(
    fieldsOf(schema).map(([name, part]) => [name, unwrap(part).traits]),
  );
  const walk: Record<'prose' | 'references' | 'choices', Walk> = {
    prose: walkOf(type, schema, ({ holds }) => holds === 'prose'),
    references: walkOf(type, schema, ({ holds }) => holds === 'reference'),
    choices: walkOf(type, schema, ({ oneOf }) => oneOf !== undefined),
  };
  return { type, schema, upgrades, traits, walk };
}
