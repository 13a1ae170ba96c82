import { type Entity, KINDS } from '../entities/entity.ts';

export interface Reference {
  readonly field: string;
  /** The kinds that it may point at. */
  readonly types: readonly string[];
  readonly identity: string;
}

/** Everything that must exist for this entity to make sense. */
export function referencesOf(entity: Entity): Reference[] {
  const found: Reference[] = [];
  KINDS[entity.type].walk.references(entity, (identity, { field, refersTo = [] }) => {
    found.push({ field, types: refersTo, identity });
    return undefined;
  });
  return found;
}
