import {
  ENTITY_TYPES,
  type Entity,
  type EntityOf,
  type EntityType,
  identityOf,
  type Story,
} from '../entities/entity.ts';

type ListedType = Exclude<EntityType, 'story'>;

/** One snapshot's entities. Never changed in place: lookups and stored versions are cached by object. */
export type World = { readonly story: Story } & {
  readonly [Type in ListedType as `${Type}s`]: readonly EntityOf<Type>[];
};

const LISTS = ENTITY_TYPES.filter((type) => type !== 'story').map((type) => `${type}s` as const);

export function worldOf(entities: Iterable<Entity>): World {
  const lists: Record<string, Entity[]> = Object.fromEntries(LISTS.map((list) => [list, []]));
  let story: Story | undefined;
  for (const entity of entities) {
    const list = lists[`${entity.type}s`];
    if (list) list.push(entity);
    else if (entity.type === 'story') story = entity;
    else throw new Error(`${entity.type} is no kind of entity.`);
  }
  if (!story) throw new Error('A world needs a story entity.');
  return { ...lists, story } as World;
}

export function entitiesOf(world: World): Entity[] {
  return [world.story, ...LISTS.flatMap((list): readonly Entity[] => world[list])];
}

const indexes = new WeakMap<World, ReadonlyMap<string, Entity>>();

function indexOf(world: World): ReadonlyMap<string, Entity> {
  const index = indexes.get(world) ?? new Map(entitiesOf(world).map((entity) => [identityOf(entity), entity]));
  indexes.set(world, index);
  return index;
}

export function findEntity(world: World, identity: string): Entity | undefined {
  return indexOf(world).get(identity);
}

export function find<Type extends EntityType>(
  world: World,
  type: Type,
  identity: string | null | undefined,
): EntityOf<Type> | undefined {
  const entity = identity ? findEntity(world, identity) : undefined;
  return entity?.type === type ? (entity as EntityOf<Type>) : undefined;
}

/** For a reference that the validator has already checked. */
export function get<Type extends EntityType>(
  world: World,
  type: Type,
  identity: string | null | undefined,
): EntityOf<Type> {
  const entity = find(world, type, identity);
  if (!entity) throw new Error(`The world has no ${type} ${identity}.`);
  return entity;
}

/** Entities to add or replace, and the identities of those to take out. */
export interface Change {
  readonly put?: readonly Entity[];
  readonly remove?: readonly string[];
}

/** A replaced entity keeps its place in its list, and a new one goes last. */
export function apply(world: World, ...changes: readonly Change[]): World {
  const index = new Map(indexOf(world));
  for (const { put = [], remove = [] } of changes) {
    for (const identity of remove) index.delete(identity);
    for (const entity of put) index.set(identityOf(entity), entity);
  }
  const next = worldOf(index.values());
  indexes.set(next, index);
  return next;
}
