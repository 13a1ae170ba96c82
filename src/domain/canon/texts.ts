import type { Entity } from '../entities/entity.ts';
import { type Prose, proseWhere } from '../world/prose.ts';
import { perEntity } from './entity-index.ts';

/** Every text of an entity that ships or goes back into a prompt. Its `hidden` part does neither. */
export const textsOf = perEntity((entity): readonly Prose[] => proseWhere(entity, () => true));

export function changedTexts(entity: Entity, before: Entity | undefined): readonly Prose[] {
  if (!before) return textsOf(entity);
  const old = textsOf(before);
  return textsOf(entity).filter(({ field, text }) => !old.some((was) => was.field === field && was.text === text));
}
