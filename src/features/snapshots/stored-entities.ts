import { z } from 'zod';
import { withoutLimits } from '../../domain/entities/definition/reshape.ts';
import type { Entity, EntityOf, EntityType } from '../../domain/entities/entity.ts';
import { ENTITY_TYPES, KINDS } from '../../domain/entities/entity.ts';
import type { Versioned } from '../../platform/database/stored-json.ts';
import { readStored, versioned } from '../../platform/database/stored-json.ts';

const typed = z.object({ type: z.enum(ENTITY_TYPES) });

export const STORED_KINDS = Object.fromEntries(
  Object.values(KINDS).map(({ type, schema, upgrades }) => [
    type,
    versioned(type, withoutLimits<Entity>(schema), upgrades),
  ]),
) as Record<EntityType, Versioned<Entity>>;

/** An entity as any release stored it, in today's shape. */
export const readEntityOf = <Type extends EntityType>(type: Type, json: unknown): EntityOf<Type> =>
  STORED_KINDS[type].read(json) as EntityOf<Type>;

export const readEntity = (json: unknown): Entity => readEntityOf(readStored(typed, json, 'entity').type, json);

export const writeEntity = (entity: Entity): object => STORED_KINDS[entity.type].write(entity);
