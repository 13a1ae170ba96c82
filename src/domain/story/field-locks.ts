import { stringify } from 'safe-stable-stringify';
import { type Entity, identityOf } from '../entities/entity.ts';
import { apply, type Change, findEntity, type World } from '../world/world.ts';
import { rescored } from './drift.ts';

export const EVERY_FIELD = '*';

/** The fields that no writer may change, by identity. People still can, and canon outranks a lock. */
export type FieldLocks = ReadonlyMap<string, ReadonlySet<string>>;

export const NO_FIELD_LOCKS: FieldLocks = new Map();

export function fieldLocksOf(
  held: Iterable<{ readonly identity: string; readonly field: string }>,
  others = NO_FIELD_LOCKS,
): FieldLocks {
  const fieldLocks = new Map(others);
  for (const { identity, field } of held)
    fieldLocks.set(identity, new Set([...(fieldLocks.get(identity) ?? []), field]));
  return fieldLocks;
}

/** Whether any of these fields is locked. With none, whether the whole entity is. */
export function isLocked(fieldLocks: FieldLocks, identity: string, ...fields: readonly string[]): boolean {
  const locked = fieldLocks.get(identity);
  return locked !== undefined && [EVERY_FIELD, ...fields].some((field) => locked.has(field));
}

function withLockedFields(before: Entity, after: Entity, fieldLocks: FieldLocks): Entity {
  const identity = identityOf(before);
  // A quest closes with its subplot, whatever is locked.
  if (before.type === 'quest' && after.type === 'quest' && before.state !== after.state) return after;
  if (isLocked(fieldLocks, identity)) return before;
  const kept = Object.entries(before).filter(([field]) => isLocked(fieldLocks, identity, field));
  const entity = { ...after, ...Object.fromEntries(kept) } as Entity;
  if (stringify(entity) === stringify(after)) return after;
  if (entity.type !== 'relationship' || before.type !== 'relationship') return entity;
  return { ...entity, change: rescored(before, entity, entity.changedInWeek).change };
}

/** The change without what it would do to locked fields. */
export function sparingLocked<C extends Change>(world: World, change: C, fieldLocks: FieldLocks): C {
  if (fieldLocks.size === 0 || !change.put) return change;
  const put = change.put.map((entity) => {
    const before = findEntity(world, identityOf(entity));
    return before && fieldLocks.has(identityOf(entity)) ? withLockedFields(before, entity, fieldLocks) : entity;
  });
  return { ...change, put };
}

/** `after` with all that is locked as `before` has it. A quest's line still leaves with its quest. */
export function restoreLocked(before: World, after: World, fieldLocks: FieldLocks): World {
  const put = [...fieldLocks.keys()].flatMap((identity) => {
    const [was, is] = [findEntity(before, identity), findEntity(after, identity)];
    if (!was || was === is) return [];
    if (is) return [withLockedFields(was, is, fieldLocks)];
    return was.type === 'line' && was.questKey === null && findEntity(after, was.npcId) ? [was] : [];
  });
  return put.length > 0 ? apply(after, { put }) : after;
}
