import type { Slot } from '../entities/definition/strings.ts';
import { type Entity, KINDS } from '../entities/entity.ts';

export interface Prose {
  readonly field: string;
  readonly text: string;
}

/** An entity's texts at any depth, but for empty ones and what it hides. */
export function proseWhere(entity: Entity, wanted: (slot: Slot) => unknown): Prose[] {
  const found: Prose[] = [];
  KINDS[entity.type].walk.prose(entity, (text, slot) => {
    if (text !== '' && !slot.secret && wanted(slot)) found.push({ field: slot.field, text });
    return undefined;
  });
  return found;
}

/** The words that were written for an entity: whatever ships as text or goes back into a prompt, canon's own aside. */
export const proseOf = (entity: Entity): Prose[] => proseWhere(entity, ({ verbatim }) => !verbatim);

/** The entity with its prose rewritten, what it hides too. It is the same object if nothing changed. */
export function mapProse<T extends Entity>(entity: T, rewrite: (text: string, slot: Slot) => string | null): T {
  return KINDS[entity.type].walk.prose(entity, (text, slot) => (slot.verbatim ? text : rewrite(text, slot)));
}
