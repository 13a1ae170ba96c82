import { stringify } from 'safe-stable-stringify';
import { type Entity, identityOf } from '../world/entities.ts';
import { apply, type Change, findEntity, type World } from '../world/world.ts';
import { rescored } from './drift.ts';

export const EVERY_FIELD = '*';

/** The fields that no writer may change, by identity. People still can, and canon outranks a lock. */
export type Locks = ReadonlyMap<string, ReadonlySet<string>>;

export const NO_LOCKS: Locks = new Map();

export function locksOf(
  held: Iterable<{ readonly identity: string; readonly field: string }>,
  others = NO_LOCKS,
): Locks {
  const locks = new Map(others);
  for (const { identity, field } of held) locks.set(identity, new Set([...(locks.get(identity) ?? []), field]));
  return locks;
}

/** Whether any of these fields is locked. With none, whether the whole entity is. */
export function isLocked(locks: Locks, identity: string, ...fields: readonly string[]): boolean {
  const locked = locks.get(identity);
  return locked !== undefined && [EVERY_FIELD, ...fields].some((field) => locked.has(field));
}

function withLockedFields(before: Entity, after: Entity, locks: Locks): Entity {
  const identity = identityOf(before);
  // A quest closes with its subplot, whatever is locked.
  if (before.type === 'quest' && after.type === 'quest' && before.state !== after.state) return after;
  if (isLocked(locks, identity)) return before;
  const kept = Object.entries(before).filter(([field]) => isLocked(locks, identity, field));
  const entity = { ...after, ...Object.fromEntries(kept) } as Entity;
  if (stringify(entity) === stringify(after)) return after;
  if (entity.type !== 'relationship' || before.type !== 'relationship') return entity;
  return { ...entity, change: rescored(before, entity, entity.changedInWeek).change };
}

/** The change without what it would do to locked fields. */
export function sparingLocked<C extends Change>(world: World, change: C, locks: Locks): C {
  if (locks.size === 0 || !change.put) return change;
  const put = change.put.map((entity) => {
    const before = findEntity(world, identityOf(entity));
    return before && locks.has(identityOf(entity)) ? withLockedFields(before, entity, locks) : entity;
  });
  return { ...change, put };
}

/** `after` with all that is locked as `before` has it. A quest's line still leaves with its quest. */
export function restoreLocked(before: World, after: World, locks: Locks): World {
  const put = [...locks.keys()].flatMap((identity) => {
    const [was, is] = [findEntity(before, identity), findEntity(after, identity)];
    if (!was || was === is) return [];
    if (is) return [withLockedFields(was, is, locks)];
    return was.type === 'line' && was.questKey === null && findEntity(after, was.npcId) ? [was] : [];
  });
  return put.length > 0 ? apply(after, { put }) : after;
}
