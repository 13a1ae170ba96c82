import { ENTITY_TYPES, type Entity, identityOf } from '../entities/entity.ts';
import { memoized } from '../world/memoized.ts';
import { type Change, entitiesOfType, type World } from '../world/world.ts';

type Key = string | number;

/** Says under which keys an entity is to be found. */
type Indexer = (entity: Entity) => readonly Key[];

/** Entities never change, so what is derived from one is worked out once. */
export const perEntity = <Value>(derive: (entity: Entity) => Value) => memoized(derive);

export function fileUnder<Item>(index: Map<Key, Item[]>, keys: readonly Key[], item: Item): void {
  for (const key of keys) {
    const items = index.get(key);
    if (items) items.push(item);
    else index.set(key, [item]);
  }
}

/** A working copy of a world. Its indexes follow each change, so trying a proposal costs only as much as it is large. */
export class EntityIndex {
  readonly #entities = new Map<string, Entity>();
  readonly #indexes = new Map<Indexer, Map<Key, Entity[]>>();
  readonly #counts = new Map<Entity['type'], number>();

  /** The lists of a world that it still agrees with. */
  readonly #mirrored = new Map<Entity['type'], readonly Entity[]>();

  get(identity: string | null): Entity | undefined {
    return identity === null ? undefined : this.#entities.get(identity);
  }

  count(type: Entity['type']): number {
    return this.#counts.get(type) ?? 0;
  }

  /** The entities that the indexer files under the key. An index is built when it is first asked. */
  lookup(indexer: Indexer, key: Key): readonly Entity[] {
    let index = this.#indexes.get(indexer);
    if (!index) {
      index = new Map();
      for (const entity of this.#entities.values()) fileUnder(index, indexer(entity), entity);
      this.#indexes.set(indexer, index);
    }
    return index.get(key) ?? [];
  }

  /** Becomes a copy of the world, touching only what differs. */
  mirror(world: World): void {
    for (const type of ENTITY_TYPES) {
      const list = entitiesOfType(world, type);
      if (this.#mirrored.get(type) === list) continue;
      for (const entity of list) this.#set(identityOf(entity), entity);
      if (this.count(type) > list.length) this.#keepOnly(type, new Set(list));
      this.#mirrored.set(type, list);
    }
  }

  /** Returns what each identity that it touched held before, which `restore` takes. */
  apply({ put = [], remove = [] }: Change): ReadonlyMap<string, Entity | undefined> {
    const before = new Map([...remove, ...put.map(identityOf)].map((identity) => [identity, this.get(identity)]));
    for (const identity of remove) this.#set(identity, undefined);
    for (const entity of put) this.#set(identityOf(entity), entity);
    return before;
  }

  restore(before: ReadonlyMap<string, Entity | undefined>): void {
    for (const [identity, entity] of before) this.#set(identity, entity);
  }

  #keepOnly(type: Entity['type'], kept: ReadonlySet<Entity>): void {
    for (const [identity, entity] of this.#entities) {
      if (entity.type === type && !kept.has(entity)) this.#set(identity, undefined);
    }
  }

  #set(identity: string, entity: Entity | undefined): void {
    const old = this.#entities.get(identity);
    if (old === entity) return;
    if (old) {
      this.#entities.delete(identity);
      this.#mirrored.delete(old.type);
      this.#counts.set(old.type, this.count(old.type) - 1);
      for (const [indexer, index] of this.#indexes) {
        for (const key of indexer(old)) {
          const filed = index.get(key);
          filed?.splice(filed.lastIndexOf(old), 1);
        }
      }
    }
    if (entity) {
      this.#entities.set(identity, entity);
      this.#mirrored.delete(entity.type);
      this.#counts.set(entity.type, this.count(entity.type) + 1);
      for (const [indexer, index] of this.#indexes) fileUnder(index, indexer(entity), entity);
    }
  }
}
