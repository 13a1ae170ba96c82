import { stringify } from 'safe-stable-stringify';
import { type Entity, fieldOf, fieldsWhere, identityOf } from '../entities/entity.ts';
import { apply, entitiesOf, findEntity, type World } from './world.ts';

export interface EntityDiff {
  readonly identity: string;
  /** Null if it was added. */
  readonly before: Entity | null;
  /** Null if it was removed. */
  readonly after: Entity | null;
  /** Empty unless it is in both worlds. */
  readonly fields: readonly string[];
}

const agree = (a: Entity, b: Entity, field: string): boolean =>
  fieldOf(a, field) === fieldOf(b, field) || stringify(fieldOf(a, field)) === stringify(fieldOf(b, field));

export function changedFields(before: Entity, after: Entity): string[] {
  return before === after
    ? []
    : fieldsWhere(after.type, ({ bookkeeping }) => !bookkeeping).filter((field) => !agree(before, after, field));
}

export function diffWorlds(from: World, to: World): EntityDiff[] {
  const present = entitiesOf(to).flatMap((after): EntityDiff[] => {
    const identity = identityOf(after);
    const before = findEntity(from, identity) ?? null;
    const fields = before ? changedFields(before, after) : [];
    return before && fields.length === 0 ? [] : [{ identity, before, after, fields }];
  });
  const removed = entitiesOf(from).filter((entity) => !findEntity(to, identityOf(entity)));
  return [...present, ...removed.map((before) => ({ identity: identityOf(before), before, after: null, fields: [] }))];
}

export interface Merge {
  readonly world: World;
  /** What was left out because `world` had changed it in another way. */
  readonly conflicts: readonly EntityDiff[];
}

/** Makes in `world`, field by field, changes that were made to another copy of it. */
export function merge(world: World, changes: readonly EntityDiff[]): Merge {
  const put: Entity[] = [];
  const remove: string[] = [];
  const conflicts = changes.flatMap((change): EntityDiff[] => {
    const { identity, before, after, fields } = change;
    const present = findEntity(world, identity);
    if (!present) {
      if (after && !before) put.push(after);
      return after && before ? [change] : [];
    }
    if (!after || !before) {
      const contested = changedFields(after ?? before ?? present, present);
      if (!after && contested.length === 0) remove.push(identity);
      return contested.length > 0 ? [{ ...change, fields: contested }] : [];
    }
    const free = fields.filter((field) => agree(before, present, field));
    const taken = [...free, ...(free.includes('text') ? ['id'] : []), ...('provenance' in after ? ['provenance'] : [])];
    if (free.length > 0)
      put.push({ ...present, ...Object.fromEntries(taken.map((field) => [field, fieldOf(after, field)])) });
    const contested = fields.filter((field) => !free.includes(field) && !agree(after, present, field));
    return contested.length > 0 ? [{ ...change, fields: contested }] : [];
  });
  return { world: apply(world, { put, remove }), conflicts };
}
