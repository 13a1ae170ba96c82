import type { Entity, EntityOf, EntityType } from '../entities/entity.ts';

/** The fields that hold words: whatever ships as text or goes back into a prompt. */
export const PROSE_FIELDS = {
  story: ['transitionNarrative', 'recap'],
  npc: ['name', 'role', 'culture', 'faction', 'personality', 'voice', 'aim', 'goal'],
  vassal: ['name', 'description'],
  location: ['name', 'description'],
  chapter: ['title', 'summary', 'truth'],
  relationship: ['reason'],
  subplot: ['title', 'summary'],
  quest: ['title', 'journal', 'reward'],
  item: ['name'],
  lock: ['name'],
  fact: ['text'],
  line: ['text'],
} as const satisfies { [Type in EntityType]: readonly (keyof EntityOf<Type>)[] };

export interface Prose {
  readonly field: string;
  readonly text: string;
}

export function proseOf(entity: Entity): Prose[] {
  const fields: Record<string, unknown> = entity;
  return PROSE_FIELDS[entity.type].flatMap((field) => {
    const text = fields[field];
    return typeof text === 'string' && text !== '' ? [{ field, text }] : [];
  });
}
