import stringify from 'safe-stable-stringify';
import type { Entity } from '../../entities/entity.ts';
import { fieldsWhere } from '../../entities/entity.ts';
import type { EntityRule } from '../rule.ts';
import type { Truth } from '../truth.ts';

/** Whether what the entity was hiding may now come out. */
export function isUnmasked(entity: Entity, truths: readonly Truth[]): boolean {
  const hidden = 'hidden' in entity ? entity.hidden : null;
  return hidden !== null && !truths.some(({ key, secret }) => secret && key === hidden.truthKey);
}

export const immutableField: EntityRule = {
  code: 'IMMUTABLE_FIELD',
  refuses:
    "A week changing an id, name, class, mutation level, game key or unrevealed hidden part, or a line's text under the same id.",
  advice: 'Keep the name, and everything else that you were not asked to change.',
  occasions: ['week'],
  example: { on: 'npc', passes: { mood: 'bitter' }, fails: { name: 'Orm the Bold' } },
  check({ entity, before }, { screen }) {
    if (!before) return [];
    const [was, is]: Record<string, unknown>[] = [before, entity];
    const sameLine = entity.type === 'line' && before.type === 'line' && entity.id === before.id;
    return (sameLine ? ['text'] : fieldsWhere(before.type, ({ mutation }) => mutation === 'never'))
      .filter((field) => stringify(was?.[field]) !== stringify(is?.[field]))
      .filter((field) => !(field === 'hidden' && is?.hidden === null && isUnmasked(before, screen.truths)))
      .map((field) => ({ field, message: `A week cannot change this ${before.type}'s ${field}.` }));
  },
  checkRemoval(entity, { occasion }) {
    const staying = occasion === 'week' && entity.type === 'npc' && !entity.departing;
    return staying ? [{ field: 'id', message: `A week cannot remove ${entity.name} from the cast.` }] : [];
  },
};
