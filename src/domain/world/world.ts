import {
  ENTITY_TYPES,
  type Entity,
  type EntityOf,
  type EntityType,
  identityOf,
  type Story,
} from '../entities/entity.ts';
import { memoized } from './memoized.ts';

type ListedType = Exclude<EntityType, 'story'>;

/** One snapshot's entities. Never changed in place: lookups and stored versions are cached by object. */
export type World = { readonly story: Story } & {
  readonly [Type in ListedType as `${Type}s`]: readonly EntityOf<Type>[];
};

type List = `${ListedType}s`;

const LIST_OF = new Map<EntityType, List>(
  ENTITY_TYPES.flatMap((type) => (type === 'story' ? [] : [[type, `${type}s`]])),
);
const LISTS = [...LIST_OF.values()];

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
  return ([world.story] as Entity[]).concat(...LISTS.map((list) => world[list]));
}

export function entitiesOfType(world: World, type: EntityType): readonly Entity[] {
  const list = LIST_OF.get(type);
  return list ? world[list] : [world.story];
}

/** Worlds never change, so what is derived from one is worked out once. */
export const perWorld = <Value>(derive: (world: World) => Value) => memoized(derive);

type Index = ReadonlyMap<string, Entity>;

// By list, so that worlds which share a list share its index, and a change costs only as much as the lists that it touches.
const indexes = new WeakMap<readonly Entity[], Index>();

function indexOf(list: readonly Entity[]): Index {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((entity) => [identityOf(entity), entity]));
    indexes.set(list, index);
  }
  return index;
}

const indexesOf = perWorld((world) => LISTS.map((list) => indexOf(world[list])));

export function findEntity(world: World, identity: string): Entity | undefined {
  if (identity === identityOf(world.story)) return world.story;
  for (const index of indexesOf(world)) {
    const entity = index.get(identity);
    if (entity) return entity;
  }
  return undefined;
}

export function find<Type extends EntityType>(
  world: World,
  type: Type,
  identity: string | null | undefined,
): EntityOf<Type> | undefined {
  if (!identity) return undefined;
  const list = LIST_OF.get(type);
  const entity = list ? indexOf(world[list]).get(identity) : findEntity(world, identity);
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
  let story: Story | undefined = world.story;
  const changed = new Map<List, Map<string, Entity>>();
  function changing(list: List): Map<string, Entity> {
    const index = changed.get(list) ?? new Map(indexOf(world[list]));
    changed.set(list, index);
    return index;
  }
  function takeOut(identity: string, sparing?: List): void {
    if (story && identity === identityOf(story)) story = undefined;
    for (const list of LISTS) {
      if (list !== sparing && (changed.get(list) ?? indexOf(world[list])).has(identity))
        changing(list).delete(identity);
    }
  }
  for (const { put = [], remove = [] } of changes) {
    for (const identity of remove) takeOut(identity);
    for (const entity of put) {
      const list = LIST_OF.get(entity.type);
      takeOut(identityOf(entity), list);
      if (list) changing(list).set(identityOf(entity), entity);
      else if (entity.type === 'story') story = entity;
      else throw new Error(`${entity.type} is no kind of entity.`);
    }
  }
  if (!story) throw new Error('A world needs a story entity.');
  const lists = [...changed].map(([list, index]) => {
    const entities = [...index.values()];
    indexes.set(entities, index);
    return [list, entities];
  });
  return { ...world, ...Object.fromEntries(lists), story };
}
