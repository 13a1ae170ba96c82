import type { ObjectRef } from '@pothos/core';
import { typeNameOf } from '../../domain/entities/entity.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { LIVE, splitId } from '../ids.ts';
import { PARTS, type PartFinder, RECORDS } from '../nodes.ts';
import { beatIn, questIn } from '../past.ts';
import { can } from '../permissions.ts';
import { entityWithId, viewInScope } from '../scopes.ts';
import { see, type View } from '../view.ts';

type Types = typeof builder.$inferSchemaTypes;
type Typed = readonly [type: string, node: object];

const typeNames = new WeakMap<object, string>();

export const Node = builder.interfaceRef<object>('Node').implement({
  description: 'Something with an id, by which `node` finds it again and a client may cache it.',
  resolveType: (node) => typeNames.get(node),
  fields: (t) => ({
    id: t.id({
      description: 'Names it among all that the API has.',
      resolve: (node) => String(Reflect.get(node, 'id')),
    }),
  }),
});

const PART_ID =
  'Identifies it in this snapshot. In the live season this is its `identity`. Elsewhere a scope is added to that. Arguments take either form.';

/** Makes a Node of something inside a world that is no entity. Its objects have their plain `id`, and their `view`. */
export function definePart<Shape extends { id: string; view: View }>(
  type: ObjectRef<Types, Shape>,
  identity: string,
  find: PartFinder,
): void {
  PARTS.set(type.name, find);
  builder.objectFields(type, (t) => ({
    id: t.id({ description: PART_ID, resolve: ({ id }) => id }),
    identity: t.id({ description: identity, resolve: ({ id }) => id }),
  }));
}

async function findRecord(context: Context, id: string): Promise<Typed | null> {
  const prefixed = [...RECORDS].filter(([, { prefix }]) => prefix && id.startsWith(prefix));
  const candidates = prefixed.length > 0 ? prefixed : [...RECORDS].filter(([, { prefix }]) => !prefix);
  for (const [type, { can: permission, prefix = '', find }] of candidates) {
    const found = can(context.caller, permission) && (await find(context, id.slice(prefix.length)));
    if (found) return [type, found];
  }
  return null;
}

async function findEntityIn(context: Context, view: View, id: string): Promise<Typed | null> {
  const { plain } = splitId(id);
  const entity = entityWithId(view, id);
  const seen = entity
    ? see(view, entity)
    : ((await beatIn(context, view, plain)) ?? (await questIn(context, view, plain)));
  return seen && [typeNameOf(seen.type), seen];
}

async function findPartIn(context: Context, view: View, id: string): Promise<Typed | null> {
  for (const [type, find] of PARTS) {
    const found = await find(view, splitId(id).plain, context);
    if (found) return [type, found];
  }
  return null;
}

async function findNode(context: Context, id: string): Promise<Typed | null> {
  const { scope } = splitId(id);
  const view = await viewInScope(context, scope);
  if (!view) return findRecord(context, id);
  const entity = await findEntityIn(context, view, id);
  return entity ?? (scope === LIVE ? await findRecord(context, id) : null) ?? findPartIn(context, view, id);
}

builder.queryField('node', (t) =>
  t.field({
    type: Node,
    nullable: true,
    description:
      'Whatever has this `id`, in the snapshot that gave it. Null if nothing has, or your access role may not see it.',
    authScopes: { can: 'read' },
    extensions: { keepsScopes: true },
    args: { id: t.arg.id({ required: true, description: 'The `id` of any Node.' }) },
    async resolve(_root, { id }, context) {
      const [type, node] = (await findNode(context, id)) ?? [];
      if (type && node) typeNames.set(node, type);
      return node;
    },
  }),
);
